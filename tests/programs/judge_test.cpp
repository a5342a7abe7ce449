// The judge command, on real processes.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "judge/report.hpp"
#include "judge/samples.hpp"
#include "support/solvers.hpp"

namespace {

constexpr const char* spiral_name = "spiral-print";
constexpr const char* diamond_name = "alphabet-diamond";
constexpr const char* likeness = "known mistake, though the cause may differ:\n  ";

Program judge_command() { return {"judge", paths::judge}; }

Outcome judge_habit(const std::string& problem, const std::string& habit,
                    Command options = {"--time", "30"}) {
  options.insert(options.begin(), problem);
  options.insert(options.end(), {paths::misbehave, problem, habit});
  Outcome outcome = judge_command()(options);
  outcome.out = judge::tidy_answer(outcome.out);  // Windows adds CRs
  return outcome;
}

testing::AssertionResult shows(const Outcome& outcome, const std::string& part) {
  return testing::AssertionResult(contains(outcome.out, part)) << outcome.out << outcome.err;
}

testing::AssertionResult rejects(const Outcome& outcome, const std::string& start) {
  const auto lines = std::count(outcome.out.begin(), outcome.out.end(), '\n');
  return verdict(outcome.exit_code == 1 && outcome.out.rfind(start, 0) == 0 && lines <= 40 &&
                     outcome.out.size() < 4000 && outcome.err.empty(),
                 outcome);
}

TEST(Judge, AcceptsARightProgram) {
  for (const std::string problem : {spiral_name, diamond_name}) {
    const Outcome outcome = judge_habit(problem, "none", {"--time", "30", "--seeds", "3"});
    EXPECT_EQ(outcome.exit_code, 0);
    const std::string cases = std::to_string(
        read_samples(judge::parse_problem(problem), std::filesystem::u8path(paths::source)).size() +
        3);
    EXPECT_TRUE(shows(outcome, "accepted: " + cases + " cases, longest time "));
    EXPECT_TRUE(shows(outcome, " s, peak memory "));
  }
}

TEST(Judge, ShowsAWrongCellAndExplainsIt) {
  const Outcome outcome = judge_habit(diamond_name, "no % 26");
  EXPECT_TRUE(rejects(outcome,
                      "wrong answer: cell (26, 0): expected \"a\", found \"{\"\n"
                      "input: 27 26 0 26 0\nexpected:\n  a\nactual:\n  {\nTiles have side"));
  EXPECT_TRUE(shows(outcome, likeness + std::string("no % 26\n")));
}

TEST(Judge, ShowsBadSpacing) {
  const Outcome outcome = judge_habit(spiral_name, "the first column is never padded");
  EXPECT_TRUE(rejects(outcome, "presentation error: "));
  EXPECT_TRUE(shows(outcome, "\nexpected (_ is a space):\n  _"));
  EXPECT_TRUE(shows(outcome, likeness + std::string("the first column is never padded\n")));
}

TEST(Judge, KeepsANoisyProgramsReportShortAndGuessesNothing) {
  const Outcome outcome = judge_habit(spiral_name, "prints-debug-lines");
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, "\ninput: 0 0 0 0\nexpected:\n  1\nactual:\n  debug 1\n"));
  EXPECT_TRUE(shows(outcome, "\n  trace 49999\n  trace 50000\n"));
  EXPECT_FALSE(shows(outcome, likeness));
}

TEST(Judge, RejectsACrashEvenAfterARightAnswer) {
  EXPECT_TRUE(rejects(judge_habit(spiral_name, "exits-7"), "runtime error: exit code 7\n"));
  const Outcome outcome = judge_habit(diamond_name, "aborts");
  EXPECT_TRUE(rejects(outcome, "runtime error: "));
  EXPECT_FALSE(shows(outcome, likeness));
}

TEST(Judge, StopsAnEndlessProgram) {
  for (const char* habit : {"hangs", "floods-stderr"}) {
    EXPECT_TRUE(rejects(judge_habit(spiral_name, habit, {"--time", "0.3"}),
                        "time limit: over 0.3 s (--time changes that)\ninput: 0 0 0 0\n"));
  }
  EXPECT_TRUE(rejects(judge_habit(spiral_name, "floods"), "output limit: "));
}

TEST(Judge, RejectsAProgramThatHoldsTheWholeGrid) {
  const Outcome outcome = judge_habit(spiral_name, "fills the whole grid");
  EXPECT_TRUE(
      rejects(outcome, "memory limit: over 128 MB (--memory changes that)\ninput: 0 0 0 0\n"));
}

TEST(Judge, TakesAMemoryLimit) {
  EXPECT_TRUE(rejects(judge_habit(diamond_name, "uses-100-MB", {"--time", "30", "--memory", "80"}),
                      "memory limit: over 80 MB"));
}

TEST(Judge, RefusesBadUsageInOneLine) {
  for (const auto& [words, message] : std::vector<std::pair<Command, std::string>>{
           {{}, "usage: "},
           {{spiral_name}, "usage: "},
           {{spiral_name, "--time", "1"}, "usage: "},
           {{"spiral", "x"}, "problem: expected spiral-print or alphabet-diamond"},
           {{spiral_name, "--time"}, "--time: expected a number above 0"},
           {{spiral_name, "--time", "0", "x"}, "--time: "},
           {{spiral_name, "--memory", "5MB", "x"}, "--memory: "},
           {{spiral_name, "--seeds", "-1", "x"}, "--seeds: "},
           {{spiral_name, "--fast", "x"}, "option: "},
           {{spiral_name, "./no-such-program"}, "cannot start ./no-such-program"}}) {
    EXPECT_TRUE(says(judge_command(), judge_command()(words), 2, message));
  }
}

TEST(Judge, GivesOtherLanguagesMore) {
  const auto limits = [](const std::string& program) {
    return std::pair{judge::default_limits(program).seconds,
                     judge::default_limits(program).megabytes};
  };
  EXPECT_EQ(limits("/usr/bin/java"), std::pair(5.0, 272.0));
  EXPECT_EQ(limits("python3.11"), std::pair(8.0, 288.0));
  EXPECT_EQ(limits("pypy3"), std::pair(8.0, 384.0));
  EXPECT_EQ(limits("node.exe"), std::pair(8.0, 256.0));
  for (const char* program : {"./mine", "python/mine", "./java_port", "./1022"}) {
    EXPECT_EQ(limits(program), std::pair(2.0, 128.0)) << program;
  }
}

#ifndef _WIN32
TEST(Judge, GivesCleanLinesSmallestFirstAndLeavesTheWordsAlone) {
  const Scratch scratch;
  const Outcome outcome =
      run({"sh", "-c", R"(cd "$0" && exec "$@")", scratch.folder(), paths::judge, spiral_name,
           "--time", "30", "--seeds", "2", "sh", "-c", R"(tee -a -- "$1" | "$0")",
           paths::spiral_print, "--seeds; *"});
  EXPECT_TRUE(shows(outcome, "accepted"));
  const std::string log = read_file(scratch.folder() + "/--seeds; *");
  EXPECT_EQ(log.rfind("0 0 0 0\n", 0), 0U);
  EXPECT_LT(log.find("\n1 1 1 1\n"), log.find("\n5000 5000 5000 5000\n"));
  EXPECT_LT(log.find("\n1 1 1 2\n"), log.find("\n-2 4996 2 5000\n"));
  const std::string seeds = spiral()({"--generate", "1"}).out + spiral()({"--generate", "2"}).out;
  EXPECT_EQ(log.substr(log.size() - seeds.size()), seeds);
}

TEST(Judge, SizesAJvmsHeapAndKnowsWhenItIsFull) {
  const char* const jvm = R"(exec >&2; echo "Picked up JAVA_TOOL_OPTIONS: $JAVA_TOOL_OPTIONS"
                             echo "java.lang.OutOfMemoryError with $JAVA_TOOL_OPTIONS"; exit 1)";
  const Outcome outcome = judge_command()({spiral_name, "--time", "30", "sh", "-c", jvm});
  EXPECT_TRUE(rejects(outcome, "memory limit: "));
  EXPECT_TRUE(shows(outcome, "stderr:\n  java.lang.OutOfMemoryError with -Xmn16m -Xmx"));
}

// The judge is stopped meanwhile, so it cannot see the memory while it is in use.
TEST(Judge, CountsAPeakThatItDidNotSee) {
  const char* const unseen = R"(kill -STOP $PPID; "$0" spiral-print uses-100-MB; kill -CONT $PPID)";
  EXPECT_TRUE(rejects(judge_command()({spiral_name, "--time", "30", "--memory", "80", "--seeds",
                                       "0", "sh", "-c", unseen, paths::misbehave}),
                      "memory limit: over 80 MB"));
}

TEST(Judge, ReportsAVerdictThatItCannotWrite) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "no /dev/full here";
  for (const char* solution : {paths::spiral_print, paths::alphabet_diamond}) {
    const Outcome outcome = run({"sh", "-c", R"(exec "$@" >/dev/full)", "sh", paths::judge,
                                 spiral_name, "--time", "30", "--seeds", "0", solution});
    EXPECT_TRUE(says(judge_command(), outcome, 2, "cannot write the verdict\n"));
  }
}
#endif

}  // namespace
