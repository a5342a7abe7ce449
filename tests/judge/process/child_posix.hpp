// A child process whose stdout and stderr are read without waiting.
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <cstring>
#include <list>
#include <optional>
#include <set>
#include <string>

#include "judge/process/interrupts.hpp"
#include "judge/process/pipe_posix.hpp"
#include "judge/process/process.hpp"
#include "judge/process/process_tree.hpp"
#include "judge/process/spawn_posix.hpp"

namespace judge {

// While it lives, the signals wait to be delivered.
class BlockedSignals {
 public:
  explicit BlockedSignals(const sigset_t& signals) { sigprocmask(SIG_BLOCK, &signals, &previous_); }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals() { sigprocmask(SIG_SETMASK, &previous_, nullptr); }

 private:
  sigset_t previous_{};
};

class Child {
 public:
  Child(const Command& command, const std::string& stdin_path, const Surroundings& surroundings) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans stay our descendants, to be measured and stopped
#endif
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));  // if it is ignored, no ending can be seen

    for (const int signal : terminal_stops) on_stops_.emplace_back(signal, suspend_together);
    // Until the group is known, a stop would suspend us alone.
    const BlockedSignals stops(set_of_terminal_stops());
    pid_ = spawn(command, stdin_path, out_, err_, surroundings);
    running_group = pid_;
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { stop(); }

  // With all that it started.
  void stop() {
    if (status_) return;
    kill(pid_, SIGKILL);
    waitpid(pid_, &status_.emplace(), 0);
    stop_the_rest();
  }

  // With all that it started. Requires that it has been stopped.
  [[nodiscard]] double processor_seconds() const { return reaped_seconds() - earlier_seconds_; }

  // Each appends what is waiting, and returns whether there was any.
  bool read_out(std::string& text) { return out_.read_waiting(text); }
  bool read_err(std::string& text) { return err_.read_waiting(text); }

  // Empty while it runs.
  std::optional<int> status() {
    int status = 0;
    if (!status_ && wait4(pid_, &status, WNOHANG, &usage_) == pid_) {
      status_ = status;
      stop_the_rest();
    }
    return status_;
  }

  // While it runs, with all that it started. Afterwards, its peak, or 0 if that is unknown.
  [[nodiscard]] double resident_bytes() const {
#ifdef __APPLE__
    constexpr double maxrss_unit = 1;
#else
    constexpr double maxrss_unit = 1024;
#endif
    if (status_) {
      // Linux starts a child's peak at ours. That is harmless only while we are small.
      constexpr double little = 8 << 20;
      const double peak = static_cast<double>(usage_.ru_maxrss) * maxrss_unit;
      return peak < little || peak > own_peak_bytes() + little ? peak : 0;
    }
    double bytes = 0;
    for (const Process& process : descendants(strangers_)) bytes += process.resident_bytes;
    return bytes;
  }

  [[nodiscard]] bool overfilled_a_file() const {
    return status_ && WIFSIGNALED(*status_) && WTERMSIG(*status_) == SIGXFSZ;
  }

  static int exit_code(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : -1; }

  static std::string describe(int status) {
    if (WIFEXITED(status)) return "exit code " + std::to_string(WEXITSTATUS(status));
    return "signal " + std::to_string(WTERMSIG(status)) + " (" + strsignal(WTERMSIG(status)) + ")";
  }

 private:
  // A terminal's stop does not reach another group.
  static void suspend_together(int) {
    if (running_group != 0) kill(-running_group, SIGSTOP);
    static_cast<void>(std::raise(SIGSTOP));
    if (running_group != 0) kill(-running_group, SIGCONT);
  }

  // The processor time of every process that we have waited for.
  static double reaped_seconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](timeval time) {
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
  }

  static bool has_children() {
    siginfo_t unused{};
    return waitid(P_ALL, 0, &unused, WEXITED | WNOHANG | WNOWAIT) == 0;
  }

  // Its group, and then any process that left the group.
  void stop_the_rest() const {
    kill(-pid_, SIGKILL);
    running_group = 0;
    for (bool stopped = true; stopped && has_children();) {
      stopped = false;
      for (const Process& process : descendants(strangers_)) {
        if (kill(process.pid, SIGKILL) == 0 && waitpid(process.pid, nullptr, 0) > 0) stopped = true;
      }
    }
  }

  static inline volatile std::sig_atomic_t running_group = 0;

  std::list<SignalHandler> on_stops_;
  double earlier_seconds_ = reaped_seconds();
  Pipe out_;
  Pipe err_;
  // Some may be our children: a shell can hand us its own, as for `> >(tee log)`.
  std::set<pid_t> strangers_ = all_pids();
  pid_t pid_ = 0;
  rusage usage_{};
  std::optional<int> status_;
};

}  // namespace judge
