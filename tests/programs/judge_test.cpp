// The judge command, on real processes.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "judge/report.hpp"
#include "judge/shrink.hpp"
#include "support/solvers.hpp"

namespace {

constexpr const char* spiral_name = "spiral-print";
constexpr const char* diamond_name = "alphabet-diamond";
constexpr const char* likeness = "known mistake, though the cause may differ:\n  ";

Program judge() { return {"judge", paths::judge}; }

Outcome judge_habit(const std::string& problem, const std::string& habit,
                    Command options = {"--time", "30"}) {
  options.insert(options.begin(), problem);
  options.insert(options.end(), {paths::misbehave, problem, habit});
  Outcome outcome = judge()(options);
  outcome.out = tidy_answer(outcome.out);  // Windows adds CRs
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
    const std::string cases = std::to_string(Problem(problem).samples().size() + 3);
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
  EXPECT_TRUE(shows(outcome, "\n  trace 4999\n  trace 5000\n"));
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

Trial try_habit(const std::string& habit) {
  const Solution solution{{paths::misbehave, spiral_name, habit}, {30, 128}, "", ""};
  return try_solution(Problem(spiral_name), solution, {0, 0, 0, 0, 1});
}

TEST(Judge, Allows100MB) {
  if (!paths::solvers_are_static) GTEST_SKIP() << "a sanitizer would add memory of its own";
  const Trial trial = try_habit("uses-100-MB");
  EXPECT_EQ(trial.verdict, "accepted");
  EXPECT_GT(trial.outcome.peak_megabytes, 100);
}

// It never ends, so only a look at it while it runs can give this verdict.
TEST(Judge, StopsAProgramThatKeepsGrowing) {
  EXPECT_EQ(try_habit("grows").verdict, "memory limit");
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
    EXPECT_TRUE(says(judge(), judge()(words), 2, message));
  }
}

TEST(Judge, GivesOtherLanguagesMore) {
  const auto limits = [](const std::string& program) {
    return std::pair{default_limits(program).seconds, default_limits(program).megabytes};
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
  const Trial trial =
      try_solution(Problem(spiral_name), {{"sh", "-c", jvm}, {30, 272}, "", ""}, {0, 0, 0, 0, 0});
  EXPECT_EQ(trial.verdict, "memory limit");
  EXPECT_EQ(trial.outcome.err.rfind("java.lang.OutOfMemoryError with -Xmn16m -Xmx272m", 0), 0U);
}
#endif

#ifdef __linux__
TEST(Judge, StopsWhatASolutionLeavesBehind) {
  for (const std::string start : {"sleep 60", "setsid sleep 60"}) {
    const Outcome outcome = run({"sh", "-c", start + " & sleep 0.1; printf $!"});
    ASSERT_EQ(outcome.exit_code, 0);
    EXPECT_FALSE(std::filesystem::exists("/proc/" + outcome.out)) << start;
  }
}

TEST(Judge, DoesNotCountItsOwnMemory) {
  const std::string ballast(std::size_t{200} << 20, '0');
  const Command command{paths::spiral_print, ballast.substr(ballast.size() - 1), "0", "0", "0"};
  EXPECT_TRUE(prints(run(command, "", {30, 128}), "1\n"));
}

TEST(Judge, CountsTheMemoryOfAChild) {
  const Command command{"sh", "-c", R"("$0" spiral-print grows & wait)", paths::misbehave};
  EXPECT_EQ(run(command, "", {30, 128}).excess, Excess::memory);
}
#endif

TEST(Report, CutsALargeAnswerToWhereItDiffers) {
  const Problem problem(diamond_name);
  Trial trial{{150, 0, 0, 199, 199}, {}, "wrong answer", ""};
  trial.outcome.out = problem.run_solver({}, problem.line(trial.query)).out;
  trial.outcome.out[100 * 201 + 120] = '\x1B';
  const std::string report = rejection(problem, trial);
  EXPECT_TRUE(contains(report, "\nexpected, from line 98, from character 91:\n")) << report;
  EXPECT_TRUE(contains(report, "\\x1B")) << report;
  EXPECT_LT(report.size(), 1500U);
}

std::string shrunk(const Problem& problem, const std::string& mistake, const Query& start) {
  const auto solutions = problem.known_solutions();
  const auto wrong = std::find_if(solutions.begin(), solutions.end(),
                                  [&](const auto& one) { return one.mistake == mistake; });
  const auto fails = [&](const Query& q) { return wrong->solve(q) != solutions[0].solve(q); };
  EXPECT_TRUE(fails(start)) << mistake;
  return problem.line(Shrinker::shrink(start, fails));
}

TEST(Shrinker, ReachesSmallInputsFromLargeOnes) {
  const Problem floor(diamond_name);
  const std::string unwrapped = shrunk(floor, "no % 26", {19'931, 11'091, 8839, 11'091, 8839});
  EXPECT_FALSE(is_smaller({27, 26, 0, 26, 0}, floor.parse(unwrapped))) << unwrapped;
  EXPECT_EQ(shrunk(floor, "one diamond too many", {20'000, 9997, 9997, 10'002, 10'003}),
            "2 0 0 0 0\n");
  const Problem numbers(spiral_name);
  EXPECT_EQ(shrunk(numbers, "turns clockwise", {0, -2, 4996, 2, 5000}), "-1 0 -1 0\n");
  EXPECT_EQ(shrunk(numbers, "room for 4 columns", {0, 4951, 4996, 5000, 5000}), "0 0 0 4\n");
}

}  // namespace
