// Prints a window of the spiral, using the closed form only where a run of cells starts.
//
// The diagonals cut any row or column into runs. Between them it follows one side of a ring, and
// counts by 1. Beyond them it crosses a ring at each cell, so the 4k^2 in the formula makes the
// step grow by 8. There, each cell of a row is also the one above it plus or minus 1.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/window.hpp"
#include "gridcell/spiral.hpp"
#include "print/digits.hpp"

namespace gridcell::print {

using cli::Cell;
using cli::Window;

// Draws the start of a run from `cell`, down or to the right, and returns how many cells it drew.
// `ring` is the cell's if the run crosses rings, and otherwise 0.
inline std::size_t draw_run(Fields run, Cell cell, bool down, std::uint64_t ring) {
  const auto value_after = [&](std::size_t steps) {
    const auto offset = static_cast<std::int64_t>(steps);
    const auto place = down ? detail::place_on_ring(cell.row + offset, cell.col)
                            : detail::place_on_ring(cell.row, cell.col + offset);
    if (place.ring < 1U << 31U) return Wide{detail::value_at<std::uint64_t>(place)};  // it fits
    return detail::value_at<Wide>(place);
  };
  const Wide value = value_after(0);
  const std::size_t digits = put_number(run.first, run.width, value);
  if (run.count == 1 || digits <= 4) return 1;
  if (ring == 0) {
    const bool rising = down ? cell.col < 0 : cell.row > 0;
    const std::size_t quad = value.limbs[0] % 10'000;
    run.count = std::min(run.count, rising ? 10'000 - quad : quad + 1);
    continue_run<1, 0>(run, value, Wide{rising ? 1 : 9'999}, 4);  // 9,999 is -1 in one quad
    return run.count;
  }
  // The step is about 8 * ring, so one quad more than the ring has lasts over a thousand cells.
  std::size_t quads = 2;
  for (; ring >= 10'000; ring /= 10'000) ++quads;
  const std::size_t fresh = std::min(digits, 4 * quads);
  const Wide step = value_after(1) - value;
  // Until the step's lowest limb is full.
  run.count = std::min<std::size_t>(run.count, (Wide::base - step.limbs[0]) / 8 + 1);
  // A run is monotonic, so if its last cell starts like its first, all do.
  for (;; run.count /= 2) {
    char* const last = run.first + (run.count - 1) * run.stride;
    const bool as_long = put_number(last, run.width, value_after(run.count - 1)) == digits;
    if (as_long && std::equal(last, last + run.width - fresh, run.first)) break;
  }
  constexpr std::array by_quads{continue_run<2>, continue_run<3>, continue_run<4>, continue_run<5>,
                                continue_run<6>};
  by_quads[quads - 2](run, value, step, fresh);
  return run.count;
}

// Draws part of a row or column. `above` is the same part of the row above, if that is at hand.
inline void draw_line(const Fields& line, Cell start, bool down, const char* above) {
  const std::uint64_t diagonal = detail::magnitude(down ? start.col : start.row);
  for (std::size_t done = 0; done < line.count;) {
    const std::int64_t at = (down ? start.row : start.col) + static_cast<std::int64_t>(done);
    const std::uint64_t reach = detail::magnitude(at);
    std::uint64_t length = line.count - done;
    if (reach == diagonal) length = 1;
    if (reach < diagonal) length = std::min(length, diagonal - static_cast<std::uint64_t>(at));
    if (reach > diagonal && at < 0) length = std::min(length, reach - diagonal);
    const Fields run{line.first + done * line.stride, line.width, line.stride,
                     static_cast<std::size_t>(length)};
    if (reach > diagonal && above != nullptr) {
      (at < 0 ? copy_changed<+1> : copy_changed<-1>)(run, above + done * line.stride);
      done += run.count;
    } else {
      done += draw_run(run, down ? Cell{at, start.col} : Cell{start.row, at}, down,
                       reach > diagonal ? reach : 0);
    }
  }
}

// Draws `part` of the window into a block whose separators are in place. A narrow part's long runs
// go down. Returns the last row, to be `above` next time.
inline const char* draw_part(const Window& part, std::size_t width, std::string& block,
                             const char* above) {
  const auto rows = static_cast<std::size_t>(part.rows());
  const auto cols = static_cast<std::size_t>(part.cols());
  for (std::size_t i = 0; cols <= 16 && i < cols; ++i) {
    const Fields column{&block[i * (width + 1)], width, cols * (width + 1), rows};
    draw_line(column, {part.top, part.left + static_cast<std::int64_t>(i)}, /*down=*/true, nullptr);
  }
  for (std::size_t i = 0; cols > 16 && i < rows; ++i) {
    const Fields row{&block[i * cols * (width + 1)], width, width + 1, cols};
    draw_line(row, {part.top + static_cast<std::int64_t>(i), part.left}, /*down=*/false, above);
    above = row.first;
  }
  return above;
}

// Reuses one block, large enough to be written without a copy and small enough for the cache. It
// holds whole rows, unless they pass 4 MiB. Requires that every number fits `width`.
template <class Sink>
void print_spiral(const Window& window, std::size_t width, Sink& sink) {
  const auto bytes = [width](std::int64_t cells) {
    return static_cast<std::size_t>(cells) * (width + 1);
  };
  const auto cells = static_cast<std::int64_t>((128U << 10U) / bytes(1));
  const bool whole_rows = window.cols() <= (window.rows() == 1 ? 1 : 32) * cells;
  const std::int64_t cols = whole_rows ? window.cols() : cells;
  const std::int64_t rows = std::min(window.rows(), (cells - 1) / cols + 1);
  std::string block(bytes(rows * cols), ' ');
  for (std::int64_t i = 1; whole_rows && i <= rows; ++i) block[bytes(i * cols) - 1] = '\n';

  const char* above = nullptr;
  for (std::int64_t down = 0; down < window.rows(); down += rows) {
    for (std::int64_t across = 0; across < window.cols(); across += cols) {
      const Window part{window.top + down, window.left + across,
                        window.top + (std::min(down + rows, window.rows()) - 1),
                        window.left + (std::min(across + cols, window.cols()) - 1)};
      above = draw_part(part, width, block, whole_rows ? above : nullptr);
      const bool needs_lf = !whole_rows && part.right == window.right;
      sink.append({block.data(), bytes(part.rows() * part.cols()) - (needs_lf ? 1 : 0)});
      if (needs_lf) sink.append("\n");
    }
  }
}

}  // namespace gridcell::print
