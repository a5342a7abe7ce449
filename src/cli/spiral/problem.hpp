// Baekjoon 1022 for the judge tools: its limits, its weak spots and its explanation.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/judge/problem.hpp"
#include "cli/spiral/solver.hpp"
#include "gridcell/spiral.hpp"

namespace gridcell::cli {

inline constexpr JudgeLimits spiral_limits{/*max_n=*/1, /*coordinate=*/{-5'000, 5'000},
                                           /*max_rows=*/50, /*max_cols=*/5, /*max_cells=*/250};

// The cells of 10, 100, ..., 10^8.
inline constexpr std::array<Cell, 8> powers_of_ten{{{1, 2},
                                                    {-5, -4},
                                                    {-16, 9},
                                                    {-50, -49},
                                                    {-15, -158},
                                                    {-500, -499},
                                                    {174, -1581},
                                                    {-5000, -4999}}};

// A cell where the width changes, or just beside one; a ring's corner; or a cell near the centre.
inline Landmark spiral_landmark(Random& random) {
  const Cell power = powers_of_ten[static_cast<std::size_t>(random.between(0, 7))];
  const Cell beside{power.row + random.between(-1, 1), power.col + random.between(-1, 1)};
  const std::int64_t ring = random.between(0, spiral_limits.coordinate.high);
  const Cell corner{random.one_of({-ring, ring}), random.one_of({-ring, ring})};
  const Cell central{random.between(-2, 2), random.between(-2, 2)};
  return {1, random.one_of({power, power, beside, beside, corner, central})};
}

inline std::string explain_spiral(const Numbers& numbers) {
  using detail::Side;
  const auto [ring, side, steps_back] = detail::place_on_ring(numbers[0], numbers[1]);
  const auto sides = static_cast<std::size_t>(side);
  constexpr std::array<const char*, 4> side_names{"right", "top", "left", "bottom"};
  // As text, because a corner of the last ring lies outside int64_t.
  const std::string k = std::to_string(ring);
  const std::string row = side == Side::right || side == Side::top ? '-' + k : k;
  const std::string col = side == Side::top || side == Side::left ? '-' + k : k;
  const Number corner{detail::value_at<detail::Wide>({ring, side, 0})};
  return pair_text(numbers[0], numbers[1]) + " is on ring k = " + k + ", on its " +
         side_names[sides - 1] + " side.\n" +  //
         "That side ends in the corner (" + row + ", " + col + ") = (2k - 1)^2 + " +
         std::to_string(2 * sides) + "k = " + corner.text().data() + ".\n" +  //
         "The cell is " + std::to_string(steps_back) + (steps_back == 1 ? " step" : " steps") +
         " back from it, so it holds " + spiral_cell(numbers[0], numbers[1]).text().data() + ".\n";
}

inline constexpr Problem spiral_problem{
    spiral_solver,
    "Prints rows r1 to r2 and columns c1 to c2 of the number spiral, right-aligned\n"
    "(Baekjoon 1022). 1 is at row 0, column 0, and rows grow downward.\n"
    "\n"
    "  $ echo -1 -2 0 1 | spiral-print\n"
    "  18  5  4  3\n"
    "  19  6  1  2\n",
    spiral_limits,
    /*spaced=*/true,
    spiral_width,
    [](std::int64_t, Cell cell) {
      return std::string(spiral_cell(cell.row, cell.col).text().data());
    },
    spiral_landmark,
    /*cell_form=*/{2, {"ROW", "COL"}},
    explain_spiral,
};

}  // namespace gridcell::cli
