// A rectangle of cells, corners included, and our own limits on it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/failure.hpp"
#include "gridcell/number.hpp"

namespace gridcell::cli {

struct Cell {
  std::int64_t row;
  std::int64_t col;
};

template <class Integer>
std::string pair_text(Integer row, Integer col) {
  return '(' + std::to_string(row) + ", " + std::to_string(col) + ')';
}

// last - first for first <= last. Unsigned, because it can reach 2^64 - 1.
constexpr std::uint64_t span(std::int64_t first, std::int64_t last) {
  return static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
}

inline constexpr std::int64_t max_cells = 1'000'000'000'000;

// Holds 1 to max_cells cells. Loops count offsets from the top left, because a loop up to the last
// coordinate would overflow at the largest integer.
struct Window {
  std::int64_t top;
  std::int64_t left;
  std::int64_t bottom;
  std::int64_t right;

  [[nodiscard]] constexpr std::int64_t rows() const { return bottom - top + 1; }
  [[nodiscard]] constexpr std::int64_t cols() const { return right - left + 1; }
  [[nodiscard]] constexpr std::int64_t cells() const { return rows() * cols(); }
};

inline void require_at_least(std::string_view name, std::int64_t value, std::int64_t least) {
  if (value < least) refuse(name, "at least " + std::to_string(least), std::to_string(value));
}

// Requires top <= bottom and left <= right.
inline Window checked_window(std::int64_t top, std::int64_t left, std::int64_t bottom,
                             std::int64_t right) {
  using detail::Wide;  // the count can reach 2^128
  const Number cells{(Wide{span(top, bottom)} + Wide{1}) * (Wide{span(left, right)} + Wide{1})};
  if (cells > max_cells) refuse("window", "at most 10^12 cells", to_string(cells));
  return {top, left, bottom, right};
}

}  // namespace gridcell::cli
