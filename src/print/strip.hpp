// Draws part of one row of the spiral. Neighbours on a ring differ by 1, so most of a cell's text
// can be copied, and the closed form is needed only for a cell with no such neighbour drawn.
//
// Row r is three runs. The middle one, |col| <= |r|, follows the top or bottom of one ring, and
// counts down or up. Left of it a cell is the one above plus 1, and right of it, minus 1.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>

#include "cli/window.hpp"
#include "gridcell/spiral.hpp"
#include "print/digits.hpp"

namespace gridcell::cli {

// The text of `size` cells of one row. Each takes `pitch` bytes: its field, then a space.
struct Strip {
  char* text;
  std::size_t pitch;
  std::size_t size;
  Cell first;
};

inline std::size_t cells_before(const Strip& strip, std::int64_t col) {
  if (col <= strip.first.col) return 0;
  return static_cast<std::size_t>(std::min<std::uint64_t>(span(strip.first.col, col), strip.size));
}

// Draws cell i by the closed form, and returns its value, which Unsigned must hold.
template <class Unsigned>
inline Unsigned compute_cell(const Strip& strip, std::size_t i) {
  const std::int64_t col = strip.first.col + static_cast<std::int64_t>(i);
  const auto value = detail::value_at<Unsigned>(detail::place_on_ring(strip.first.row, col));
  char* const cell = strip.text + i * strip.pitch;
  char* const separator = cell + strip.pitch - 1;
  put_number(cell, separator, value);
  *separator = ' ';
  return value;
}

// Draws cells [from, to) of the middle run. Until the last four digits roll over, the cells are
// copies of the first with those four replaced.
template <class Unsigned>
inline void count_cells(const Strip& strip, std::size_t from, std::size_t to) {
  const std::size_t pitch = strip.pitch;
  const bool rising = strip.first.row > 0;
  const bool four_digits = detail::magnitude(strip.first.row) > 16;  // ring 17 starts at 1090
  while (from < to) {
    const std::size_t quad = last_quad(compute_cell<Unsigned>(strip, from));
    const std::size_t until_rollover = rising ? quads.size() - quad : quad + 1;
    const std::size_t count = four_digits ? std::min(to - from, until_rollover) : 1;
    char* const cell = strip.text + from * pitch;
    for (std::size_t copied = 1; copied < count;) {
      // Singly at first: reading back bytes that were only just stored stalls the processor.
      const std::size_t more = copied < 8 ? 1 : std::min(copied, count - copied);
      std::memcpy(cell + copied * pitch, cell, more * pitch);
      copied += more;
    }
    for (std::size_t i = 1; i < count; ++i) {
      put_quad(cell + (i + 1) * pitch - 1, rising ? quad + i : quad - i);
    }
    from += count;
  }
}

// Draws cells [from, to) of an outer run, as the row above plus `change`, which is 1 or -1.
// `above` is that row's text, which may be the strip's own, or null if it is not at hand.
template <class Unsigned, int change>
inline void step_cells(const Strip& strip, const char* above, std::size_t from, std::size_t to) {
  if (above == nullptr || from == to) {
    for (std::size_t i = from; i < to; ++i) compute_cell<Unsigned>(strip, i);
    return;
  }
  const std::size_t pitch = strip.pitch;
  const std::size_t bytes = (to - from) * pitch;
  char* const run = strip.text + from * pitch;
  if (above != strip.text) std::memcpy(run, above + from * pitch, bytes);
  // The run is a polynomial in col, so cells ten apart end in the same digit, and carry together.
  const std::size_t stride = 10 * pitch;
  for (std::size_t first = pitch - 2; first < std::min(bytes, stride); first += pitch) {
    const auto digit = static_cast<char>(run[first] + change);
    if (digit >= '0' && digit <= '9') {
      for (std::size_t i = first; i < bytes; i += stride) run[i] = digit;
    } else {
      for (std::size_t i = first; i < bytes; i += stride) (change > 0 ? carry : borrow)(run + i);
    }
  }
}

template <class Unsigned>
void draw_strip(const Strip& strip, const char* above) {
  // -|row|, since |row| can overflow. If |row| + 1 would, no column lies right of the middle run.
  const std::int64_t corner = strip.first.row < 0 ? strip.first.row : -strip.first.row;
  const bool has_right = corner > -std::numeric_limits<std::int64_t>::max();
  const std::size_t middle = cells_before(strip, corner);
  const std::size_t right = has_right ? cells_before(strip, 1 - corner) : strip.size;
  step_cells<Unsigned, +1>(strip, above, 0, middle);
  count_cells<Unsigned>(strip, middle, right);
  step_cells<Unsigned, -1>(strip, above, right, strip.size);
}

}  // namespace gridcell::cli
