// Windows to try a printer on.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <string>

#include "cli/window.hpp"
#include "support/edges.hpp"
#include "support/same_text.hpp"

using gridcell::cli::Cell;
using gridcell::cli::Window;
using std::int64_t;

inline testing::AssertionResult renders(const Window& window, const std::string& expected,
                                        const std::string& found) {
  return same_text(expected, found) << "\n  window " << window.top << ' ' << window.left << ' '
                                    << window.bottom << ' ' << window.right;
}

// A window of that size which holds `cell`, pushed back inside the plane where needed.
inline Window around(Edges& edges, Cell cell, int64_t rows, int64_t cols) {
  const auto start = [&](int64_t x, int64_t length) {
    const int64_t offset = edges.below(length);
    return std::min(std::max(x, int64_min + offset) - offset, int64_max - (length - 1));
  };
  const int64_t top = start(cell.row, rows);
  const int64_t left = start(cell.col, cols);
  return {top, left, top + (rows - 1), left + (cols - 1)};
}

inline Window small_around(Edges& edges, Cell cell) {
  const int64_t rows = 1 + edges.below(14);
  return around(edges, cell, rows, 1 + edges.below(40));
}

template <class Visit>
void for_each_window_within(int64_t reach, Visit visit) {
  for (int64_t top = -reach; top <= reach; ++top) {
    for (int64_t bottom = top; bottom <= reach; ++bottom) {
      for (int64_t left = -reach; left <= reach; ++left) {
        for (int64_t right = left; right <= reach && !testing::Test::HasFailure(); ++right) {
          visit(Window{top, left, bottom, right});
        }
      }
    }
  }
}
