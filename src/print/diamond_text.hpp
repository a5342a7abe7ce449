// Prints a window of the diamond floor by copying, never cell by cell.
//
// A row of a tile is four runs: dots, the alphabet backwards to the centre, the alphabet forwards,
// dots. Each is a slice of a constant. And the floor repeats every 2n - 1 cells along both axes,
// so one period of a row, or of the rows, is drawn once and copied.
//
// A Sink is anything with append(std::string_view).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "cli/window.hpp"
#include "gridcell/diamond.hpp"

namespace gridcell::cli {

inline constexpr std::size_t max_slice =
    std::size_t{26} * 80;  // whole alphabets, so it can be repeated

// Long enough for a full slice from any letter.
using Letters = std::array<char, max_slice + 26>;

constexpr Letters repeated(std::string_view cycle) {
  Letters letters{};
  for (std::size_t i = 0; i < letters.size(); ++i) letters[i] = cycle[i % cycle.size()];
  return letters;
}

inline constexpr Letters dots = repeated(".");
inline constexpr Letters forwards = repeated("abcdefghijklmnopqrstuvwxyz");
inline constexpr Letters backwards = repeated("zyxwvutsrqponmlkjihgfedcba");

// Appends the first `size` bytes of `cycle` repeated without end.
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
  while (cycle.size() < std::min(good_cycle, count * item_size / 4)) cycle += cycle;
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

// Requires n >= 1.
template <class Sink>
void print_diamond(std::int64_t n, const Window& window, Sink& sink) {
  const std::uint64_t side = detail::tile_side(n);
  const auto cols = static_cast<std::uint64_t>(window.cols());
  const std::uint64_t left = detail::place_in_tile(n, window.left);
  const auto draw_rows = [&](std::uint64_t rows, auto& row_sink) {
    for (std::uint64_t place = detail::place_in_tile(n, window.top); rows > 0; --rows) {
      const std::uint64_t height = detail::distance_from_centre(n, place);
      append_periodic(cols, side, 1, row_sink, [&](std::uint64_t count, auto& cell_sink) {
        append_runs(n, height, left, count, cell_sink);
      });
      row_sink.append("\n");
      if (++place == side) place = 0;
    }
  };
  append_periodic(static_cast<std::uint64_t>(window.rows()), side, cols + 1, sink, draw_rows);
}

}  // namespace gridcell::cli
