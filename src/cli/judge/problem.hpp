// All that the judge tools need to know of a grid.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "cli/judge/random.hpp"
#include "cli/solver.hpp"

namespace gridcell::cli {

struct Range {
  std::int64_t low;
  std::int64_t high;
};

struct JudgeLimits {
  std::int64_t max_n;
  Range coordinate;
  std::int64_t max_rows;
  std::int64_t max_cols;
  std::int64_t max_cells;
};

// A cell near which solutions go wrong, in the grid of size n.
struct Landmark {
  std::int64_t n;
  Cell cell;
};

struct Problem {
  Solver solver;
  std::string_view about;  // for --help: the meaning of each number, and an example
  JudgeLimits limits;
  bool spaced;  // cells are words with a space between them, not single characters
  std::size_t (*cell_width)(const Window&);
  std::string (*cell_text)(std::int64_t n, Cell);
  Landmark (*pick_landmark)(Random&);
  std::string (*explain)(const Arguments&);
};

// What the judge allows the next number of a query to be, after `earlier` ones that it allows.
inline Range allowed_next(const Problem& problem, const Numbers& earlier) {
  const JudgeLimits& limits = problem.limits;
  const std::size_t to_come = problem.solver.form.size - earlier.size();
  if (to_come == 5) return {1, limits.max_n};
  if (to_come > 2) return limits.coordinate;
  const auto back = earlier.rbegin();
  const std::int64_t first = back[1];  // the top when the bottom is next, then the left
  const std::int64_t longest =
      to_come == 2 ? limits.max_rows
                   : std::min(limits.max_cols, limits.max_cells / (back[0] - back[2] + 1));
  return {first, std::min(limits.coordinate.high, first + longest - 1)};
}

// A query as the judge writes it.
inline std::string judge_line(const Numbers& numbers) {
  std::string line;
  for (const std::int64_t number : numbers) line += std::to_string(number) + ' ';
  line.back() = '\n';
  return line;
}

template <class Integer>
std::string pair_text(Integer row, Integer col) {
  return '(' + std::to_string(row) + ", " + std::to_string(col) + ')';
}

}  // namespace gridcell::cli
