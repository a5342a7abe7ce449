// The rules of Baekjoon 1022. The formula is in gridcell/spiral.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/reader.hpp"
#include "cli/window.hpp"
#include "gridcell/spiral.hpp"
#include "print/spiral_text.hpp"
#include "problem/check.hpp"
#include "problem/generate.hpp"
#include "problem/limits.hpp"

namespace gridcell::problem::spiral {

using cli::Cell;

struct Query {
  cli::Window window;
};

inline Query read_query(const cli::Input& input) {
  const auto [r1, c1, r2, c2] = cli::read_integers<4>(
      input, {"r1", "c1", "r2", "c2"}, {5, " (5 numbers are a query for alphabet-diamond)"});
  cli::require_at_least("r2", r2, r1);
  cli::require_at_least("c2", c2, c1);
  return {cli::checked_window(r1, c1, r2, c2)};
}

inline std::string input_line(const Query& query) {
  const auto [r1, c1, r2, c2] = query.window;
  return line_of({r1, c1, r2, c2});
}

inline std::string cell_text(Cell cell) { return to_string(spiral_cell(cell.row, cell.col)); }

// Along any row or column the numbers fall and then rise, so the largest is in a corner.
inline Cell largest_cell(const Query& query) {
  const auto [r1, c1, r2, c2] = query.window;
  Cell largest{r1, c1};
  for (const Cell corner : {Cell{r1, c2}, Cell{r2, c1}, Cell{r2, c2}}) {
    if (spiral_cell(corner.row, corner.col) > spiral_cell(largest.row, largest.col)) {
      largest = corner;
    }
  }
  return largest;
}

inline std::size_t cell_width(const Query& query) { return cell_text(largest_cell(query)).size(); }

// The answer is each cell's number, right-aligned to the widest in the window.
inline Verdict check(const Query& query, const cli::Input& output) {
  // One byte more than a message shows, to tell whether a wrong number goes on.
  const Layout layout{cell_width(query), print::spiral_gap, /*cut_after=*/cli::max_quoted + 1};
  return check_cells(output, query.window, layout, cell_text);
}

// Prints the same text, without working out every cell afresh.
template <class Sink>
void solve(const Query& query, Sink& sink) {
  print::print_spiral(query.window, cell_width(query), sink);
}

inline constexpr BaekjoonLimits limits{/*coordinate=*/{-5'000, 5'000}, /*max_rows=*/50,
                                       /*max_cols=*/5, /*max_cells=*/250};

// Refuses a query beyond Baekjoon's limits.
inline void validate(const Query& query) {
  const auto [r1, c1, r2, c2] = query.window;
  require_within("r1", r1, limits.coordinate);
  require_within("c1", c1, limits.coordinate);
  require_within("r2", r2, limits.bottom(r1));
  require_within("c2", c2, limits.right(c1, query.window.rows()));
}

// Aims where solutions go wrong: at or beside a change of width, a ring's corner or the centre.
inline Query generate(std::uint64_t seed) {
  Random random(seed);
  // clang-format off
  const auto power_of_ten = random.one_of<Cell>({{1, 2}, {-5, -4}, {-16, 9}, {-50, -49},
      {-15, -158}, {-500, -499}, {174, -1581}, {-5000, -4999}});
  // clang-format on
  const Cell beside{power_of_ten.row + random.between(-1, 1),
                    power_of_ten.col + random.between(-1, 1)};
  const std::int64_t ring = random.between(0, limits.coordinate.high);
  const Cell corner{random.one_of({-ring, ring}), random.one_of({-ring, ring})};
  const Cell central{random.between(-2, 2), random.between(-2, 2)};
  const Cell aim = random.one_of({power_of_ten, power_of_ten, beside, beside, corner, central});
  return {window_around(random, aim, limits)};
}

inline std::string explain(Cell cell) {
  using detail::Side;
  const auto [ring, side, steps_back] = detail::place_on_ring(cell.row, cell.col);
  const auto sides = static_cast<std::size_t>(side);
  constexpr std::array<const char*, 4> side_names{"right", "top", "left", "bottom"};
  // As text, because a corner of the last ring lies outside int64_t.
  const std::string k = std::to_string(ring);
  const std::string corner_row = side == Side::right || side == Side::top ? '-' + k : k;
  const std::string corner_col = side == Side::top || side == Side::left ? '-' + k : k;
  const Number corner{detail::value_at({ring, side, 0})};
  const std::string steps = std::to_string(steps_back) + (steps_back == 1 ? " step" : " steps");

  std::string text = cli::pair_text(cell.row, cell.col) + " is on ring k = " + k;
  text += std::string(", on its ") + side_names[sides - 1] + " side.\n";
  text += "That side ends in the corner (" + corner_row + ", " + corner_col + ")";
  text += " = (2k - 1)^2 + " + std::to_string(2 * sides) + "k = " + to_string(corner) + ".\n";
  text += "The cell is " + steps + " back from it, so it holds " + cell_text(cell) + ".\n";
  return text;
}

}  // namespace gridcell::problem::spiral
