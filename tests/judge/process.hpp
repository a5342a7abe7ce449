// Runs a program within limits of time, memory and output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace judge {

using Command = std::vector<std::string>;  // UTF-8

// The defaults are generous, for tests that are not about limits.
struct Limits {
  double seconds = 60;      // on the clock
  double megabytes = 2048;  // resident, of 2^20 bytes
};

enum class Excess : std::uint8_t { none, time, memory, output };

struct Outcome {
  static constexpr std::size_t max_out = std::size_t{16} << 20;
  static constexpr std::size_t max_err = std::size_t{16} << 10;

  Excess excess = Excess::none;  // the limit that it went over
  int exit_code = -1;            // -1 unless the program ended by itself
  std::string ending = "stopped";
  std::string out;  // the program is stopped once this passes max_out
  std::string err;  // only the last max_err bytes
  double seconds = 0;
  double peak_megabytes = 0;
};

// Whatever the program started is stopped with it. Throws if it cannot be started.
Outcome run_on_file(const Command& command, const std::string& stdin_path, Limits limits = {});

Outcome run(const Command& command, const std::string& stdin_bytes = "", Limits limits = {});

// Those after the program's own name.
Command utf8_arguments(int argc, char** argv);

// For this program and those that it starts.
void set_environment(const std::string& name, const std::string& value);

bool stderr_is_terminal();

}  // namespace judge
