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

namespace gridcell::cli {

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
  run.count = std::min<std::size_t>(run.count, 1024);  // to stay in the fastest cache
  if (ring == 0) {
    const bool rising = down ? cell.col < 0 : cell.row > 0;
    const std::size_t quad = value.limbs[0] % 10'000;
    run.count = std::min(run.count, rising ? 10'000 - quad : quad + 1);
    continue_run<1, 0>(run, value, Wide{rising ? 1 : 9'999}, 4);
    return run.count;
  }
  // The step is about 8 * ring, so one quad more than the ring has lasts over a thousand cells.
  std::size_t quads = 2;
  for (; ring >= 10'000; ring /= 10'000) ++quads;
  const std::size_t fresh = std::min(digits, 4 * quads);
  const Wide step = value_after(1) - value;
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
inline void draw_line(const Fields& line, Cell start, bool down, const char* above = nullptr) {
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

// Redraws one block, large enough to be written without a copy and small enough for the cache. It
// holds whole rows, unless they are too long to keep. A Sink has append(std::string_view).
// Requires that `width` holds every number of the window.
template <class Sink>
void print_spiral(const Window& window, std::size_t width, Sink& sink) {
  const auto to_size = [](std::int64_t count) { return static_cast<std::size_t>(count); };
  const auto cells = static_cast<std::int64_t>((128U << 10U) / (width + 1));
  const bool whole_rows = window.cols() <= (window.rows() == 1 ? 1 : 32) * cells;
  const std::int64_t block_cols = whole_rows ? window.cols() : cells;
  const std::int64_t block_rows = std::min(window.rows(), (cells - 1) / block_cols + 1);
  const std::size_t row_size = to_size(block_cols) * (width + 1);
  std::string block(to_size(block_rows) * row_size, ' ');
  for (std::size_t end = row_size; whole_rows && end <= block.size(); end += row_size)
    block[end - 1] = '\n';

  const char* above = nullptr;
  for (std::int64_t down = 0; down < window.rows(); down += block_rows) {
    const std::int64_t rows = std::min(block_rows, window.rows() - down);
    for (std::int64_t across = 0; across < window.cols(); across += block_cols) {
      const std::int64_t cols = std::min(block_cols, window.cols() - across);
      const Cell start{window.top + down, window.left + across};
      const bool narrow = window.cols() <= 16;  // its long runs go down
      for (std::int64_t i = 0; narrow && i < cols; ++i) {
        const Fields column{&block[to_size(i) * (width + 1)], width, row_size, to_size(rows)};
        draw_line(column, {start.row, start.col + i}, /*down=*/true);
      }
      for (std::int64_t i = 0; !narrow && i < rows; ++i) {
        const Fields row{&block[to_size(i) * row_size], width, width + 1, to_size(cols)};
        draw_line(row, {start.row + i, start.col}, /*down=*/false, above);
        if (whole_rows) above = row.first;
      }
      const bool needs_lf = !whole_rows && across + cols == window.cols();
      sink.append({block.data(), to_size(rows * cols) * (width + 1) - (needs_lf ? 1 : 0)});
      if (needs_lf) sink.append("\n");
    }
  }
}

}  // namespace gridcell::cli
