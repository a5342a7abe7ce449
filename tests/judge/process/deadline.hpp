// A span of time that several runs share.
#pragma once

#include <algorithm>
#include <chrono>

#include "judge/process/process.hpp"

namespace judge {

// Shrinking, the further runs and the debug build's runs get one each.
class Deadline {
 public:
  // With no more time than is left, which may be none.
  [[nodiscard]] Limits cut(Limits limits) const {
    return {std::min(limits.seconds, seconds_left()), limits.megabytes};
  }

  [[nodiscard]] bool has_passed() const { return seconds_left() <= 0; }

 private:
  static constexpr double seconds = 6;

  [[nodiscard]] double seconds_left() const {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    return seconds - spent.count();
  }

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace judge
