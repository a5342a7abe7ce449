// Numbers to a window, within our own limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/failure.hpp"
#include "cli/numbers.hpp"
#include "cli/window.hpp"
#include "gridcell/number.hpp"

namespace gridcell::cli {

struct Query {
  std::int64_t n;  // 1 for a grid that has no size
  Window window;
};

inline std::int64_t checked_size(const Form& form, const Numbers& numbers) {
  if (numbers[0] < 1) refuse(form.names[0], "at least 1", std::to_string(numbers[0]));
  return numbers[0];
}

// The last four numbers are the corners, and a number before them is the grid's size.
inline Query to_query(const Form& form, const Numbers& numbers) {
  const std::size_t top = form.size - 4;
  const std::int64_t n = top > 0 ? checked_size(form, numbers) : 1;

  using detail::Wide;
  Wide cells{1};  // up to 2^128
  for (const std::size_t first : {top, top + 1}) {
    const std::size_t last = first + 2;
    if (numbers[last] < numbers[first]) {
      refuse(form.names[last],
             "at least " + std::string(form.names[first]) + " = " + std::to_string(numbers[first]),
             std::to_string(numbers[last]));
    }
    cells = cells * (Wide{span(numbers[first], numbers[last])} + Wide{1});
  }
  if (Number{cells} > Window::max_cells) {
    refuse("window", "at most 10^12 cells", Number{cells}.text().data());
  }
  return {n, {numbers[top], numbers[top + 1], numbers[top + 2], numbers[top + 3]}};
}

}  // namespace gridcell::cli
