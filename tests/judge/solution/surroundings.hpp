// What every run of a solution gets: its stack, and its variables.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "judge/process/process.hpp"
#include "judge/solution/jvm.hpp"

namespace judge {

// These variables would colour Python's tracebacks, and even the numbers that Node prints.
inline Surroundings without_colour() {
  return {"", {{"FORCE_COLOR", ""}, {"CLICOLOR_FORCE", ""}, {"PYTHON_COLORS", ""}}};
}

inline Surroundings surroundings_for(Limits limits) {
  Surroundings surroundings = without_colour();
  // A little over the limit, so that an endless recursion passes that before it crashes.
  constexpr double spare_megabytes = 8;
  constexpr double max_stack_megabytes = 1024;
  surroundings.stack_megabytes =
      static_cast<int>(std::min(limits.megabytes + spare_megabytes, max_stack_megabytes));
  size_jvm(surroundings, limits.megabytes);
  return surroundings;
}

// Baekjoon's size, if that fits: Node reports a full stack only if it reaches its own limit before
// the real one. macOS allows 65,520 KiB, and on Windows the size is fixed when Node is linked.
// `release` is as "win32v20.1.0".
inline std::uint64_t node_stack_kilobytes(const Surroundings& surroundings,
                                          const std::string& release) {
  constexpr std::uint64_t on_baekjoon = 65'536;
  constexpr std::uint64_t spare = 512;  // for the arguments, the variables and Node's own frames
  const std::uint64_t asked = static_cast<std::uint64_t>(surroundings.stack_megabytes) << 10;
  std::uint64_t real = std::min(asked, hard_stack_kilobytes().value_or(asked));
  if (const std::string windows = "win32v"; starts_with(release, windows)) {
    real = std::strtol(&release[windows.size()], nullptr, 10) < 19 ? 1024 : 8192;
  }
  return std::min(on_baekjoon, real - std::min(spare, real / 8));
}

}  // namespace judge
