#include "judge/process.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <thread>

#include "judge/scratch.hpp"

#ifdef _WIN32
#include "judge/child_windows.hpp"
#else
#include "judge/child_posix.hpp"
#endif

namespace judge {

Outcome run_on_file(const Command& command, const std::string& stdin_path, Limits limits) {
  using Clock = std::chrono::steady_clock;
  constexpr double seconds_between_looks = 0.01;  // memory grows by some tens of MB in that time
  Child child(command, stdin_path);
  const auto start = Clock::now();
  Outcome outcome;
  for (double last_look = 0;;) {
    // Asked before reading, so that empty pipes after an ending mean that all has been read.
    const std::optional<int> status = child.status();
    const bool printed = child.read_out(outcome.out);
    const bool complained = child.read_err(outcome.err);
    outcome.err.erase(0, outcome.err.size() - std::min(outcome.err.size(), Outcome::max_err));
    outcome.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    if (status || outcome.seconds > last_look + seconds_between_looks) {
      outcome.peak_megabytes = std::max(outcome.peak_megabytes, child.resident_bytes() / (1 << 20));
      last_look = outcome.seconds;
    }

    if (outcome.seconds > limits.seconds) outcome.excess = Excess::time;
    if (outcome.peak_megabytes > limits.megabytes) outcome.excess = Excess::memory;
    if (outcome.out.size() > Outcome::max_out) outcome.excess = Excess::output;
    if (outcome.excess != Excess::none) return outcome;
    if (printed || complained) continue;
    if (status) {
      outcome.exit_code = Child::exit_code(*status);
      outcome.ending = Child::describe(*status);
      return outcome;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

Outcome run(const Command& command, const std::string& stdin_bytes, Limits limits) {
  Scratch scratch;
  return run_on_file(command, scratch.write("stdin", stdin_bytes), limits);
}

// Narrow arguments on Windows are in the code page, which a path converts from.
Command utf8_arguments(int argc, char** argv) {
  Command words;
  for (int i = 1; i < argc; ++i) words.push_back(std::filesystem::path(argv[i]).u8string());
  return words;
}

#ifdef _WIN32
void set_environment(const std::string& name, const std::string& value) {
  SetEnvironmentVariableA(name.c_str(), value.c_str());
}

bool stderr_is_terminal() { return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_CHAR; }
#else
void set_environment(const std::string& name, const std::string& value) {
  setenv(name.c_str(), value.c_str(), 1);
}

bool stderr_is_terminal() { return isatty(STDERR_FILENO) == 1; }
#endif

}  // namespace judge
