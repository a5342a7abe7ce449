// What Baekjoon could give as input.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "cli/failure.hpp"

namespace gridcell::problem {

struct Range {
  std::int64_t low;
  std::int64_t high;

  [[nodiscard]] constexpr std::int64_t nearest(std::int64_t x) const {
    return std::clamp(x, low, high);
  }
};

struct BaekjoonLimits {
  Range coordinate;
  std::int64_t max_rows;
  std::int64_t max_cols;
  std::int64_t max_cells;

  // These require the earlier numbers to be within the limits.
  [[nodiscard]] constexpr Range bottom(std::int64_t top) const {
    return {top, std::min(coordinate.high, top + max_rows - 1)};
  }
  [[nodiscard]] constexpr Range right(std::int64_t left, std::int64_t rows) const {
    const std::int64_t cols = std::min(max_cols, max_cells / rows);
    return {left, std::min(coordinate.high, left + cols - 1)};
  }
};

inline void require_within(std::string_view name, std::int64_t value, Range range) {
  if (value >= range.low && value <= range.high) return;
  cli::refuse(name,
              std::to_string(range.low) + " to " + std::to_string(range.high) + " on Baekjoon",
              std::to_string(value));
}

// A query as Baekjoon wrote it.
inline std::string line_of(std::initializer_list<std::int64_t> numbers) {
  std::string line;
  for (const std::int64_t number : numbers) line += std::to_string(number) + ' ';
  line.back() = '\n';
  return line;
}

}  // namespace gridcell::problem
