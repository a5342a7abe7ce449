// Random choices that are the same on every platform. The standard fixes mt19937_64, but neither
// its distributions nor the order of a call's arguments, so callers draw once per statement.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <random>

#include "cli/window.hpp"

namespace gridcell::cli {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // Requires 0 <= high - low < 2^63. The bias of the modulus does no harm here.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % (span(low, high) + 1));
  }

  // Braces, unlike arguments, are evaluated in order, so the choices may themselves be draws.
  template <class Choice>
  Choice one_of(std::initializer_list<Choice> choices) {
    return choices.begin()[between(0, static_cast<std::int64_t>(choices.size()) - 1)];
  }

  // From 1 to `most`: usually small, and sometimes `most` itself.
  std::int64_t size(std::int64_t most) {
    return std::min(most, one_of({between(1, 2), between(1, 2), between(1, 2), between(1, 5),
                                  between(1, 5), between(1, 60), between(1, most), most}));
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace gridcell::cli
