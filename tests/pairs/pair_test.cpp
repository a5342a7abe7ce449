// One NAME.in and NAME.out pair as one GoogleTest: pair_test MODE NAME.in ARGUMENT...
//
// - `exact NAME.in SOLVER`: the solver must print the tidy NAME.out, byte for byte.
// - `solution NAME.in PROBLEM SECONDS MB COMMAND...`: the judge must accept the command. SECONDS
//   and MB may be "default".
// - `contest NAME.in PROBLEM PROGRAM`: likewise, but only within Baekjoon's limits.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "judge/report.hpp"
#include "judge/samples.hpp"
#include "support/same_text.hpp"

namespace {

using namespace judge;
namespace fs = std::filesystem;

fs::path input;
Command arguments;  // those after NAME.in

class Pair : public testing::Test {
 protected:
  void SetUp() override {
    const fs::path name = fs::path(input).replace_extension();
    if (!fs::exists(input) && fs::is_regular_file(name)) {
      FAIL() << name.u8string() << " is not run: rename it to end in .in or .out";
    }
    for (const fs::path& file : {input, answer}) {
      if (!fs::exists(file)) FAIL() << file.u8string() << " is missing: a pair needs .in and .out";
    }
  }

  fs::path answer = fs::path(input).replace_extension(".out");
};

TEST_F(Pair, exact) {
  const std::string query =
      "\ninput: " + printable(tidy_answer(read_file(input)).substr(0, 200), true);
  const Outcome outcome = run_on_file({arguments.at(0)}, input.u8string());
  if (outcome.exit_code != 0) FAIL() << outcome.ending << '\n' << outcome.err << query;
  EXPECT_TRUE(same_text(tidy_answer(read_file(answer)), outcome.out)) << query;
}

TEST_F(Pair, solution) {
  ASSERT_GE(arguments.size(), 4U);
  const Sample sample = read_sample(parse_problem(arguments[0]), input);
  Solution solution{{arguments.begin() + 3, arguments.end()},
                    default_limits(arguments[3]),
                    "-DSOLUTION_TIME_LIMIT",
                    "-DSOLUTION_MEMORY_LIMIT"};
  if (arguments[1] != "default") {
    solution.limits.seconds = parse_limit(solution.time_option, arguments[1]);
  }
  if (arguments[2] != "default") {
    solution.limits.megabytes = parse_limit(solution.memory_option, arguments[2]);
  }
  const Trial trial = try_solution(solution, sample.query, solution.limits);
  if (trial.verdict != Verdict::accepted) FAIL() << rejection(trial);
}

// A user's own pair may lie beyond Baekjoon's limits, where a contest solution need not work.
TEST_F(Pair, contest) {
  const Sample sample = read_sample(parse_problem(arguments.at(0)), input);
  if (!is_within_limits(sample.query)) GTEST_SKIP() << "beyond Baekjoon's limits";
  const Trial trial = try_solution({{arguments.at(1)}, {}, "", ""}, sample.query, {});
  if (trial.verdict != Verdict::accepted) FAIL() << rejection(trial);
}

}  // namespace

int main(int argc, char** argv) {
  const Command words = utf8_arguments(argc, argv);
  if (words.size() < 2) return 2;
  input = fs::u8path(words[1]);
  arguments.assign(words.begin() + 2, words.end());
  testing::GTEST_FLAG(filter) = "Pair." + words[0];
  testing::InitGoogleTest();  // without the arguments, which belong to the solution
  const int exit_code = RUN_ALL_TESTS();
  const bool is_a_mode = testing::UnitTest::GetInstance()->test_to_run_count() == 1;
  return is_a_mode ? exit_code : 2;
}
