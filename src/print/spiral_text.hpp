// Prints a window of the spiral: a block at a time, each block line by line, each line run by run.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/window.hpp"
#include "gridcell/spiral.hpp"
#include "print/spiral_runs.hpp"

namespace gridcell::print {

// The spaces between two numbers.
inline constexpr std::size_t spiral_gap = 1;

// Large enough for long runs and for rows to copy from, and small enough for the cache.
inline constexpr std::size_t max_block_size = std::size_t{256} << 10;

// Each line costs a closed form to start, which a shorter row does not repay. Columns are no better
// than that: at a stride of 512 or 1,024 bytes, their cells crowd each other out of the cache.
inline constexpr std::size_t min_row_size = 512;

// From this ring on, every number has more than one quad.
inline constexpr std::uint64_t first_long_ring = 51;

// The size of `cols` numbers and the gaps between them.
constexpr std::size_t numbers_size(std::int64_t cols, std::size_t width) {
  return static_cast<std::size_t>(cols) * (width + spiral_gap) - spiral_gap;
}

// Part of the window, and its text. Drawing writes only the numbers, and leaves what is between.
struct Block {
  cli::Window window;
  std::size_t width;
  char* text;

  [[nodiscard]] std::size_t cell_size() const { return width + spiral_gap; }
  // With its LF.
  [[nodiscard]] std::size_t row_size() const { return numbers_size(window.cols(), width) + 1; }
};

// Draws the start of a run in the cheapest way that fits it, and returns how many cells it drew.
inline std::size_t draw_run(const Block& block, const Line& run) {
  if (run.fields.count == 1 || run.ring() < first_long_ring) return draw_one_cell(run);
  if (run.is_between_diagonals()) return draw_along_a_ring(run);
  if (run.heading == Heading::right && run.start.row > block.window.top) {
    return draw_below_a_row(run, run.fields.first - block.row_size());
  }
  return draw_across_rings(run);
}

inline void draw_line(const Block& block, const Line& line) {
  for (std::size_t done = 0; done < line.fields.count;) {
    done += draw_run(block, first_run(line.after(done)));
  }
}

inline void draw_block(const Block& block) {
  const std::int64_t top = block.window.top;
  const std::int64_t left = block.window.left;
  const auto rows = static_cast<std::size_t>(block.window.rows());
  const auto cols = static_cast<std::size_t>(block.window.cols());
  if (block.row_size() >= min_row_size) {
    for (std::size_t i = 0; i < rows; ++i) {
      const Fields row{block.text + i * block.row_size(), block.width, block.cell_size(), cols};
      draw_line(block, {{top + static_cast<std::int64_t>(i), left}, Heading::right, row});
    }
  } else {
    for (std::size_t i = 0; i < cols; ++i) {
      const Fields column{block.text + i * block.cell_size(), block.width, block.row_size(), rows};
      draw_line(block, {{top, left + static_cast<std::int64_t>(i)}, Heading::down, column});
    }
  }
}

// Blocks of `max_rows` rows. They all have their gaps and line ends in the same places.
template <class Sink>
void print_short_rows(const cli::Window& window, std::size_t width, std::int64_t max_rows,
                      Sink& sink) {
  const std::string blank_row = std::string(numbers_size(window.cols(), width), ' ') + '\n';
  std::string text;
  text.reserve(static_cast<std::size_t>(max_rows) * blank_row.size());
  for (std::int64_t i = 0; i < max_rows; ++i) text += blank_row;
  for (std::int64_t done = 0; done < window.rows(); done += max_rows) {
    const std::int64_t rows = std::min(max_rows, window.rows() - done);
    const std::int64_t top = window.top + done;
    draw_block({{top, window.left, top + (rows - 1), window.right}, width, text.data()});
    sink.append({text.data(), static_cast<std::size_t>(rows) * blank_row.size()});
  }
}

// Blocks of `max_cols` cells of one row. Each is followed by a gap, or by the line end.
template <class Sink>
void print_long_rows(const cli::Window& window, std::size_t width, std::int64_t max_cols,
                     Sink& sink) {
  std::string text(numbers_size(max_cols, width) + spiral_gap, ' ');
  for (std::int64_t down = 0; down < window.rows(); ++down) {
    for (std::int64_t done = 0; done < window.cols(); done += max_cols) {
      const std::int64_t cols = std::min(max_cols, window.cols() - done);
      const cli::Cell start{window.top + down, window.left + done};
      draw_block({{start.row, start.col, start.row, start.col + (cols - 1)}, width, text.data()});
      const bool ends_row = done + cols == window.cols();
      sink.append({text.data(), ends_row ? numbers_size(cols, width) : text.size()});
    }
    sink.append("\n");
  }
}

// Requires that every number fits `width`. A Sink has append(std::string_view).
template <class Sink>
void print_spiral(const cli::Window& window, std::size_t width, Sink& sink) {
  const auto block_cells = static_cast<std::int64_t>(max_block_size / (width + spiral_gap));
  if (window.cols() <= block_cells) {
    print_short_rows(window, width, std::min(window.rows(), block_cells / window.cols()), sink);
  } else {
    print_long_rows(window, width, block_cells, sink);
  }
}

}  // namespace gridcell::print
