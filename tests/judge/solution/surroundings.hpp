// What every run of a solution gets: its stack, and no colours.
#pragma once

#include <algorithm>

#include "judge/process/process.hpp"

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
  return surroundings;
}

}  // namespace judge
