// A child process whose stdout and stderr are read without waiting.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <cstring>
#include <list>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/process/interrupts.hpp"
#include "judge/process/pipe_posix.hpp"
#include "judge/process/process.hpp"
#include "judge/process/process_tree.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace judge {

// A child can only inherit a limit, so our own is kept between `least` and `most` while this lives.
class InheritedLimit {
 public:
  using Resource = decltype(RLIMIT_STACK);

  InheritedLimit(Resource resource, rlim_t least, rlim_t most) : resource_(resource) {
    getrlimit(resource_, &own_);
    rlimit changed = own_;
    changed.rlim_cur = std::min(std::clamp(own_.rlim_cur, least, most), own_.rlim_max);
    setrlimit(resource_, &changed);
  }
  InheritedLimit(const InheritedLimit&) = delete;
  InheritedLimit& operator=(const InheritedLimit&) = delete;
  ~InheritedLimit() { setrlimit(resource_, &own_); }

 private:
  Resource resource_;
  rlimit own_{};
};

class Child {
 public:
  Child(const Command& command, const std::string& stdin_path, const Surroundings& surroundings) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans stay our descendants, to be measured and stopped
#endif
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));  // if it is ignored, no ending can be seen

    const rlim_t stack = static_cast<rlim_t>(surroundings.stack_megabytes) << 20;
    std::list<InheritedLimit> limits;
    limits.emplace_back(RLIMIT_STACK, stack, RLIM_INFINITY);
    if (surroundings.files_are_output) {
      limits.emplace_back(RLIMIT_FSIZE, 0, Outcome::max_out + 1);
      limits.emplace_back(RLIMIT_CORE, 0, 0);  // or a crash would count as output
    }
    const int error = spawn(command, stdin_path, surroundings.folder);
    if (error != 0) throw CannotStart({error, std::generic_category()}, command[0]);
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
  // Returns an errno value.
  int spawn(Command command, const std::string& stdin_path, const std::string& folder) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, stdin_path.c_str(), O_RDONLY | O_NOCTTY, 0);
    posix_spawn_file_actions_adddup2(&actions, out_.write_end(), 1);
    posix_spawn_file_actions_adddup2(&actions, err_.write_end(), 2);
    if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

    // A group of its own, to be stopped as one, and two signals as a shell would leave them.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    sigset_t defaults;
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    sigaddset(&defaults, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &defaults);

    std::vector<char*> argv;
    argv.reserve(command.size() + 1);
    for (std::string& word : command) argv.push_back(word.data());
    argv.push_back(nullptr);

    // Ctrl-Z waits until the group is known, or it would suspend us alone.
    sigset_t ctrl_z;
    sigemptyset(&ctrl_z);
    sigaddset(&ctrl_z, SIGTSTP);
    sigset_t own_mask;
    sigprocmask(SIG_BLOCK, &ctrl_z, &own_mask);
    posix_spawnattr_setsigmask(&attributes, &own_mask);
    const int error = posix_spawnp(&pid_, argv[0], &actions, &attributes, argv.data(), environ);
    if (error == 0) running_group = pid_;
    sigprocmask(SIG_SETMASK, &own_mask, nullptr);

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
  }

  // Ctrl-Z does not reach another group.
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

  SignalHandler on_suspend_{SIGTSTP, suspend_together};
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
