// A child process whose stdout and stderr are read without waiting.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

class Child {
 public:
  Child(std::vector<std::string> command, const std::string& stdin_path) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, stdin_path.c_str(), O_RDONLY | O_NOCTTY, 0);
    posix_spawn_file_actions_adddup2(&actions, out_.write_end(), 1);
    posix_spawn_file_actions_adddup2(&actions, err_.write_end(), 2);

    // A group of its own, to be stopped as one, and SIGPIPE as a shell would leave it.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    sigset_t defaults;
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &defaults);

    std::vector<char*> argv;
    argv.reserve(command.size() + 1);
    for (std::string& word : command) argv.push_back(word.data());
    argv.push_back(nullptr);
    const int error = posix_spawnp(&pid_, argv[0], &actions, &attributes, argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
      throw std::runtime_error("cannot start " + command[0] + ": " + std::strerror(error));
    }

    // Ctrl-C does not reach another group, and would leave an endless program running.
    running_group = pid_;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      static_cast<void>(std::signal(signal, [](int caught) {
        if (running_group != 0) kill(-running_group, SIGKILL);
        _exit(128 + caught);
      }));
    }
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    kill(-pid_, SIGKILL);
    running_group = 0;
    if (!status_) waitpid(pid_, nullptr, 0);
  }

  std::string read_out() { return out_.read_waiting(); }
  std::string read_err() { return err_.read_waiting(); }

  // Empty while it runs.
  std::optional<int> status() {
    int status = 0;
    if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) status_ = status;
    return status_;
  }

  static int exit_code(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : -1; }

  static std::string describe(int status) {
    if (WIFEXITED(status)) return "exit code " + std::to_string(WEXITSTATUS(status));
    return "signal " + std::to_string(WTERMSIG(status)) + " (" + strsignal(WTERMSIG(status)) + ")";
  }

 private:
  class Pipe {
   public:
    Pipe() {
      if (pipe(ends_.data()) != 0) throw std::runtime_error("cannot open a pipe");
      for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
      fcntl(ends_[0], F_SETFL, O_NONBLOCK);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
      for (const int end : ends_) close(end);
    }

    [[nodiscard]] int write_end() const { return ends_[1]; }

    std::string read_waiting() {
      std::string bytes(std::size_t{1} << 16, '\0');
      const ssize_t size = read(ends_[0], bytes.data(), bytes.size());
      bytes.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
      return bytes;
    }

   private:
    std::array<int, 2> ends_{};
  };

  static inline volatile std::sig_atomic_t running_group = 0;

  Pipe out_;
  Pipe err_;
  pid_t pid_ = 0;
  std::optional<int> status_;
};
