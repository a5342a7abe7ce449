// The number spiral. 1 is at (0, 0), 2 at (0, 1), and the count goes on counter-clockwise.
//
//   17 16 15 14 13    A cell lies on ring k = max(|row|, |col|). The rings inside it fill a square
//   18  5  4  3 12    of (2k - 1)^2 cells. Ring k adds four sides of 2k cells: right, top, left
//   19  6  1  2 11    and bottom. So side s, counted from 1, ends in a corner that holds
//   20  7  8  9 10    (2k - 1)^2 + 2ks, and a cell is that corner less its steps back from it.
//   21 22 23 24 25
//
// Side 2 ends in the top-left corner, (2k - 1)^2 + 4k = 4k^2 + 1, so the shorter formula
// 4k^2 + 1 +- (2k + row + col) is the same count, made from that one corner for the whole ring.
#pragma once

#include <algorithm>
#include <cstdint>

#include "gridcell/number.hpp"

namespace gridcell {
namespace detail {

enum class Side : std::uint8_t { right = 1, top, left, bottom };

struct RingPlace {
  std::uint64_t ring;  // at most 2^63
  Side side;
  std::uint64_t steps_back;  // under 2 * ring, so it fits
};

// |x|, for the smallest integer too.
constexpr std::uint64_t magnitude(std::int64_t x) {
  return x < 0 ? 0 - static_cast<std::uint64_t>(x) : static_cast<std::uint64_t>(x);
}

// A corner belongs to the side that it ends, and the centre is the bottom of ring 0.
constexpr RingPlace place_on_ring(std::int64_t row, std::int64_t col) {
  const std::uint64_t ring = (std::max)(magnitude(row), magnitude(col));  // windows.h has a max
  // These wrap when negative; the sums below wrap back, because their true values fit.
  const auto down = static_cast<std::uint64_t>(row);
  const auto across = static_cast<std::uint64_t>(col);
  if (row < col) {
    return col > 0 && across == ring ? RingPlace{ring, Side::right, ring + down}
                                     : RingPlace{ring, Side::top, ring + across};
  }
  if (row == col) return {ring, row < 0 ? Side::top : Side::bottom, 0};
  return col < 0 && magnitude(col) == ring ? RingPlace{ring, Side::left, ring - down}
                                           : RingPlace{ring, Side::bottom, ring - across};
}

// Wide wraps, so on ring 0 the square is (-1)^2 = 1.
constexpr Wide value_at(const RingPlace& place) {
  const Wide ring{place.ring};
  const Wide side_length = ring + ring;
  const Wide inner_side = side_length - Wide{1};
  const Wide sides{static_cast<int>(place.side)};
  return inner_side * inner_side + side_length * sides - Wide{place.steps_back};
}

}  // namespace detail

// The number at (row, col), from 1 to 2^128 + 2^64. Any row and col will do. O(1).
[[nodiscard]] constexpr Number spiral_cell(std::int64_t row, std::int64_t col) {
  return Number{detail::value_at(detail::place_on_ring(row, col))};
}

}  // namespace gridcell
