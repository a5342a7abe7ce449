// --validate: is this exactly what the judge could give?
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>

#include "cli/judge/problem.hpp"

namespace gridcell::cli {

// One byte past the reader's limit is enough to refuse an endless input.
inline std::string read_bounded(std::FILE* file) {
  std::string bytes;
  for (int byte = 0; bytes.size() <= Input::max_bytes && (byte = read_byte(file)) != EOF;) {
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

// Valid numbers have one valid spelling, so the tolerant reader and a comparison check the format.
inline void validate(const Problem& problem, const std::string& bytes) {
  const Form& form = problem.solver.form;
  Numbers checked;
  for (const std::int64_t number : read_numbers(form, Input(bytes))) {
    const Range range = allowed_next(problem, checked);
    if (number < range.low || number > range.high) {
      refuse(form.names[checked.size()],
             std::to_string(range.low) + " to " + std::to_string(range.high) + " on the judge",
             std::to_string(number));
    }
    checked.push_back(number);
  }
  const std::string line = judge_line(checked);
  if (bytes != line) refuse("input", "exactly " + quote(line), quote(bytes));
}

}  // namespace gridcell::cli
