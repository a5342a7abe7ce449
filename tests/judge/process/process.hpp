// Runs a program within limits of time, memory and output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <system_error>
#include <vector>

namespace judge {

using Command = std::vector<std::string>;  // UTF-8

// The defaults are generous, for runs that are not being judged.
struct Limits {
  double seconds = 60;      // on the clock
  double megabytes = 2048;  // resident, of 2^20 bytes
};

// Where these differ from our own.
struct Surroundings {
  std::string folder;
  std::map<std::string, std::string> variables;  // an empty value removes one
  int stack_megabytes = 0;                       // at least, where the system allows it
  bool files_are_output = false;  // bounded as stdout is; new ones in `folder` are then removed
};

enum class Excess : std::uint8_t { none, time, memory, output };

struct Outcome {
  static constexpr std::size_t max_out = std::size_t{16} << 20;
  static constexpr std::size_t max_err = std::size_t{128} << 10;

  Excess excess = Excess::none;  // the limit that it went over
  int exit_code = -1;            // -1 unless the program ended by itself
  std::string ending = "stopped";
  std::string out;  // the program is stopped once this passes max_out
  std::string err;  // its middle is dropped once it passes max_err
  double seconds = 0;
  double processor_seconds = 0;
  double peak_megabytes = 0;  // 0 if unknown, as on a Mac for a program that was stopped
};

struct CannotStart : std::system_error {
  CannotStart(std::error_code reason, const std::string& program)
      : std::system_error(reason, "cannot start " + program) {}
};

// Whatever the program started is stopped with it. Throws CannotStart.
Outcome run_on_file(const Command& command, const std::string& stdin_path, Limits limits = {},
                    const Surroundings& surroundings = {});

Outcome run(const Command& command, const std::string& stdin_bytes = "", Limits limits = {},
            const Surroundings& surroundings = {});

// Those after the program's own name.
Command utf8_arguments(int argc, char** argv);

bool stderr_is_terminal();

}  // namespace judge
