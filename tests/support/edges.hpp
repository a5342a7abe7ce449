// Seeded coordinates and lengths that favour the places where arithmetic goes wrong.
#pragma once

#include <cstdint>
#include <limits>
#include <random>

inline constexpr std::int64_t int64_min = std::numeric_limits<std::int64_t>::min();
inline constexpr std::int64_t int64_max = std::numeric_limits<std::int64_t>::max();

class Edges {
 public:
  explicit Edges(std::uint64_t seed) : engine_(seed) {}

  // From 0 to bound - 1.
  std::int64_t below(std::int64_t bound) {
    return static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(bound));
  }

  // Not negative: of any bit length, or just under a power of two.
  std::int64_t magnitude() {
    const std::int64_t ceiling = int64_max >> (below(4) == 0 ? 0 : below(63));
    return ceiling - below(below(2) == 0 || ceiling < 4 ? ceiling : 4);
  }

  std::int64_t coordinate() {
    const std::int64_t value = magnitude();
    return below(2) == 0 ? value : -value - 1;
  }

 private:
  std::mt19937_64 engine_;
};
