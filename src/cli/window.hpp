// A rectangle of cells, corners included.
#pragma once

#include <cstdint>

namespace gridcell::cli {

struct Cell {
  std::int64_t row;
  std::int64_t col;
};

// last - first for first <= last. Unsigned, because it can reach 2^64 - 1.
constexpr std::uint64_t span(std::int64_t first, std::int64_t last) {
  return static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
}

// Holds 1 to max_cells cells. Loops count offsets from the top left, because a loop up to the last
// coordinate would overflow at the largest integer.
struct Window {
  static constexpr std::int64_t max_cells = 1'000'000'000'000;

  std::int64_t top;
  std::int64_t left;
  std::int64_t bottom;
  std::int64_t right;

  [[nodiscard]] constexpr std::int64_t rows() const { return bottom - top + 1; }
  [[nodiscard]] constexpr std::int64_t cols() const { return right - left + 1; }
};

}  // namespace gridcell::cli
