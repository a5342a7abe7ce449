// One NAME.in and NAME.out pair as one GoogleTest: pair_test MODE NAME.in ARGUMENT...
//
// - `exact NAME.in SOLVER`: the solver must print the tidy NAME.out, byte for byte.
// - `solution NAME.in PROBLEM SECONDS MB WORD...`: the judge must accept the source file or the
//   command. SECONDS and MB may be "default".
// - `contest NAME.in PROBLEM PROGRAM`: likewise, but only within Baekjoon's limits.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "judge/cases/judged_case.hpp"
#include "judge/cases/samples.hpp"
#include "judge/evidence/file_fault.hpp"
#include "judge/report/diagnosis.hpp"
#include "judge/report/report.hpp"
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
  const std::string query = "input: " + printable(slice(tidy_answer(read_file(input)), 0, 200));
  const Outcome outcome = run_on_file({arguments.at(0)}, input.u8string());
  if (outcome.exit_code != 0) {
    FAIL() << "The solver ended with " << outcome.ending << " on " << input.u8string() << '\n'
           << outcome.err << query;
  }
  const testing::AssertionResult same =
      same_text(tidy_answer(read_file(answer)), outcome.out, "the file has", "the solver prints");
  if (!same) {
    FAIL() << answer.u8string() << " differs from the solver's answer: " << same.message() << '\n'
           << query;
  }
}

void expect_accepted(Solution& solution, const Sample& sample) {
  if (const auto failure = solution.compile()) {
    FAIL() << compile_error(solution, failure->compiler)
           << diagnosis(*failure, file_fault(failure->source, failure->messages()),
                        problem_of(sample.query));
  }
  const Trial trial = judge_case(solution, sample.query);
  if (trial.verdict != Verdict::accepted) {
    const std::string verdict = rejection(solution, trial, sample.file.u8string());
    FAIL() << verdict << diagnosis(evidence_in(solution.source(), trial), room_after(verdict));
  }
}

TEST_F(Pair, solution) {
  ASSERT_GE(arguments.size(), 4U);
  try {
    LimitOptions limits{{"-DSOLUTION_TIME_LIMIT"}, {"-DSOLUTION_MEMORY_LIMIT"}};
    if (arguments[1] != "default") limits.time.set(arguments[1]);
    if (arguments[2] != "default") limits.memory.set(arguments[2]);
    Solution solution({arguments.begin() + 3, arguments.end()}, limits);
    expect_accepted(solution, read_sample(parse_problem(arguments[0]), input));
  } catch (const cli::Failure& failure) {
    FAIL() << failure.message;
  }
}

// A user's own pair may lie beyond Baekjoon's limits, where a contest solution need not work.
TEST_F(Pair, contest) {
  const Sample sample = read_sample(parse_problem(arguments.at(0)), input);
  if (!is_within_limits(sample.query)) GTEST_SKIP() << "beyond Baekjoon's limits";
  Solution solution({arguments.at(1)}, {{"the test", Limits{}.seconds}, {"the test"}});
  expect_accepted(solution, sample);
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
