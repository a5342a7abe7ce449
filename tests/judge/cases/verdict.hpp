// The verdicts, and their names.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace judge {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  presentation_error,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
};

constexpr const char* name_of(Verdict verdict) {
  constexpr std::array names{"accepted",     "wrong answer", "presentation error", "time limit",
                             "memory limit", "output limit", "runtime error",      "compile error"};
  return names[static_cast<std::size_t>(verdict)];
}

}  // namespace judge
