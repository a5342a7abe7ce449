// --generate: a query within the judge's limits, aimed at a place where solutions go wrong.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/judge/problem.hpp"
#include "cli/judge/random.hpp"

namespace gridcell::cli {

// Up to `longest` coordinates that hold `target`, most often at one end.
inline Range pick_range(Random& random, std::int64_t target, std::int64_t longest) {
  const std::int64_t last = random.size(longest) - 1;
  const auto offset = random.one_of<std::int64_t>({0, 0, last, last, random.between(0, last)});
  return {target - offset, target - offset + last};
}

inline std::string generate(const Problem& problem, std::uint64_t seed) {
  Random random(seed);
  const JudgeLimits& limits = problem.limits;
  auto [n, cell] = problem.pick_landmark(random);
  if (random.between(1, 8) == 1) {
    const auto [low, high] = limits.coordinate;
    cell = {random.one_of({low, high, cell.row}), random.one_of({low, high, cell.col})};
  }
  const Range rows = pick_range(random, cell.row, limits.max_rows);
  const Range cols = pick_range(random, cell.col, limits.max_cols);

  const std::array<std::int64_t, 5> wishes{n, rows.low, cols.low, rows.high, cols.high};
  Numbers numbers;
  for (std::size_t i = wishes.size() - problem.solver.form.size; i < wishes.size(); ++i) {
    const Range range = allowed_next(problem, numbers);
    numbers.push_back(std::clamp(wishes[i], range.low, range.high));
  }
  return judge_line(numbers);
}

}  // namespace gridcell::cli
