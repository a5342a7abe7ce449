// Runs a program within limits of time and output.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

using Command = std::vector<std::string>;  // UTF-8

struct Outcome {
  static constexpr std::size_t max_out = std::size_t{16} << 20;
  static constexpr std::size_t max_err = std::size_t{16} << 10;

  int exit_code = -1;  // -1 unless the program ended by itself
  std::string fault;   // why not exit code 0, for people
  std::string out;     // the program is stopped once this passes max_out
  std::string err;     // the rest is dropped once this passes max_err
};

inline constexpr double generous_seconds = 60;

// Whatever the program started is stopped with it. Throws if it cannot be started.
Outcome run_on_file(const Command& command, const std::string& stdin_path,
                    double seconds = generous_seconds);

Outcome run(const Command& command, const std::string& stdin_bytes = "");
