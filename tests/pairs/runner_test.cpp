// The pair runner must be able to fail, and must say why.
#include <gtest/gtest.h>

#include <string>

#include "support/files.hpp"
#include "support/solvers.hpp"

namespace {

class Runner : public testing::Test {
 protected:
  Outcome run_pair(const Command& rest = {}) {
    Command command{paths::pair_test, input, paths::spiral_print};
    command.insert(command.end(), rest.begin(), rest.end());
    return run(command);
  }

  Outcome run_solution(const std::string& mode, const std::string& seconds = "30") {
    scratch.write("case.out", "1 2\n");
    return run_pair({seconds, paths::misbehave, mode});
  }

  static testing::AssertionResult fails_with(const Outcome& outcome, const std::string& part) {
    return verdict(outcome.exit_code > 0 && contains(outcome.out, part), outcome);
  }

  Scratch scratch;
  std::string input = scratch.write("case.in", "0 0 0 1\n");
};

TEST_F(Runner, ShowsTheFirstDifference) {
  scratch.write("case.in", "0 0 1 1\n");
  scratch.write("case.out", "1 2\n8 9\n");
  EXPECT_EQ(run_pair().exit_code, 0);
  scratch.write("case.out", "1 2\n8 7\n");
  EXPECT_TRUE(fails_with(run_pair(), "row 2, column 3"));
  scratch.write("case.out", "1 2\n8 9");
  EXPECT_TRUE(fails_with(run_pair(), "row 2, column 4"));
  scratch.write("case.out", "");
  EXPECT_TRUE(fails_with(run_pair(), "row 1, column 1"));
}

TEST_F(Runner, NamesAMissingAnswer) { EXPECT_TRUE(fails_with(run_pair(), "case.out is missing")); }

TEST_F(Runner, PassesARightSolution) { EXPECT_EQ(run_solution("right").exit_code, 0); }

TEST_F(Runner, FailsAWrongSolution) {
  EXPECT_TRUE(fails_with(run_solution("wrong"), "wrong answer: cell (0, 1)"));
  EXPECT_TRUE(fails_with(run_solution("indented"), "presentation error"));
}

TEST_F(Runner, FailsACrashEvenAfterARightAnswer) {
  EXPECT_TRUE(fails_with(run_solution("aborts"), "crash: "));
  EXPECT_TRUE(fails_with(run_solution("exits-7"), "crash: exit code 7"));
}

TEST_F(Runner, StopsAnEndlessSolution) {
  EXPECT_TRUE(fails_with(run_solution("hangs", "0.2"), "time limit: still running after 0.2 s"));
  EXPECT_TRUE(fails_with(run_solution("floods"), "output limit"));
  const Outcome noisy = run_solution("floods-stderr", "0.2");
  EXPECT_TRUE(fails_with(noisy, "time limit"));
  EXPECT_LT(noisy.out.size(), 10'000U);
}

TEST_F(Runner, KeepsOnlyTheStartOfAnEndlessStderr) {
  const Outcome outcome = run_on_file({paths::misbehave, "floods-stderr"}, input, 0.5);
  EXPECT_LT(outcome.err.size(), std::size_t{128} << 10);
}

TEST_F(Runner, NamesASolutionThatCannotStart) {
  scratch.write("case.out", "1 2\n");
  EXPECT_TRUE(fails_with(run_pair({"2", "./no-such-program"}), "cannot start ./no-such-program"));
}

// When cross-compiled for Windows, this program cannot start the host's ctest.
#ifndef _WIN32
TEST_F(Runner, CtestFindsPairsEachTimeItRuns) {
  const auto literal = [](const std::string& text) { return " [==[" + text + "]==]"; };
  scratch.write("CTestTestfile.cmake",
                "include(" + literal(std::string(paths::source) + "/tests/pairs/add_pairs.cmake") +
                    ")\nadd_pairs(sample" + literal(scratch.folder()) + literal(paths::pair_test) +
                    literal(scratch.folder()) + literal(paths::spiral_print) + ")\n");
  const auto ctest = [&] { return run({paths::ctest, "--test-dir", scratch.folder()}); };
  scratch.write("case.out", "1 2\n");
  EXPECT_EQ(ctest().exit_code, 0);
  scratch.write("new one.v2.out", "2\n");
  EXPECT_TRUE(fails_with(ctest(), ".new one.v2 (Failed)"));
  scratch.write("new one.v2.in", "0 1 0 1\n");
  const Outcome mended = ctest();
  EXPECT_TRUE(verdict(contains(mended.out, "0 tests failed out of 2"), mended));
}
#endif

}  // namespace
