// Prints a window of the spiral, a strip at a time.
// A Sink is anything with append(std::string_view).
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <string>

#include "cli/window.hpp"
#include "gridcell/spiral.hpp"
#include "print/strip.hpp"

namespace gridcell::cli {

// Along any row or column the values fall and then rise, so the largest is in a corner.
constexpr Number largest_value(const Window& window) {
  return std::max({spiral_cell(window.top, window.left), spiral_cell(window.top, window.right),
                   spiral_cell(window.bottom, window.left),
                   spiral_cell(window.bottom, window.right)});
}

inline std::size_t spiral_width(const Window& window) {
  return std::strlen(largest_value(window).text().data());
}

// Strips are drawn one after another into a block, large enough to be written without a copy and
// small enough for the cache. A strip is a whole row, unless the row is too long to keep.
template <class Sink>
void print_spiral(const Window& window, Sink& sink) {
  constexpr std::int64_t max_row_bytes = 4 << 20;
  constexpr std::int64_t block_bytes = 1 << 17;
  const std::size_t width = spiral_width(window);
  const auto draw = width <= std::numeric_limits<std::uint64_t>::digits10
                        ? draw_strip<std::uint64_t>
                        : draw_strip<detail::Wide>;
  const auto pitch = static_cast<std::int64_t>(width + 1);
  const std::int64_t cols = window.cols();
  const bool whole_rows = cols * pitch <= max_row_bytes;
  const std::int64_t strip_cols = whole_rows ? cols : block_bytes / pitch + 1;

  const std::int64_t room =
      std::min(block_bytes + strip_cols * pitch, window.rows() * cols * pitch);
  std::string storage(1 + static_cast<std::size_t>(room), ' ');
  char* const block = &storage[1];  // borrow looks at the byte before a field
  char* end = block;
  const char* above = nullptr;
  for (std::int64_t down = 0; down < window.rows(); ++down) {
    for (std::int64_t across = 0; across < cols; across += strip_cols) {
      if (end - block >= block_bytes) {
        sink.append({block, static_cast<std::size_t>(end - block)});
        end = block;
      }
      const auto size = static_cast<std::size_t>(std::min(strip_cols, cols - across));
      draw({end, width + 1, size, {window.top + down, window.left + across}}, above);
      if (whole_rows) above = end;
      end += size * (width + 1);
    }
    end[-1] = '\n';
  }
  sink.append({block, static_cast<std::size_t>(end - block)});
}

}  // namespace gridcell::cli
