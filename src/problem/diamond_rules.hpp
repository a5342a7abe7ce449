// The rules of Baekjoon 1262. The formula is in gridcell/diamond.hpp.
#pragma once

#include <cstdint>
#include <string>

#include "cli/reader.hpp"
#include "cli/window.hpp"
#include "gridcell/diamond.hpp"
#include "print/diamond_text.hpp"
#include "problem/check.hpp"
#include "problem/generate.hpp"
#include "problem/limits.hpp"

namespace gridcell::problem::diamond {

using cli::Cell;

struct Query {
  std::int64_t n;
  cli::Window window;
};

inline Query read_query(const cli::Input& input) {
  const auto [n, r1, c1, r2, c2] = cli::read_integers<5>(
      input, {"N", "R1", "C1", "R2", "C2"}, {4, " (4 numbers are a query for spiral-print)"});
  cli::require_at_least("N", n, 1);
  cli::require_at_least("R2", r2, r1);
  cli::require_at_least("C2", c2, c1);
  return {n, cli::checked_window(r1, c1, r2, c2)};
}

inline std::string input_line(const Query& query) {
  const auto [r1, c1, r2, c2] = query.window;
  return line_of({query.n, r1, c1, r2, c2});
}

// The answer is each cell's letter or dot, with nothing between them.
inline Verdict check(const Query& query, const cli::Input& output) {
  constexpr Layout layout{/*width=*/1, /*gap=*/0, /*cut_after=*/1};
  return check_cells(output, query.window, layout, [&](Cell cell) {
    return std::string{diamond_cell(query.n, cell.row, cell.col)};
  });
}

// Prints the same text, without working out every cell afresh.
template <class Sink>
void solve(const Query& query, Sink& sink) {
  print::print_diamond(query.n, query.window, sink);
}

inline constexpr std::int64_t max_n = 20'000;
inline constexpr BaekjoonLimits limits{/*coordinate=*/{0, 20'000}, /*max_rows=*/20'001,
                                       /*max_cols=*/20'001, /*max_cells=*/40'000};

// Refuses a query beyond Baekjoon's limits.
inline void validate(const Query& query) {
  const auto [r1, c1, r2, c2] = query.window;
  require_within("N", query.n, {1, max_n});
  require_within("R1", r1, limits.coordinate);
  require_within("C1", c1, limits.coordinate);
  require_within("R2", r2, limits.bottom(r1));
  require_within("C2", c2, limits.right(c1, query.window.rows()));
}

// A coordinate that lies `offset` before or after the centre of some tile.
inline std::int64_t off_a_centre(Random& random, std::int64_t n, std::int64_t offset) {
  const std::int64_t side = 2 * n - 1;
  const std::int64_t tile = random.usually_small(1 + limits.coordinate.high / side) - 1;
  const std::int64_t centre = tile * side + n - 1;
  const bool fits_after = centre + offset <= limits.coordinate.high;
  return centre + random.one_of({-offset, fits_after ? offset : -offset});
}

// Aims where solutions go wrong: a tile's centre or corner, the diamond's edge, or where z wraps.
inline Query generate(std::uint64_t seed) {
  Random random(seed);
  const std::int64_t n = random.one_of(
      {random.between(1, 5), random.between(25, 60), random.between(1, max_n), max_n});
  const std::int64_t centre = n - 1;
  const std::int64_t wrap = 26 * random.usually_small(1 + centre / 26);
  const auto distance = random.one_of<std::int64_t>({0, 2 * centre, centre, n, wrap, wrap, wrap});
  const auto height = random.one_of<std::int64_t>({0, distance / 2, random.between(0, distance)});
  const Cell aim{off_a_centre(random, n, height), off_a_centre(random, n, distance - height)};
  return {n, window_around(random, aim, limits)};
}

// Requires n >= 1.
inline std::string explain(std::int64_t n, Cell cell) {
  using cli::pair_text;
  using std::to_string;
  const std::uint64_t row = detail::place_in_tile(n, cell.row);
  const std::uint64_t col = detail::place_in_tile(n, cell.col);
  const std::uint64_t vertical = detail::distance_from_centre(n, row);
  const std::uint64_t horizontal = detail::distance_from_centre(n, col);
  const char symbol = diamond_cell(n, cell.row, cell.col);

  std::string text = "Tiles have side 2N - 1 = " + to_string(detail::tile_side(n)) + ", so ";
  text += pair_text(cell.row, cell.col) + " is at " + pair_text(row, col) + " in its tile.\n";
  text += "Its distance from the centre " + pair_text(n - 1, n - 1) + " is ";
  text += to_string(vertical) + " + " + to_string(horizontal) + " = ";
  text += to_string(vertical + horizontal) + ".\n";
  if (symbol == '.') return text + "That is not below N, so the cell is '.'.\n";
  text += "That is below N, and mod 26 it is " + to_string(symbol - 'a');
  return text + ", so the cell is '" + symbol + "'.\n";
}

}  // namespace gridcell::problem::diamond
