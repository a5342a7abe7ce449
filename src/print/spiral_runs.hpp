// Draws a line of the spiral, using the closed form only where a run of cells starts.
//
// The diagonals cut any row or column into runs. Between them it follows one side of a ring, and
// counts by 1. Beyond them it crosses a ring at each cell, so the 4k^2 in the formula makes the
// step grow by 8. There, each cell of a row is also the one above it plus or minus 1.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "cli/window.hpp"
#include "gridcell/spiral.hpp"
#include "print/by_one.hpp"
#include "print/continue_run.hpp"

namespace gridcell::print {

enum class Heading : std::uint8_t { right, down };

// Part of a row or of a column, and where its text goes.
struct Line {
  cli::Cell start;
  Heading heading;
  Fields fields;

  // The coordinate that changes along it, and the one that does not.
  [[nodiscard]] std::int64_t along() const {
    return heading == Heading::right ? start.col : start.row;
  }
  [[nodiscard]] std::int64_t across() const {
    return heading == Heading::right ? start.row : start.col;
  }

  // These two are of its first cell.
  [[nodiscard]] std::uint64_t ring() const {
    return std::max(detail::magnitude(start.row), detail::magnitude(start.col));
  }
  [[nodiscard]] bool is_between_diagonals() const {
    return detail::magnitude(along()) < detail::magnitude(across());
  }

  [[nodiscard]] Line after(std::size_t steps) const {
    assert(steps < fields.count);
    Line rest = *this;
    std::int64_t& coordinate = heading == Heading::right ? rest.start.col : rest.start.row;
    coordinate += static_cast<std::int64_t>(steps);
    rest.fields.first = fields.at(steps);
    rest.fields.count -= steps;
    return rest;
  }

  [[nodiscard]] Wide first_value() const {
    return detail::value_at(detail::place_on_ring(start.row, start.col));
  }
};

// The line, up to the next diagonal. A cell on a diagonal is a run of its own.
inline Line first_run(Line line) {
  const std::uint64_t diagonal = detail::magnitude(line.across());
  const std::uint64_t reach = detail::magnitude(line.along());
  std::uint64_t length = line.fields.count;
  if (reach == diagonal) {
    length = 1;
  } else if (reach < diagonal) {
    length = std::min(length, line.along() < 0 ? diagonal + reach : diagonal - reach);
  } else if (line.along() < 0) {
    length = std::min(length, reach - diagonal);
  }
  line.fields.count = static_cast<std::size_t>(length);
  return line;
}

// Writes the first cell by the closed form, and returns how many digits it has.
inline std::size_t put_first(const Line& line) {
  return put_number(line.fields.first, line.fields.width, line.first_value());
}

// How many cells of a run are like its first: `digits` long, and with the same `kept` bytes at the
// start. A run only rises or only falls, so they are all at its start, and bisection finds the end.
// It compares cells by writing them into their own fields, so the first must be there already.
inline std::size_t cells_alike(const Line& run, std::size_t digits, std::size_t kept) {
  const auto is_alike = [&](std::size_t index) {
    const Line rest = run.after(index);
    return put_first(rest) == digits && std::memcmp(rest.fields.first, run.fields.first, kept) == 0;
  };
  if (is_alike(run.fields.count - 1)) return run.fields.count;
  std::size_t alike = 0;
  std::size_t unlike = run.fields.count - 1;
  while (unlike - alike > 1) {
    const std::size_t middle = (alike + unlike) / 2;
    if (is_alike(middle)) {
      alike = middle;
    } else {
      unlike = middle;
    }
  }
  return unlike;
}

// Each of these draws the start of a run, and returns how many cells it drew.

inline std::size_t draw_one_cell(const Line& run) {
  put_first(run);
  return 1;
}

inline std::size_t draw_along_a_ring(const Line& run) {
  assert(run.is_between_diagonals());
  const Wide value = run.first_value();
  put_number(run.fields.first, run.fields.width, value);
  // The count goes right along the bottom, and down the left side.
  const bool rises = run.heading == Heading::right ? run.start.row > 0 : run.start.col < 0;
  return count_by_one(run.fields, value, rises ? 1 : -1);
}

// `above` is the text of the cell above the first.
inline std::size_t draw_below_a_row(const Line& run, const char* above) {
  assert(run.heading == Heading::right && !run.is_between_diagonals());
  const Fields& fields = run.fields;
  std::memcpy(fields.first, above, (fields.count - 1) * fields.stride + fields.width);
  if (run.start.col < 0) {
    add_one_to_each(fields);
  } else {
    take_one_from_each(fields);
  }
  return fields.count;
}

inline std::size_t draw_across_rings(Line run) {
  assert(run.fields.count >= 2 && !run.is_between_diagonals());
  const Wide value = run.first_value();
  const Wide step = run.after(1).first_value() - value;
  const std::size_t digits = put_number(run.fields.first, run.fields.width, value);
  const std::size_t fresh = fresh_digits(digits);
  run.fields.count = std::min(run.fields.count, longest_run(step));
  run.fields.count = cells_alike(run, digits, run.fields.width - fresh);
  continue_run(run.fields, value, step, fresh);
  return run.fields.count;
}

}  // namespace gridcell::print
