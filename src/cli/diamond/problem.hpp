// Baekjoon 1262 for the judge tools: its limits, its weak spots and its explanation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/diamond/solver.hpp"
#include "cli/judge/problem.hpp"
#include "gridcell/diamond.hpp"

namespace gridcell::cli {

inline constexpr JudgeLimits diamond_limits{/*max_n=*/20'000, /*coordinate=*/{0, 20'000},
                                            /*max_rows=*/20'001, /*max_cols=*/20'001,
                                            /*max_cells=*/40'000};

// A cell of any tile: its centre, its corner, or on the diamond's edge or a wrap from z to a.
inline Landmark diamond_landmark(Random& random) {
  const std::int64_t most = diamond_limits.max_n;
  const std::int64_t n =
      random.one_of({random.between(1, 5), random.between(25, 60), random.between(1, most), most});
  const std::int64_t centre = n - 1;
  const std::int64_t wrap = 26 * random.size(1 + centre / 26);
  const auto distance = random.one_of<std::int64_t>({0, 2 * centre, centre, n, wrap, wrap, wrap});
  const auto height = random.one_of<std::int64_t>({0, distance / 2, random.between(0, distance)});
  const auto place = [&](std::int64_t offset) {
    const std::int64_t side = 2 * n - 1;
    const std::int64_t tile = random.size(1 + diamond_limits.coordinate.high / side) - 1;
    const bool fits_after = tile * side + centre + offset <= diamond_limits.coordinate.high;
    return tile * side + centre + random.one_of({-offset, fits_after ? offset : -offset});
  };
  return {n, {place(height), place(distance - height)}};
}

inline constexpr Form diamond_cell_form{3, {"N", "ROW", "COL"}};

inline std::string explain_diamond(const Numbers& numbers) {
  using std::to_string;
  const std::int64_t n = checked_size(diamond_cell_form, numbers);
  const std::uint64_t row = detail::place_in_tile(n, numbers[1]);
  const std::uint64_t col = detail::place_in_tile(n, numbers[2]);
  const std::uint64_t vertical = detail::distance_from_centre(n, row);
  const std::uint64_t horizontal = detail::distance_from_centre(n, col);
  const std::uint64_t distance = vertical + horizontal;
  const char symbol = detail::symbol_at_distance(n, distance);
  const std::string reason = symbol == '.'
                                 ? "That is not below N"
                                 : "That is below N, and mod 26 it is " + to_string(symbol - 'a');
  return "Tiles have side 2N - 1 = " + to_string(detail::tile_side(n)) + ", so " +
         pair_text(numbers[1], numbers[2]) + " is at " + pair_text(row, col) + " in its tile.\n" +
         "Its distance from the centre " + pair_text(n - 1, n - 1) + " is " + to_string(vertical) +
         " + " + to_string(horizontal) + " = " + to_string(distance) + ".\n" +  //
         reason + ", so the cell is '" + symbol + "'.\n";
}

inline constexpr Problem diamond_problem{
    diamond_solver,
    "Prints rows R1 to R2 and columns C1 to C2 of a floor tiled with diamonds of\n"
    "N letters, N >= 1 (Baekjoon 1262). The first tile starts at row 0, column 0.\n"
    "\n"
    "  $ echo 3 1 0 2 6 | alphabet-diamond\n"
    "  .cbc..c\n"
    "  cbabccb\n",
    diamond_limits,
    /*spaced=*/false,
    [](const Window&) { return std::size_t{1}; },
    [](std::int64_t n, Cell cell) { return std::string{diamond_cell(n, cell.row, cell.col)}; },
    diamond_landmark,
    diamond_cell_form,
    explain_diamond,
};

}  // namespace gridcell::cli
