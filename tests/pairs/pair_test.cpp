// One NAME.in and NAME.out pair as one GoogleTest.
//   pair_test NAME.in SOLVER                      the solver must print NAME.out, byte for byte
//   pair_test NAME.in SOLVER SECONDS COMMAND...   the solver's --check must accept the command
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "support/files.hpp"
#include "support/process.hpp"
#include "support/same_text.hpp"

namespace {

namespace fs = std::filesystem;

fs::path input;
std::string solver;
double seconds = 0;
Command solution;

class Pair : public testing::Test {
 protected:
  static fs::path answer() { return fs::path(input).replace_extension(".out"); }

  static std::string query() { return "input: " + read_file(input).substr(0, 200); }

  void SetUp() override {
    for (const fs::path& file : {input, answer()}) {
      if (!fs::exists(file)) FAIL() << file.u8string() << " is missing: a pair needs .in and .out";
    }
  }
};

TEST_F(Pair, Sample) {
  const Outcome outcome = run_on_file({solver}, input.u8string());
  if (!outcome.fault.empty()) FAIL() << outcome.fault << '\n' << outcome.err << query();
  EXPECT_TRUE(same_text(read_file(answer()), outcome.out)) << query();
}

TEST_F(Pair, Solution) {
  const Outcome outcome = run_on_file(solution, input.u8string(), seconds);
  if (!outcome.fault.empty()) {
    FAIL() << outcome.fault << '\n' << query() << outcome.err.substr(0, 2000);
  }
  Scratch scratch;
  const Outcome checked =
      run({solver, "--check", input.u8string(), scratch.write("output", outcome.out)});
  if (checked.exit_code != 0) FAIL() << checked.err << query();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3 && argc < 5) return 2;
  // Narrow arguments on Windows are in the code page, which fs::path converts from.
  const auto utf8 = [](const char* argument) { return fs::path(argument).u8string(); };
  input = argv[1];
  solver = utf8(argv[2]);
  if (argc > 3) seconds = std::stod(argv[3]);
  for (int i = 4; i < argc; ++i) solution.push_back(utf8(argv[i]));
  testing::InitGoogleTest();  // without the arguments, which belong to the solution
  testing::GTEST_FLAG(filter) = solution.empty() ? "Pair.Sample" : "Pair.Solution";
  return RUN_ALL_TESTS();
}
