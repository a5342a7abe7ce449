// What the judge could give as input, for --validate and --generate.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "cli/options.hpp"
#include "cli/window.hpp"

namespace gridcell::cli {

struct Range {
  std::int64_t low;
  std::int64_t high;
};

struct JudgeLimits {
  Range coordinate;
  std::int64_t max_rows;
  std::int64_t max_cols;
  std::int64_t max_cells;

  // These require the earlier numbers to be within the limits.
  [[nodiscard]] constexpr Range bottom(std::int64_t top) const {
    return {top, std::min(coordinate.high, top + max_rows - 1)};
  }
  [[nodiscard]] constexpr Range right(std::int64_t left, std::int64_t rows) const {
    return {left, std::min(coordinate.high, left + std::min(max_cols, max_cells / rows) - 1)};
  }
};

inline void require_within(std::string_view name, std::int64_t value, Range range) {
  if (value >= range.low && value <= range.high) return;
  refuse(name, std::to_string(range.low) + " to " + std::to_string(range.high) + " on the judge",
         std::to_string(value));
}

// A query as the judge writes it.
inline std::string judge_line(std::initializer_list<std::int64_t> numbers) {
  std::string line;
  for (const std::int64_t number : numbers) line += std::to_string(number) + ' ';
  line.back() = '\n';
  return line;
}

// read_valid(input) checks the numbers, and returns their judge_line. Valid numbers have no other
// valid spelling, so one comparison checks the format.
template <class ReadValid>
void validate_file(const Operands& paths, const ReadValid& read_valid) {
  if (paths.size() > 1) refuse("--validate", "at most one file", std::to_string(paths.size()));
  const auto validate = [&](std::FILE* file) {
    Input input(file);
    const std::string bytes = input.peek(64);  // more than any line of the judge's
    const std::string line = read_valid(input);
    if (bytes != line) refuse("input", "exactly " + quote(line), quote(bytes));
  };
  paths.empty() ? validate(stdin) : with_file("INPUT", paths[0], "rb", validate);
}

}  // namespace gridcell::cli
