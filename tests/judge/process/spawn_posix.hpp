// Starts a program in a process group of its own, with its streams, folder and limits.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <list>
#include <string>
#include <system_error>
#include <vector>

#include "judge/process/pipe_posix.hpp"
#include "judge/process/process.hpp"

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

inline std::list<InheritedLimit> limits_to_inherit(const Surroundings& surroundings) {
  const rlim_t stack = static_cast<rlim_t>(surroundings.stack_megabytes) << 20;
  std::list<InheritedLimit> limits;
  limits.emplace_back(RLIMIT_STACK, stack, RLIM_INFINITY);
  if (surroundings.files_are_output) {
    limits.emplace_back(RLIMIT_FSIZE, 0, Outcome::max_out + 1);
    limits.emplace_back(RLIMIT_CORE, 0, 0);  // or a crash would count as output
  }
  return limits;
}

// What a terminal sends to suspend our whole group: on Ctrl-Z, or if a process in it, such as a
// pager, uses the terminal from the background.
inline constexpr std::array terminal_stops{SIGTSTP, SIGTTIN, SIGTTOU};

inline sigset_t set_of_terminal_stops() {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : terminal_stops) sigaddset(&set, signal);
  return set;
}

// A group of its own, to be stopped as one, and signals as a shell would leave them, but for the
// terminal's stops. One can reach the child before it leaves our group. Unless blocked, that would
// suspend it before exec, and posix_spawnp would wait for ever. Our SIGCONT discards it later.
inline void set_group_and_signals(posix_spawnattr_t& attributes) {
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  const sigset_t blocked = set_of_terminal_stops();
  posix_spawnattr_setsigmask(&attributes, &blocked);
  sigset_t defaults;
  sigemptyset(&defaults);
  sigaddset(&defaults, SIGPIPE);
  sigaddset(&defaults, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &defaults);
}

// Returns its process ID, which is also its group's. Throws CannotStart.
inline pid_t spawn(Command command, const std::string& stdin_path, const Pipe& out, const Pipe& err,
                   const Surroundings& surroundings) {
  const std::list<InheritedLimit> limits = limits_to_inherit(surroundings);
  const std::string& folder = surroundings.folder;

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, stdin_path.c_str(), O_RDONLY | O_NOCTTY, 0);
  posix_spawn_file_actions_adddup2(&actions, out.write_end(), 1);
  posix_spawn_file_actions_adddup2(&actions, err.write_end(), 2);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  set_group_and_signals(attributes);

  std::vector<char*> argv;
  argv.reserve(command.size() + 1);
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);

  pid_t pid = 0;
  const int error = posix_spawnp(&pid, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw CannotStart({error, std::generic_category()}, command[0]);
  return pid;
}

}  // namespace judge
