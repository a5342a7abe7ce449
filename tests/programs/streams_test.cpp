// Stream faults, open pipes and terminals, through the real executables. POSIX only.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#include "judge/process/scratch.hpp"
#include "support/solvers.hpp"

namespace {

// In the script, "$0" is the solver, and $small and $huge are queries of 1 and 10^12 cells.
Outcome shell(const Program& program, const std::string& script, const std::string& input = "") {
  const std::string n = program.name == "spiral-print" ? "" : "1 ";
  const std::string queries = "small='" + n + "0 0 0 0'; huge='" + n + "0 0 999999 999999'; ";
  return run({"sh", "-c", queries + script, program.path}, input);
}

void expect_io_error(const std::string& script, const std::string& kind, int reason) {
  for (const Program& program : {diamond(), spiral()}) {
    EXPECT_TRUE(
        says(program, shell(program, script), 1, kind + ": " + std::strerror(reason) + '\n'))
        << script;
  }
}

TEST(Streams, AFailedWriteIsReportedAtOnce) {
  for (const std::string words :
       {"$small", "$huge", "--help", "--version", "--generate 1", "--explain ${small% 0 0}"}) {
    expect_io_error("\"$0\" " + words + " >&-", "write error", EBADF);
    if (access("/dev/full", W_OK) == 0) {
      expect_io_error("\"$0\" " + words + " >/dev/full", "write error", ENOSPC);
    }
  }
}

TEST(Streams, AWriteThatFailsPartWayIsReported) {
  Scratch scratch;
  expect_io_error("trap '' XFSZ; ulimit -f 1000; \"$0\" $huge >'" + scratch.write("out", "") + "'",
                  "write error", EFBIG);
}

// The only write is cut short, so no later one can report the fault.
TEST(Streams, AShortLastWriteIsReported) {
  Scratch scratch;
  expect_io_error(
      "trap '' XFSZ; ulimit -f 1; \"$0\" ${small% 0 0} 30 50 >'" + scratch.write("out", "") + "'",
      "write error", EFBIG);
}

// Address space bounds resident memory. A printer keeps a block or a period only up to some size,
// so the sizes double until they are well past the promise.
TEST(Memory, StaysUnder8MiB) {
  if (!paths::solvers_are_static) GTEST_SKIP() << "shared libraries take more address space";
  const auto expect_fits = [](const Program& program, const std::vector<int>& numbers) {
    std::string query;
    for (const int number : numbers) query += ' ' + std::to_string(number);
    EXPECT_TRUE(prints(shell(program, "ulimit -v 8192; \"$0\" >/dev/null" + query), "")) << query;
  };
  for (int bytes = 1 << 16; bytes <= 32 << 20; bytes *= 2) {
    expect_fits(spiral(), {0, 10'000'000, 2, 10'000'000 + bytes / 17 - 1});  // a row
    expect_fits(spiral(), {10'000'000, 0, 10'000'000 + bytes / 17, 0});      // a column
    expect_fits(diamond(), {bytes / 2, 0, 0, 1, 4 * bytes});                 // a row's period
    expect_fits(diamond(), {bytes / 128, 0, 0, bytes / 16, 62});             // a period of rows
    expect_fits(diamond(), {bytes, 0, 0, 200, bytes / 26 - 2});              // 26 rows
  }
}

// Somewhere between enough memory and too little to start, an allocation is the first to fail.
TEST(Memory, RunningOutIsOneLine) {
  if (!paths::solvers_are_static) GTEST_SKIP() << "a loader or a sanitizer would fail first";
  for (const auto& [program, query] :
       {std::pair{spiral(), "0 0 5 322000"}, {diamond(), "700 0 0 9999 999"}}) {
    Outcome outcome;
    for (int kib = 8192; kib > 0 && outcome.exit_code <= 0 && outcome.err.empty(); kib -= 64) {
      outcome =
          shell(program, "ulimit -v " + std::to_string(kib) + "; exec \"$0\" >/dev/null " + query);
      ASSERT_GE(outcome.exit_code, 0) << kib << " KiB: " << outcome.ending;
    }
    EXPECT_TRUE(says(program, outcome, 1, "out of memory\n"));
  }
}

TEST(Streams, AFailedReadIsReported) {
  expect_io_error("\"$0\" <.", "read error", EISDIR);
  expect_io_error("\"$0\" <&-", "read error", EBADF);
  expect_io_error("\"$0\" --validate <.", "read error", EISDIR);
}

TEST(Streams, HeadEndsTheSolverQuietly) {
  for (const Program& program : {diamond(), spiral()}) {
    EXPECT_TRUE(prints(
        shell(program, R"(exec 3>&1; { "$0" $huge; kill -l $? >&3; } | head -c 1 >/dev/null)"),
        "PIPE\n"));
  }
}

TEST(Streams, WithSigpipeIgnoredAClosedPipeIsAWriteError) {
  expect_io_error(
      R"(trap '' PIPE; exit $({ { "$0" $huge; echo $? >&3; } | head -c 1 >/dev/null; } 3>&1))",
      "write error", EPIPE);
}

TEST(Streams, EndlessInputIsRefused) {
  for (const Program& program : {diamond(), spiral()}) {
    for (const std::string script :
         {R"("$0" </dev/zero)", R"(yes '' | "$0")", R"(yes | "$0")", R"(yes 0 | tr -d '\n' | "$0")",
          R"("$0" --validate </dev/zero)", R"(yes "$small" | "$0" --validate)"}) {
      EXPECT_TRUE(says(program, shell(program, script), 2, "")) << script;
    }
  }
}

TEST(Streams, EndlessBlanksGetAVerdict) {
  Scratch scratch;
  const std::string in = scratch.write("in", "0 0 0 0\n");
  EXPECT_TRUE(says(spiral(), shell(spiral(), "yes '' | \"$0\" --check '" + in + "' /dev/stdin"), 1,
                   R"(wrong answer: cell (0, 0): expected "1", found over 16 MiB of blanks)"));
}

TEST(Streams, AReportThatCannotBeWrittenIsNoAcceptance) {
  if (access("/dev/full", W_OK) != 0) GTEST_SKIP() << "no /dev/full here";
  Scratch scratch;
  const Outcome outcome =
      spiral()({"--check", scratch.write("in", "0 0 0 0"), "-", "-", "/dev/full"}, "1");
  EXPECT_TRUE(says(spiral(), outcome, 3, "cannot judge: REPORT \"/dev/full\": write error"));
}

// The reader of a named pipe stops at the first close, so the pipe may be opened only once.
TEST(Streams, AReportMayBeAPipeOrADevice) {
  Scratch scratch;
  scratch.write("in", "0 0 0 0");
  const auto reporting_to = [&](const std::string& rest) {
    const std::string check = R"(mkfifo $$; echo 1 | "$0" --check in - - 2>/dev/null )";
    return run({"sh", "-c", check + rest, paths::spiral_print}, "", {}, {scratch.folder(), {}});
  };
  EXPECT_TRUE(prints(reporting_to("/dev/stdout"), "accepted\n"));
  EXPECT_TRUE(prints(reporting_to("$$ & cat $$; wait $!"), "accepted\n"));
  EXPECT_TRUE(prints(reporting_to("/dev/null"), ""));
}

TEST(Streams, LaterLinesStayForTheNextReader) {
  EXPECT_TRUE(prints(shell(spiral(), R"(cat | { "$0"; "$0"; cat; })", "0 0 0 0\r\n0 1 0 1\nrest\n"),
                     "1\n2\nrest\n"));
}

// The solver reads `path`, while `writer` stays open with only `typed` sent.
void expect_answer_while_open(int writer, const std::string& path, const std::string& typed) {
  ASSERT_EQ(write(writer, typed.data(), typed.size()), static_cast<ssize_t>(typed.size()));
  EXPECT_TRUE(prints(judge::run_on_file({paths::spiral_print}, path, {10}), "1 2\n"));
}

TEST(Streams, TheAnswerComesWhileThePipeIsOpen) {
  const Scratch scratch;
  const std::string path = scratch.folder() + "/pipe";
  ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
  const int writer = open(path.c_str(), O_RDWR);
  for (const char* typed : {"0 0 0 1\n", "0 0\n0 1\r", "0 0 0 1\x1A"}) {
    expect_answer_while_open(writer, path, typed);
  }
  close(writer);
}

struct Terminal : testing::Test {
  void SetUp() override {
    if (user < 0) GTEST_SKIP() << "no pseudo-terminal here";
    ASSERT_TRUE(grantpt(user) == 0 && unlockpt(user) == 0);
    path = ptsname(user);
    held_open = open(path.c_str(), O_RDWR | O_NOCTTY);
  }

  void TearDown() override {
    close(held_open);
    close(user);
  }

  int user = posix_openpt(O_RDWR | O_NOCTTY);  // the keyboard and the screen
  std::string path;
  int held_open = -1;  // so that what is typed or shown is kept
};

TEST_F(Terminal, TheAnswerComesOnEnter) { expect_answer_while_open(user, path, "0 0 0 1\r"); }

TEST_F(Terminal, AReportIsShownWithNothingTyped) {
  Scratch scratch;
  const Outcome outcome =
      spiral()({"--check", scratch.write("in", "0 0 0 0"), "-", "-", path}, "1");
  ASSERT_TRUE(says(spiral(), outcome, 0, "accepted"));
  std::string shown(8, ' ');
  ASSERT_GT(read(user, shown.data(), shown.size()), 0);
  EXPECT_EQ(shown, "accepted");
}

}  // namespace
