// Random choices for --generate. A seed must give the same input on every platform and in every
// release, so no draw may be added, dropped or moved.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <random>

#include "cli/command_line.hpp"
#include "cli/reader.hpp"
#include "cli/window.hpp"
#include "problem/limits.hpp"

namespace gridcell::problem {

// The standard fixes mt19937_64, but not its distributions. Nor does it fix the order of a call's
// arguments, so several draws in one expression stand in braces, which run left to right.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // Requires 0 <= high - low < 2^63. The bias of the modulus does no harm here.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % (cli::span(low, high) + 1));
  }

  template <class Choice>
  Choice one_of(std::initializer_list<Choice> choices) {
    return choices.begin()[between(0, static_cast<std::int64_t>(choices.size()) - 1)];
  }

  // From 1 to `most`, and sometimes `most` itself.
  std::int64_t usually_small(std::int64_t most) {
    return std::min(most, one_of({between(1, 2), between(1, 2), between(1, 2), between(1, 5),
                                  between(1, 5), between(1, 60), between(1, most), most}));
  }

 private:
  std::mt19937_64 engine_;
};

inline std::uint64_t read_seed(const cli::Operands& operands) {
  if (operands.empty()) return std::random_device{}();
  const auto [seed] = cli::read_integers<1>(cli::operands_or_stdin(operands), {"SEED"});
  return static_cast<std::uint64_t>(seed);
}

// Up to `longest` coordinates that hold `target`, most often at one end.
inline Range range_around(Random& random, std::int64_t target, std::int64_t longest) {
  const std::int64_t last = random.usually_small(longest) - 1;
  const auto offset = random.one_of<std::int64_t>({0, 0, last, last, random.between(0, last)});
  return {target - offset, target - offset + last};
}

// A window that Baekjoon allows: around `cell`, or one time in eight at an edge of the limits.
inline cli::Window window_around(Random& random, cli::Cell cell, const BaekjoonLimits& limits) {
  if (random.between(1, 8) == 1) {
    const auto [low, high] = limits.coordinate;
    cell = {random.one_of({low, high, cell.row}), random.one_of({low, high, cell.col})};
  }
  const Range rows = range_around(random, cell.row, limits.max_rows);
  const Range cols = range_around(random, cell.col, limits.max_cols);
  const std::int64_t top = limits.coordinate.nearest(rows.low);
  const std::int64_t left = limits.coordinate.nearest(cols.low);
  const std::int64_t bottom = limits.bottom(top).nearest(rows.high);
  const std::int64_t right = limits.right(left, bottom - top + 1).nearest(cols.high);
  return {top, left, bottom, right};
}

}  // namespace gridcell::problem
