// The pair runner must be able to fail, and must say why.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "judge/process/scratch.hpp"
#include "support/encode.hpp"
#include "support/solvers.hpp"

namespace {

class Runner : public testing::Test {
 protected:
  Outcome run_pair() { return run({paths::pair_test, "exact", input, paths::spiral_print}); }

  Outcome run_solution(const std::string& habit, const std::string& seconds = "30",
                       const std::string& megabytes = "default") {
    scratch.write("case.out", "1 2\n");
    return run({paths::pair_test, "solution", input, "spiral-print", seconds, megabytes,
                paths::misbehave, "spiral-print", habit});
  }

  // Runs ctest on the scratch folder. `program_and_limits` are the last arguments of add_pairs.
  Outcome run_ctest(const std::string& mode = "exact",
                    const Command& program_and_limits = {paths::spiral_print}) {
    const auto literal = [](const std::string& text) { return " [==[" + text + "]==]"; };
    std::string script =
        "include(" + literal(std::string(paths::source) + "/tests/pairs/add_pairs.cmake") +
        ")\nadd_pairs(label " + mode + literal(scratch.folder() + "/spiral-print") +
        literal(paths::pair_test) + literal(scratch.folder());
    for (const std::string& word : program_and_limits) script += literal(word);
    scratch.write("CTestTestfile.cmake", script + ")\n");
    return run({paths::ctest, "--test-dir", scratch.folder(), "--output-on-failure"});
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
  const Outcome outcome = run_pair();
  for (const char* part : {"case.out differs from the solver's answer", "row 2, column 3",
                           R"(the file has "8 7\n")", R"(the solver prints "8 9\n")"}) {
    EXPECT_TRUE(fails_with(outcome, part));
  }
  scratch.write("case.out", "1 2\n8 9 10\n");
  EXPECT_TRUE(fails_with(run_pair(), "row 2, column 4"));
  scratch.write("case.out", "");
  EXPECT_TRUE(fails_with(run_pair(), "row 1, column 1"));
}

// The checker's tests and the fuzzer's stand-in try all the saved forms.
TEST_F(Runner, TidiesTheAnswerButKeepsItsPadding) {
  scratch.write("case.in", "0 1 1 2\n");
  scratch.write("case.out", utf16(U"\uFEFF 2 11 \r\n 9 10", true));
  EXPECT_EQ(run_pair().exit_code, 0);
  scratch.write("case.out", "2 11\n9 10\n");
  EXPECT_EQ(run_pair().exit_code, 1);
}

TEST_F(Runner, DoesNotPassInAnUnknownMode) {
  EXPECT_EQ(run({paths::pair_test, "exactly", input, paths::spiral_print}).exit_code, 2);
}

TEST_F(Runner, NamesAMissingAnswer) { EXPECT_TRUE(fails_with(run_pair(), "case.out is missing")); }

TEST_F(Runner, PassesARightSolution) { EXPECT_EQ(run_solution("none").exit_code, 0); }

TEST_F(Runner, GivesASolutionTheCleanLine) {
  scratch.write("case.in", "\uFEFF0,0,0,1\r\nand a note");
  EXPECT_EQ(run_solution("none").exit_code, 0);
}

TEST_F(Runner, HoldsAShortSolutionOnlyToBaekjoonsLimits) {
  scratch.write("case.out", "");
  const Command wrong{paths::pair_test, "contest", input, "spiral-print", paths::alphabet_diamond};
  EXPECT_TRUE(fails_with(run(wrong), "runtime error"));
  scratch.write("case.in", "0 5001 0 5001\n");
  EXPECT_EQ(run(wrong).exit_code, 0);
}

TEST_F(Runner, GivesTheJudgesReport) {
  const Outcome outcome = run_solution("centre left unset");
  EXPECT_TRUE(fails_with(outcome, "wrong answer: cell (0, 0)"));
  EXPECT_TRUE(fails_with(outcome, "input: 0 0 0 1"));
  EXPECT_TRUE(fails_with(outcome, "is on ring k = 0"));
}

TEST_F(Runner, NamesTheVariableThatChangesALimit) {
  EXPECT_TRUE(fails_with(run_solution("hangs", "0.2"), "over 0.2 s (-DSOLUTION_TIME_LIMIT"));
  EXPECT_TRUE(fails_with(run_solution("grows"), "over 128 MB (-DSOLUTION_MEMORY_LIMIT"));
  EXPECT_TRUE(fails_with(run_solution("uses-100-MB", "30", "80"), "over 80 MB"));
}

// When cross-compiled for Windows, this program cannot start the host's ctest.
#ifndef _WIN32
TEST_F(Runner, CtestFindsPairsEachTimeItRuns) {
  scratch.write("spiral-print/case.in", "0 0 0 1\n");
  scratch.write("spiral-print/case.out", "1 2\n");
  EXPECT_EQ(run_ctest().exit_code, 0);
  scratch.write("spiral-print/new one.v2.out", "2\n");
  EXPECT_TRUE(fails_with(run_ctest(), ".new one.v2 (Failed)"));
  scratch.write("spiral-print/new one.v2.in", "0 1 0 1\n");
  const Outcome mended = run_ctest();
  EXPECT_TRUE(verdict(mended.exit_code == 0 && contains(mended.out, ".new one.v2 "), mended));
}

TEST_F(Runner, HoldsTheSolverToExactBytes) {
  const std::string sloppy = scratch.write("sloppy", "#!/bin/sh\necho '1 2 '\n");
  std::filesystem::permissions(sloppy, std::filesystem::perms::owner_all);
  scratch.write("case.out", "1 2 \n");
  EXPECT_TRUE(fails_with(run({paths::pair_test, "exact", input, sloppy}), "row 1, column 4"));
}

TEST_F(Runner, CtestReportsFilesThatItCannotPair) {
  scratch.write("spiral-print/case.in", "0 0 0 1\n");
  scratch.write("spiral-print/case.out", "1 2\n");
  scratch.write("spiral-print/.DS_Store", "");
  scratch.write("spiral-print/notes.md", "");
  const Outcome noted = run_ctest();
  EXPECT_TRUE(verdict(noted.exit_code == 0 && contains(noted.err, "notes.md is not run") &&
                          !contains(noted.err, "DS_Store"),
                      noted));
  scratch.write("spiral-print/my.in.txt", "0 0 0 1\n");
  scratch.write("spiral-print/your.OUT", "1 2\n");
  EXPECT_TRUE(fails_with(run_ctest(), "my.in.txt is not run"));
  EXPECT_TRUE(fails_with(run_ctest(), "your.OUT is not run"));
}

TEST_F(Runner, CtestKeepsASolutionsWordsWhole) {
  scratch.write("spiral-print/case.in", "0 0 0 1\n");
  scratch.write("spiral-print/case.out", "1 2\n");
  const std::string script = scratch.write("my; solution", "#!/bin/sh\necho 1 2\n");
  std::filesystem::permissions(script, std::filesystem::perms::owner_all);
  for (const char* solution : {"sh -c 'true; echo 1 2'", "./my; solution"}) {
    const Outcome outcome = run_ctest("solution", {solution, "30", "default"});
    EXPECT_TRUE(verdict(outcome.exit_code == 0 && outcome.err.empty(), outcome)) << solution;
  }
  EXPECT_TRUE(fails_with(run_ctest("solution", {"sh -c 'true; echo 1 3'", "30", "default"}),
                         "wrong answer"));
  EXPECT_TRUE(
      fails_with(run_ctest("solution", {"./missing", "30", "default"}), "cannot start ./missing"));
}
#endif

}  // namespace
