// One NAME.in and NAME.out pair as one GoogleTest.
//   pair_test NAME.in SOLVER                          the solver must print the tidy NAME.out
//   exactly pair_test NAME.in PROBLEM SECONDS MB COMMAND...   the judge must accept the command
//   pair_test NAME.in PROBLEM PROGRAM                 likewise, if the judge could give the input
// SECONDS and MB may be "default".
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "judge/process.hpp"
#include "judge/report.hpp"
#include "judge/scratch.hpp"
#include "support/same_text.hpp"

namespace {

namespace fs = std::filesystem;

Command arguments;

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

  fs::path input = fs::u8path(arguments[0]);
  fs::path answer = fs::path(input).replace_extension(".out");
};

TEST_F(Pair, Sample) {
  const std::string query =
      "\ninput: " + printable(tidy_answer(read_file(input)).substr(0, 200), true);
  const Outcome outcome = run_on_file({arguments[1]}, input.u8string());
  if (outcome.exit_code != 0) FAIL() << outcome.ending << '\n' << outcome.err << query;
  EXPECT_TRUE(same_text(tidy_answer(read_file(answer)), outcome.out)) << query;
}

TEST_F(Pair, Solution) {
  const Problem problem(arguments[1]);
  Solution solution{{arguments.begin() + 4, arguments.end()},
                    default_limits(arguments[4]),
                    "-DSOLUTION_TIME_LIMIT",
                    "-DSOLUTION_MEMORY_LIMIT"};
  if (arguments[2] != "default") {
    solution.limits.seconds = parse_limit(solution.time_option, arguments[2]);
  }
  if (arguments[3] != "default") {
    solution.limits.megabytes = parse_limit(solution.memory_option, arguments[3]);
  }
  const Trial trial = try_solution(problem, solution, problem.read_sample(input));
  if (trial.verdict != "accepted") FAIL() << rejection(problem, trial);
}

// A user's own pair may lie beyond the judge's limits, where a contest solution need not work.
TEST_F(Pair, ShortSolution) {
  const Problem problem(arguments[1]);
  const Query query = problem.read_sample(input);
  if (!problem.judge_allows(query)) GTEST_SKIP() << "beyond the judge's limits";
  const Trial trial = try_solution(problem, {{arguments[2]}, {}, "", ""}, query);
  if (trial.verdict != "accepted") FAIL() << rejection(problem, trial);
}

}  // namespace

int main(int argc, char** argv) {
  arguments = utf8_arguments(argc, argv);
  if (arguments.size() < 2 || arguments.size() == 4) return 2;
  testing::GTEST_FLAG(filter) = arguments.size() == 2   ? "Pair.Sample"
                                : arguments.size() == 3 ? "Pair.ShortSolution"
                                                        : "Pair.Solution";
  testing::InitGoogleTest();  // without the arguments, which belong to the solution
  return RUN_ALL_TESTS();
}
