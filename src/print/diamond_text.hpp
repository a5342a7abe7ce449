// Prints a window of the diamond floor by copying, never cell by cell.
//
// A row of a tile is four runs: dots, the alphabet backwards to the centre, the alphabet forwards,
// dots. Each is a slice of a constant. And the floor repeats every 2n - 1 cells along both axes,
// so one period of a row, or of the rows, is drawn once and copied. In a tile too large for that,
// a narrow window is a few bands of rows that are all dots or all letters, and repeat every 26.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "cli/window.hpp"
#include "gridcell/diamond.hpp"
#include "print/cycle.hpp"

namespace gridcell::print {

inline constexpr std::size_t alphabet_size = 26;
inline constexpr std::size_t max_slice = alphabet_size * 80;  // whole alphabets, so it repeats

constexpr auto repeated(std::string_view cycle) {
  std::array<char, max_slice + alphabet_size> text{};  // room for a full slice from any letter
  for (std::size_t i = 0; i < text.size(); ++i) text[i] = cycle[i % cycle.size()];
  return text;
}

inline constexpr auto dots = repeated(".");
inline constexpr auto forwards = repeated("abcdefghijklmnopqrstuvwxyz");
inline constexpr auto backwards = repeated("zyxwvutsrqponmlkjihgfedcba");

// The columns of a window. Here a row or a column is a place in the tile, from 0 to side() - 1.
struct Strip {
  std::int64_t n;
  std::uint64_t left;
  std::uint64_t cols;

  [[nodiscard]] constexpr std::uint64_t side() const { return detail::tile_side(n); }
  [[nodiscard]] constexpr std::uint64_t centre() const { return side() / 2; }
  // With its LF.
  [[nodiscard]] constexpr std::uint64_t row_size() const { return cols + 1; }

  [[nodiscard]] constexpr std::uint64_t from_centre(std::uint64_t place) const {
    return detail::distance_from_centre(n, place);
  }

  // Requires place + steps <= side().
  [[nodiscard]] constexpr std::uint64_t after(std::uint64_t place, std::uint64_t steps) const {
    return place + steps == side() ? 0 : place + steps;
  }
};

struct Run {
  const char* slice;
  std::uint64_t end;  // the column after its last
};

// The rest of the run that holds a cell.
constexpr Run run_from(const Strip& strip, std::uint64_t row, std::uint64_t col) {
  const std::uint64_t height = strip.from_centre(row);  // also the dots on each side of the letters
  const std::uint64_t letters_end = strip.side() - height;
  if (col < height) return {dots.data(), height};
  if (col >= letters_end) return {dots.data(), strip.side()};
  const auto letter = static_cast<std::size_t>((height + strip.from_centre(col)) % alphabet_size);
  if (col < strip.centre()) return {&backwards[alphabet_size - 1 - letter], strip.centre()};
  return {&forwards[letter], letters_end};
}

// The first `count` cells of a row.
template <class Sink>
void append_runs(const Strip& strip, std::uint64_t row, std::uint64_t count, Sink& sink) {
  for (std::uint64_t col = strip.left; count > 0;) {
    const Run run = run_from(strip, row, col);
    const std::uint64_t length = std::min(run.end - col, count);
    append_cycle({run.slice, max_slice}, length, sink);
    count -= length;
    col = strip.after(col, length);
  }
}

template <class Sink>
void append_row(const Strip& strip, std::uint64_t row, Sink& sink) {
  // A longer period is made of long runs, which are as quick to copy as it would be.
  if (strip.side() <= good_cycle_size && is_worth_copying(strip.cols, strip.side(), 1)) {
    std::string period;
    append_runs(strip, row, strip.side(), period);
    append_copies(std::move(period), strip.cols, sink);
  } else {
    append_runs(strip, row, strip.cols, sink);
  }
  sink.append("\n");
}

// How many rows, from `row` down, repeat every 26. In one half of the tile each row is a step
// nearer to the centre, or farther. So they do until the half ends, or the diamond's edge, at
// distance n, comes within `cols` of the row's first cell.
constexpr std::uint64_t band_rows(const Strip& strip, std::uint64_t row) {
  const auto edge = static_cast<std::uint64_t>(strip.n);
  const std::uint64_t distance = strip.from_centre(row) + strip.from_centre(strip.left);
  const bool approaches = row < strip.centre();
  const std::uint64_t rest_of_half = (approaches ? strip.centre() : strip.side()) - row;
  const bool all_dots = distance > edge + strip.cols;
  const bool all_letters = distance + strip.cols < edge;
  if (all_dots && approaches) return std::min(rest_of_half, distance - edge - strip.cols);
  if (all_letters && !approaches) return std::min(rest_of_half, edge - strip.cols - distance);
  return all_dots || all_letters ? rest_of_half : 1;
}

// Requires rows <= band_rows(strip, top).
template <class Sink>
void append_band(const Strip& strip, std::uint64_t top, std::uint64_t rows, Sink& sink) {
  assert(rows <= band_rows(strip, top));
  if (is_worth_copying(rows, alphabet_size, strip.row_size())) {
    std::string period;
    period.reserve(static_cast<std::size_t>(alphabet_size * strip.row_size()));
    for (std::uint64_t i = 0; i < alphabet_size; ++i) append_row(strip, top + i, period);
    append_copies(std::move(period), rows * strip.row_size(), sink);
  } else {
    for (std::uint64_t i = 0; i < rows; ++i) append_row(strip, top + i, sink);
  }
}

template <class Sink>
void append_bands(const Strip& strip, std::uint64_t top, std::uint64_t rows, Sink& sink) {
  while (rows > 0) {
    const std::uint64_t band = std::min(rows, band_rows(strip, top));
    append_band(strip, top, band, sink);
    rows -= band;
    top = strip.after(top, band);
  }
}

// Requires n >= 1. A Sink has append(std::string_view).
template <class Sink>
void print_diamond(std::int64_t n, const cli::Window& window, Sink& sink) {
  const Strip strip{n, detail::place_in_tile(n, window.left),
                    static_cast<std::uint64_t>(window.cols())};
  const std::uint64_t top = detail::place_in_tile(n, window.top);
  const auto rows = static_cast<std::uint64_t>(window.rows());
  if (is_worth_copying(rows, strip.side(), strip.row_size())) {
    std::string period;
    period.reserve(static_cast<std::size_t>(strip.side() * strip.row_size()));
    append_bands(strip, top, strip.side(), period);
    append_copies(std::move(period), rows * strip.row_size(), sink);
  } else {
    append_bands(strip, top, rows, sink);
  }
}

}  // namespace gridcell::print
