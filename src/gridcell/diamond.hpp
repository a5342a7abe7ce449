// The diamond floor. Square tiles of side 2n - 1 cover the plane, one of them starting at (0, 0).
//
//   ..c..    Let d be a cell's Manhattan distance from the centre of its tile, (n - 1, n - 1).
//   .cbc.    Cells of equal d form a diamond, and n diamonds fit in the tile. So the cell is
//   cbabc    letter d of the repeating alphabet if d < n, and a dot otherwise.
//   .cbc.
//   ..c..    (n = 3)
#pragma once

#include <cassert>
#include <cstdint>

namespace gridcell {
namespace detail {

// At most 2^64 - 3, which needs the unsigned type.
constexpr std::uint64_t tile_side(std::int64_t n) { return 2 * static_cast<std::uint64_t>(n) - 1; }

// The floored modulus. A negative x lies -(x + 1) cells before a tile's last cell; unlike -x,
// that cannot overflow.
constexpr std::uint64_t place_in_tile(std::int64_t n, std::int64_t x) {
  const std::uint64_t side = tile_side(n);
  return x >= 0 ? static_cast<std::uint64_t>(x) % side
                : side - 1 - static_cast<std::uint64_t>(-(x + 1)) % side;
}

// The distance along one axis. It is below n, so a sum of two fits.
constexpr std::uint64_t distance_from_centre(std::int64_t n, std::uint64_t place) {
  const auto centre = static_cast<std::uint64_t>(n - 1);
  return place < centre ? centre - place : place - centre;
}

constexpr char symbol_at_distance(std::int64_t n, std::uint64_t distance) {
  return distance < static_cast<std::uint64_t>(n) ? static_cast<char>('a' + distance % 26) : '.';
}

}  // namespace detail

// The letter or dot at (row, col). Requires n >= 1; any row and col will do. O(1).
[[nodiscard]] constexpr char diamond_cell(std::int64_t n, std::int64_t row, std::int64_t col) {
  assert(n >= 1);
  const std::uint64_t vertical = detail::distance_from_centre(n, detail::place_in_tile(n, row));
  const std::uint64_t horizontal = detail::distance_from_centre(n, detail::place_in_tile(n, col));
  return detail::symbol_at_distance(n, vertical + horizontal);
}

}  // namespace gridcell
