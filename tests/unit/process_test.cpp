// The process runner's measurements, and what it stops.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "support/solvers.hpp"

namespace {

Outcome run_habit(const std::string& habit, judge::Limits limits) {
  return run({paths::misbehave, "spiral-print", habit}, "0 0 0 0\n", limits);
}

TEST(Process, Allows100MB) {
  if (!paths::solvers_are_static) GTEST_SKIP() << "a sanitizer would add memory of its own";
  const Outcome outcome = run_habit("uses-100-MB", {30, 128});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_GT(outcome.peak_megabytes, 100);
}

// It never ends, so only a look at it while it runs can tell.
TEST(Process, StopsAProgramThatKeepsGrowing) {
  EXPECT_EQ(run_habit("grows", {30, 128}).excess, judge::Excess::memory);
}

#ifdef __linux__
TEST(Process, StopsWhatASolutionLeavesBehind) {
  for (const std::string start : {"sleep 60", "setsid sleep 60"}) {
    const Outcome outcome = run({"sh", "-c", start + " & sleep 0.1; printf $!"});
    ASSERT_EQ(outcome.exit_code, 0);
    EXPECT_FALSE(std::filesystem::exists("/proc/" + outcome.out)) << start;
  }
}

TEST(Process, DoesNotCountItsOwnMemory) {
  const std::string ballast(std::size_t{200} << 20, '0');
  const Command command{paths::spiral_print, ballast.substr(ballast.size() - 1), "0", "0", "0"};
  EXPECT_TRUE(prints(run(command, "", {30, 128}), "1\n"));
}

TEST(Process, CountsTheMemoryOfAChild) {
  const Command command{"sh", "-c", R"(echo 0 0 0 0 | "$0" spiral-print grows & wait)",
                        paths::misbehave};
  EXPECT_EQ(run(command, "", {30, 128}).excess, judge::Excess::memory);
}
#endif

}  // namespace
