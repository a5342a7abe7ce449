// Runs programs, and measures their output, time and memory. Linux only.
#pragma once

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace bench {

using Command = std::vector<std::string>;

inline void require(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error(what);
}

inline std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  require(pipe2(ends.data(), O_CLOEXEC) == 0, "cannot open a pipe");
  return ends;
}

// Starts the command with `input` waiting in a pipe. Closes `output`.
inline pid_t start(Command command, const std::string& input, int output) {
  const auto [read_end, write_end] = open_pipe();
  const std::string line = input + '\n';
  require(write(write_end, line.data(), line.size()) > 0, "cannot write the query");
  close(write_end);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, read_end, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  std::vector<char*> argv;
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  pid_t child = 0;
  require(posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ) == 0,
          "cannot start " + command[0]);
  posix_spawn_file_actions_destroy(&actions);
  close(read_end);
  close(output);
  return child;
}

inline void finish(pid_t child) {
  int status = 0;
  require(waitpid(child, &status, 0) == child && status == 0, "a program failed");
}

inline void run_to_null(const Command& command, const std::string& input) {
  finish(start(command, input, open("/dev/null", O_WRONLY | O_CLOEXEC)));
}

// Calls after_read(child) for each block, and returns the size of the output.
template <class AfterRead>
std::size_t read_through_pipe(const Command& command, const std::string& input,
                              AfterRead after_read) {
  static std::array<char, 1 << 16> block;
  const auto [read_end, write_end] = open_pipe();
  const pid_t child = start(command, input, write_end);
  std::size_t total = 0;
  for (;;) {
    const ssize_t size = read(read_end, block.data(), block.size());
    if (size <= 0) break;
    total += static_cast<std::size_t>(size);
    after_read(child);
  }
  close(read_end);
  finish(child);
  return total;
}

inline std::size_t run_to_pipe(const Command& command, const std::string& input) {
  return read_through_pipe(command, input, [](pid_t) {});
}

// Read while the program runs, because the peak that wait4 gives starts from our own.
// Requires more output than a pipe holds.
inline double peak_bytes(const Command& command, const std::string& input) {
  double peak_kib = 0;
  read_through_pipe(command, input, [&](pid_t child) {
    std::ifstream status("/proc/" + std::to_string(child) + "/status");
    for (std::string word; status >> word;) {
      if (word == "VmHWM:") status >> peak_kib;
    }
  });
  return peak_kib * 1024;
}

// The size of the output, which must be the same bytes from both commands.
inline std::size_t compare_outputs(const std::array<Command, 2>& commands,
                                   const std::string& input) {
  std::array<pid_t, 2> children{};
  std::array<std::FILE*, 2> streams{};
  for (std::size_t i = 0; i < 2; ++i) {
    const auto [read_end, write_end] = open_pipe();
    children[i] = start(commands[i], input, write_end);
    streams[i] = fdopen(read_end, "rb");
  }
  const auto next_block = [&](std::size_t i) {
    std::string block(1 << 16, '\0');
    block.resize(std::fread(block.data(), 1, block.size(), streams[i]));
    return block;
  };
  std::size_t size = 0;
  for (;;) {
    const std::string block = next_block(0);
    require(block == next_block(1), "the outputs differ for " + input);
    if (block.empty()) break;
    size += block.size();
  }
  for (std::size_t i = 0; i < 2; ++i) {
    require(std::fclose(streams[i]) == 0, "cannot close a pipe");
    finish(children[i]);
  }
  return size;
}

inline double seconds(const std::function<void()>& action) {
  const auto begin = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count();
}

// The median of time(a) / time(b). They take turns, so that drift affects both.
inline double ratio(std::size_t rounds, const std::function<void()>& a,
                    const std::function<void()>& b) {
  std::vector<double> ratios(rounds);
  for (double& one : ratios) {
    one = seconds(a);
    one /= seconds(b);
  }
  std::sort(ratios.begin(), ratios.end());
  return ratios[rounds / 2];
}

// Children inherit this, so a writer and its reader share the core.
inline void pin_to_one_core() {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &cores);
  require(sched_setaffinity(0, sizeof cores, &cores) == 0, "cannot pin to one core");
}

}  // namespace bench
