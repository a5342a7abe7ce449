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
  Form cell_form;  // the numbers that `explain` takes
  std::string (*explain)(const Numbers&);
};

// What the judge allows the next number of a query to be, after `earlier` ones that it allows.
inline Range allowed_next(const Problem& problem, const Numbers& earlier) {
  const JudgeLimits& limits = problem.limits;
  const std::size_t top = problem.solver.form.size - 4;  // the corners come last, after any N
  const std::size_t left = top + 1;
  const std::size_t bottom = top + 2;
  const std::size_t next = earlier.size();
  const auto within = [&](std::int64_t first, std::int64_t longest) {
    return Range{first, std::min(limits.coordinate.high, first + longest - 1)};
  };
  if (next < top) return {1, limits.max_n};
  if (next < bottom) return limits.coordinate;
  if (next == bottom) return within(earlier[top], limits.max_rows);
  const std::int64_t rows = earlier[bottom] - earlier[top] + 1;
  return within(earlier[left], std::min(limits.max_cols, limits.max_cells / rows));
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
