// Prints a window of the diamond floor by copying, never cell by cell.
//
// A row of a tile is four runs: dots, the alphabet backwards to the centre, the alphabet forwards,
// dots. Each is a slice of a constant. And the floor repeats every 2n - 1 cells along both axes,
// so one period of a row, or of the rows, is drawn once and copied. In a tile too large for that,
// a narrow window is a few bands of rows that are all dots or all letters, and repeat every 26.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "cli/window.hpp"
#include "gridcell/diamond.hpp"

namespace gridcell::print {

inline constexpr std::size_t max_slice = std::size_t{26} * 80;  // whole alphabets, so it repeats

constexpr auto repeated(std::string_view cycle) {
  std::array<char, max_slice + 26> text{};  // room for a full slice from any letter
  for (std::size_t i = 0; i < text.size(); ++i) text[i] = cycle[i % cycle.size()];
  return text;
}

inline constexpr auto dots = repeated(".");
inline constexpr auto forwards = repeated("abcdefghijklmnopqrstuvwxyz");
inline constexpr auto backwards = repeated("zyxwvutsrqponmlkjihgfedcba");

// Appends the first `size` bytes of `cycle` repeated. A Sink has append(std::string_view).
template <class Sink>
void append_cycle(std::string_view cycle, std::uint64_t size, Sink& sink) {
  for (; size > cycle.size(); size -= cycle.size()) sink.append(cycle);
  sink.append(cycle.substr(0, static_cast<std::size_t>(size)));
}

// Appends `count` items of `item_size` bytes that repeat every `period` items.
// draw(k, any_sink) appends the first k of them.
template <class Sink, class Draw>
void append_periodic(std::uint64_t count, std::uint64_t period, std::uint64_t item_size, Sink& sink,
                     const Draw& draw) {
  constexpr std::uint64_t max_cycle = 2 << 20;   // bounds the memory
  constexpr std::uint64_t good_cycle = 1 << 16;  // large enough to be written without a copy
  // With fewer than four repeats, the extra copy costs more than it saves.
  if (count / 4 < period || period * item_size > max_cycle) return draw(count, sink);
  std::string cycle;
  cycle.reserve(static_cast<std::size_t>(period * item_size));
  draw(period, cycle);
  // A longer cycle saves copying later, but is only worth a small part of the output.
  while (cycle.size() < std::min(good_cycle, count * item_size / 64)) cycle += cycle;
  append_cycle(cycle, count * item_size, sink);
}

// Appends `count` cells from column `place` of the tile, in a row `height` away from its centre.
template <class Sink>
void append_runs(std::int64_t n, std::uint64_t height, std::uint64_t place, std::uint64_t count,
                 Sink& sink) {
  const std::uint64_t side = detail::tile_side(n);
  const std::uint64_t centre = side / 2;
  while (count > 0) {
    const std::uint64_t distance = height + detail::distance_from_centre(n, place);
    const char* slice = dots.data();
    std::uint64_t run_end = place < centre ? height : side;
    if (distance <= centre) {
      const auto letter = static_cast<std::size_t>(distance % 26);
      slice = place < centre ? &backwards[25 - letter] : &forwards[letter];
      run_end = place < centre ? centre : side - height;
    }
    const std::uint64_t length = std::min(run_end - place, count);
    append_cycle({slice, max_slice}, length, sink);
    count -= length;
    place = place + length == side ? 0 : place + length;
  }
}

// How many rows of a window, from (row, col) of the tile down, repeat every 26. In one half of the
// tile each row is a step nearer to the centre, or farther. So they do until the half ends, or the
// diamond's edge, at distance n, comes within `cols` of the row's first cell.
constexpr std::uint64_t band_rows(std::int64_t n, std::uint64_t row, std::uint64_t col,
                                  std::uint64_t cols) {
  const auto edge = static_cast<std::uint64_t>(n);
  const auto distance = detail::distance_from_centre(n, row) + detail::distance_from_centre(n, col);
  const bool upper = row < edge - 1;
  const std::uint64_t half = (upper ? edge - 1 : detail::tile_side(n)) - row;
  if (distance > edge + cols) return upper ? std::min(half, distance - edge - cols) : half;
  if (distance + cols < edge) return upper ? half : std::min(half, edge - cols - distance);
  return 1;
}

// Requires n >= 1.
template <class Sink>
void print_diamond(std::int64_t n, const cli::Window& window, Sink& sink) {
  const std::uint64_t side = detail::tile_side(n);
  const auto cols = static_cast<std::uint64_t>(window.cols());
  const std::uint64_t left = detail::place_in_tile(n, window.left);
  const auto draw_bands = [&](std::uint64_t rows, auto& band_sink) {
    for (std::uint64_t top = detail::place_in_tile(n, window.top); rows > 0;) {
      const std::uint64_t band = std::min(rows, band_rows(n, top, left, cols));
      append_periodic(band, 26, cols + 1, band_sink, [&](std::uint64_t count, auto& row_sink) {
        for (std::uint64_t row = top; row < top + count; ++row) {
          append_periodic(cols, side, 1, row_sink, [&](std::uint64_t cells, auto& cell_sink) {
            append_runs(n, detail::distance_from_centre(n, row), left, cells, cell_sink);
          });
          row_sink.append("\n");
        }
      });
      rows -= band;
      top = top + band == side ? 0 : top + band;
    }
  };
  append_periodic(static_cast<std::uint64_t>(window.rows()), side, cols + 1, sink, draw_bands);
}

}  // namespace gridcell::print
