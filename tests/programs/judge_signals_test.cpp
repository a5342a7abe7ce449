// The judge command under signals, where it must act as other Unix commands do. POSIX only.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "judge/process/process_tree.hpp"
#include "support/solvers.hpp"

namespace {

namespace fs = std::filesystem;

template <class Condition>
bool eventually(const Condition& holds) {
  for (int i = 0; i < 6000 && !holds(); ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return holds();
}

// The solution says that it has started, and answers once the file `go` is there.
class Signals : public testing::Test {
 protected:
  static constexpr const char* solution =
      R"(echo $$ >new; mv new pid; until [ -e go ]; do sleep 0.01; done; exec "$0")";

  // `ignored` is a signal that the judge inherits as ignored.
  void start(int ignored = 0, const char* seconds = "60") {
    fs::create_directory(folder / "tmp");
    judge_pid = fork();
    if (judge_pid == 0) become_the_judge(ignored, seconds);
    ASSERT_TRUE(eventually([&] { return fs::exists(folder / "pid"); }));
    solution_pid = std::stoi(read_file(folder / "pid"));
  }

  [[noreturn]] void become_the_judge(int ignored, const char* seconds) const {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP, SIGCHLD}) {
      static_cast<void>(std::signal(signal, signal == ignored ? SIG_IGN : SIG_DFL));
    }
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    fs::current_path(folder);
    setenv("TMPDIR", "tmp", 1);
    dup2(creat("report", 0600), STDOUT_FILENO);
    execl(paths::judge, "judge", "spiral-print", "--time", seconds, "--seeds", "0", "sh", "-c",
          solution, paths::spiral_print, nullptr);
    _exit(127);
  }

  // Waits for the judge to end or to be suspended.
  [[nodiscard]] int next_status() const {
    int status = -1;
    const auto changed = [&] {
      return status != -1 || waitpid(judge_pid, &status, WNOHANG | WUNTRACED) > 0;
    };
    if (!eventually(changed)) kill(judge_pid, SIGKILL);
    return status;
  }

  void expect_acceptance() {
    scratch.write("go", "");
    EXPECT_EQ(next_status(), 0) << read_file(folder / "report");
  }

  Scratch scratch;
  fs::path folder = fs::u8path(scratch.folder());
  pid_t judge_pid = 0;
  pid_t solution_pid = 0;
};

TEST_F(Signals, AnInterruptStopsTheSolutionCleansUpAndKillsTheJudge) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    fs::remove(folder / "pid");
    ASSERT_NO_FATAL_FAILURE(start());
    EXPECT_FALSE(fs::is_empty(folder / "tmp"));
    kill(judge_pid, signal);
    const int status = next_status();
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == signal) << signal << ": " << status;
    EXPECT_NE(kill(solution_pid, SIGKILL), 0) << "the solution outlived signal " << signal;
    EXPECT_TRUE(fs::is_empty(folder / "tmp")) << signal;
  }
}

TEST_F(Signals, NohupProtectsTheJudge) {
  ASSERT_NO_FATAL_FAILURE(start(SIGHUP));
  kill(judge_pid, SIGHUP);
  expect_acceptance();
}

TEST_F(Signals, AnIgnoredSigchldDoesNoHarm) {
  ASSERT_NO_FATAL_FAILURE(start(SIGCHLD));
  expect_acceptance();
}

#ifdef __linux__
TEST_F(Signals, CtrlZSuspendsTheSolutionAndItsClock) {
  ASSERT_NO_FATAL_FAILURE(start(0, "2"));
  kill(judge_pid, SIGTSTP);
  ASSERT_TRUE(WIFSTOPPED(next_status()));
  std::this_thread::sleep_for(std::chrono::milliseconds(2100));
  // A shell that is stopped as it forks shows as D.
  const std::string state = read_file("/proc/" + std::to_string(solution_pid) + "/stat");
  EXPECT_TRUE(contains(state, ") T ") || contains(state, ") D ")) << state;
  kill(judge_pid, SIGCONT);
  expect_acceptance();
}

// Opening a FIFO waits for a writer, which holds the solution half started for as long as we like.
class StopWhileStarting : public Signals, public testing::WithParamInterface<int> {
 protected:
  void SetUp() override {
    ASSERT_EQ(mkfifo(fifo_.c_str(), 0600), 0);
    const std::set<pid_t> strangers = judge::all_pids();
    judge_pid = fork();
    if (judge_pid == 0) {
      static_cast<void>(std::signal(GetParam(), SIG_DFL));
      _exit(judge::run_on_file({"cat"}, fifo_, {60}, {}).exit_code);
    }
    ASSERT_TRUE(eventually([&] { return judge::descendants(strangers).size() == 2; }));
    solution_pid = judge::descendants(strangers)[1].pid;
  }

  void expect_both_to_stop_and_then_go_on() const {
    std::ofstream writer(fifo_);
    ASSERT_TRUE(WIFSTOPPED(next_status()));
    const std::string stat = "/proc/" + std::to_string(solution_pid) + "/stat";
    EXPECT_TRUE(eventually([&] { return contains(read_file(stat), ") T "); })) << read_file(stat);
    kill(judge_pid, SIGCONT);
    writer.close();
    EXPECT_EQ(next_status(), 0);
  }

 private:
  std::string fifo_ = (folder / "stdin").string();
};

TEST_P(StopWhileStarting, SuspendsTheSolutionToo) {
  kill(judge_pid, GetParam());
  expect_both_to_stop_and_then_go_on();
}

// The terminal signals our whole group, which the solution may not have left yet.
TEST_P(StopWhileStarting, MayReachTheSolutionItself) {
  kill(solution_pid, GetParam());
  kill(judge_pid, GetParam());
  expect_both_to_stop_and_then_go_on();
}

INSTANTIATE_TEST_SUITE_P(Signals, StopWhileStarting, testing::Values(SIGTSTP, SIGTTIN, SIGTTOU));
#endif

}  // namespace
