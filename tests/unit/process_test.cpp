// The process runner's measurements, and what it stops.
#include <gtest/gtest.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "judge/process/environment.hpp"
#include "support/judge_command.hpp"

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

TEST(Process, KeepsBothEndsOfALongStderr) {
  const Outcome outcome = run_habit("prints-debug-lines", {});
  EXPECT_LE(outcome.err.size(), Outcome::max_err);
  EXPECT_TRUE(contains(outcome.err.substr(0, 10), "trace 1"));
  EXPECT_TRUE(contains(outcome.err.substr(outcome.err.size() - 15), "trace 50000"));
}

TEST(Process, PutsBackAVariableInAnyAlphabet) {
  const std::string value = "도구 🔧";
  judge::set_variable("GRIDCELL_KEPT", value);
  run({paths::spiral_print}, "", {}, {"", {{"GRIDCELL_KEPT", "other"}, {"GRIDCELL_NEW", "new"}}});
  EXPECT_EQ(judge::get_variable("GRIDCELL_KEPT"), value);
  EXPECT_EQ(judge::get_variable("GRIDCELL_NEW"), std::nullopt);
}

#ifndef _WIN32
TEST(Scratch, IsPrivateWhateverTheUmask) {
  namespace fs = std::filesystem;
  for (const int mask : {0, 0002, 0022, 0177}) {
    const mode_t previous = umask(static_cast<mode_t>(mask));
    const Scratch scratch;
    umask(previous);
    EXPECT_EQ(fs::status(scratch.folder()).permissions() & fs::perms::all, fs::perms::owner_all)
        << "umask " << std::oct << mask;
  }
}
#endif

#ifdef __linux__
// The first stops once it has used 0.1 s of processor time, so a busy machine changes nothing.
TEST(Process, TellsProcessorTimeFromWaiting) {
  const Command spin{"sh", "-c", R"("$0" spiral-print spins; true)", paths::misbehave};
  EXPECT_GT(run(spin, "0 0 0 0\n").processor_seconds, 0.09);
  const Outcome waited = run({"sleep", "60"}, "", {0.3});
  EXPECT_EQ(waited.excess, judge::Excess::time);
  EXPECT_LT(waited.processor_seconds, 0.09);
}

// From what ulimit prints.
std::uint64_t kibibytes(const std::string& word) {
  return judge::starts_with(word, "unlimited") ? UINT64_MAX : std::stoull(word);
}

TEST(Process, GivesItsSurroundingsToOneProgramOnly) {
  const Scratch scratch;
  const Command tell{"sh", "-c", "echo $(pwd -P) $GRIDCELL_WORD $(ulimit -s)"};
  const std::string before = run(tell).out;
  const judge::Surroundings surroundings{scratch.folder(), {{"GRIDCELL_WORD", "set"}}, 100};
  const std::string told = judge::run_on_file(tell, "/dev/null", {}, surroundings).out;
  EXPECT_EQ(told.rfind(scratch.folder() + " set ", 0), 0U) << told;
  const std::uint64_t most_allowed = kibibytes(run({"sh", "-c", "ulimit -Hs"}).out);
  EXPECT_GE(kibibytes(judge::words_of(told).back()),
            std::min<std::uint64_t>(100 << 10, most_allowed));
  EXPECT_TRUE(prints(run(tell), before));
}

// Before macOS 26, a relative name would be looked for in our own folder.
TEST(Process, StartsAProgramInItsFolderByItsWholePath) {
  Scratch scratch;
  write_executable(scratch, "tell", "#!/bin/sh\necho \"$0\"\n");
  EXPECT_TRUE(
      prints(run({"./tell"}, "", {}, {scratch.folder(), {}}), scratch.folder() + "/tell\n"));
}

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
