// The spiral's fast printing against the closed form, a cell at a time.
#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "print/spiral_text.hpp"
#include "problem/limits.hpp"
#include "support/oracles.hpp"
#include "support/solvers.hpp"
#include "support/windows.hpp"

namespace {

using gridcell::spiral_cell;

std::string spiral_text(int64_t row, int64_t col) { return to_string(spiral_cell(row, col)); }

testing::AssertionResult spiral_renders(const Window& window) {
  const auto [top, left, bottom, right] = window;
  const std::string expected = oracle::lay_out({top, left, bottom, right}, " ", spiral_text);
  const std::size_t pitch =
      expected.size() / static_cast<std::size_t>(window.rows() * window.cols());
  std::string found;
  gridcell::print::print_spiral(window, pitch - 1, found);
  return renders(window, expected, found);
}

template <class Predicate>
int64_t first_where(int64_t low, int64_t high, Predicate holds) {
  while (low < high) {
    const int64_t middle = low + static_cast<int64_t>(gridcell::cli::span(low, high) / 2);
    if (holds(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

// The cell of 10^power, by bisection: first its ring, then its place on each side.
Cell cell_of_power_of_ten(std::size_t power) {
  const auto reached = [power](Cell cell) {
    return std::string(spiral_cell(cell.row, cell.col).text().data()).size() > power;
  };
  const int64_t k = first_where(1, int64_max, [&](int64_t x) { return reached({x, x}); });
  const auto on_side = [k](int side, int64_t x) {
    return side == 0   ? Cell{-x, k}
           : side == 1 ? Cell{-k, -x}
           : side == 2 ? Cell{x, -k}
                       : Cell{k, x};
  };
  int side = 0;
  while (!reached(on_side(side, k))) ++side;
  return on_side(side, first_where(1 - k, k, [&](int64_t x) { return reached(on_side(side, x)); }));
}

// The solver takes its width from the corners.
void expect_largest_in_a_corner(const Window& window) {
  const auto [top, left, bottom, right] = window;
  const gridcell::Number largest =
      std::max({spiral_cell(top, left), spiral_cell(top, right), spiral_cell(bottom, left),
                spiral_cell(bottom, right)});
  for (int64_t down = 0; down < window.rows(); ++down) {
    for (int64_t across = 0; across < window.cols(); ++across) {
      ASSERT_LE(spiral_cell(top + down, left + across), largest);
    }
  }
}

TEST(SpiralText, TheLargestValueIsInACorner) {
  for_each_window_within(6, expect_largest_in_a_corner);
  Edges edges(10);
  for (int i = 0; i < 500 && !HasFailure(); ++i) {
    const int64_t row = edges.coordinate();
    expect_largest_in_a_corner(small_around(edges, {row, i % 2 == 0 ? row : -1 - row}));
  }
}

// In some of these windows, each corner is the only cell with the extra digit.
TEST(SpiralText, TheSolverTakesTheWidthFromAnyCorner) {
  for (std::size_t power = 1; power <= 38; ++power) {
    const auto [row, col] = cell_of_power_of_ten(power);
    for (const auto& [top, left] :
         {Cell{row, col}, {row - 1, col}, {row, col - 1}, {row - 1, col - 1}}) {
      const std::string query = gridcell::problem::line_of({top, left, top + 1, left + 1});
      ASSERT_TRUE(prints(spiral()({}, query),
                         oracle::lay_out({top, left, top + 1, left + 1}, " ", spiral_text)));
    }
  }
}

TEST(SpiralText, NearTheOrigin) {
  for_each_window_within(5, [](const Window& window) { EXPECT_TRUE(spiral_renders(window)); });
  EXPECT_TRUE(spiral_renders({-170, -170, 170, 170}));
}

TEST(SpiralText, WhereTheDigitCountChanges) {
  Edges edges(11);
  for (std::size_t power = 1; power <= 38; ++power) {
    const Cell cell = cell_of_power_of_ten(power);
    ASSERT_EQ(spiral_cell(cell.row, cell.col).text().data(), "1" + std::string(power, '0'));
    for (int i = 0; i < 20; ++i) ASSERT_TRUE(spiral_renders(small_around(edges, cell)));
    // Long runs through it, in both directions.
    ASSERT_TRUE(spiral_renders(around(edges, cell, 1500, 1)));
    ASSERT_TRUE(spiral_renders(around(edges, cell, 1, 1500)));
  }
}

TEST(SpiralText, OnDiagonalsAndAtTheEndsOfThePlane) {
  Edges edges(12);
  for (int i = 0; i < 1500; ++i) {
    const int64_t row = edges.coordinate();
    const int64_t col = i % 3 == 0 ? row : i % 3 == 1 ? -1 - row : edges.coordinate();
    ASSERT_TRUE(spiral_renders(small_around(edges, {row, col})));
  }
}

void expect_thin_windows(Edges& edges, Cell cell, int64_t length) {
  EXPECT_TRUE(spiral_renders(around(edges, cell, length, 2)));
  EXPECT_TRUE(spiral_renders(around(edges, cell, 1, length)));
}

// Next to an axis, the digits that a run keeps change in all four directions: 4k^2 passes 10^power,
// or a multiple of it.
TEST(SpiralText, WhereARunGainsADigitOrChangesAHighOne) {
  Edges edges(16);
  for (std::size_t power = 4; power <= 38 && !HasFailure(); ++power) {
    const Cell ten = cell_of_power_of_ten(power);
    const int64_t k = std::max(std::abs(ten.row), std::abs(ten.col));
    for (const int64_t ring : {k, -k, k / 2 * 3, -k / 2 * 3}) {
      expect_thin_windows(edges, {ring, 1}, 300);
      expect_thin_windows(edges, {1, ring}, 300);
    }
  }
}

// A run's step is about 8 * ring. Its lowest limb fills up every 12,500,000 rings, and it gets
// another quad when the value passes a power of 10^8.
TEST(SpiralText, WhereTheStepOutgrowsALimbOrAQuad) {
  Edges edges(17);
  for (const int64_t k : {5000LL, 12'500'000LL, 50'000'000LL, 500'000'000'000LL,
                          1'250'000'000'000'000LL, 5'000'000'000'000'000LL, LLONG_MAX}) {
    for (const int64_t ring : {k, -k}) {
      expect_thin_windows(edges, {ring, 0}, 2500);
      expect_thin_windows(edges, {0, ring}, 2500);
    }
  }
}

// Short lines across the ring of `axis`, where the lowest limb of its cell is within 40 of full.
void expect_full_limbs_beside(Cell axis) {
  const auto along = [&](int64_t x) {
    return axis.row == 0 ? Cell{x, axis.col} : Cell{axis.row, x};
  };
  const auto limb = [&](int64_t x) {
    const std::string text = spiral_text(along(x).row, along(x).col);
    return std::stoll(text.substr(text.size() - 8));
  };
  const int64_t full = spiral_cell(along(1).row, along(1).col) > spiral_cell(axis.row, axis.col)
                           ? -limb(0)
                           : limb(0);
  for (int64_t x = full - 40; x <= full + 40; ++x) {
    const auto [row, col] = along(x);
    ASSERT_TRUE(spiral_renders(axis.row == 0 ? Window{row, col - 20, row, col + 20}
                                             : Window{row - 20, col, row + 20, col}));
  }
}

// A step of one full limb and more must carry 2 if the value's limb is nearly full too. Along a
// ring the value counts by 1, so some line of each band meets the full step at such a value.
TEST(SpiralText, WhereTheStepAndTheValueBothFillALimb) {
  EXPECT_TRUE(spiral_renders({10'624'999'981, 24'999'993, 10'625'000'028, 24'999'993}));
  for (const int64_t k : {112'500'000LL, 10'625'000'000LL, 1'000'000'012'500'000LL}) {
    for (const int64_t ring : {k, -k}) {
      for (const Cell axis : {Cell{ring, 0}, Cell{0, ring}}) expect_full_limbs_beside(axis);
    }
  }
}

TEST(SpiralText, OnThinWindowsAnywhere) {
  Edges edges(18);
  for (int i = 0; i < 150 && !HasFailure(); ++i) {
    const int64_t row = edges.coordinate();
    const int64_t col = i % 3 == 0 ? row : i % 3 == 1 ? -1 - row : edges.coordinate();
    expect_thin_windows(edges, {row, col}, 1 + edges.below(2500));
  }
  expect_thin_windows(edges, {0, 0}, 40'000);
}

TEST(SpiralText, WhereTheLastFourDigitsRollOver) {
  for (const int64_t x : {int64_t{11'000}, int64_t{-11'001}, int64_max - 1, int64_min}) {
    EXPECT_TRUE(spiral_renders({x, -11'020, x + 1, 11'020}));
    EXPECT_TRUE(spiral_renders({-11'020, x, 11'020, x + 1}));
  }
}

TEST(SpiralText, AcrossBlocks) {
  constexpr int64_t far = 6'000'000;  // where a number has 15 digits
  constexpr auto cell_size = static_cast<int64_t>(15 + gridcell::print::spiral_gap);
  constexpr int64_t narrow = static_cast<int64_t>(gridcell::print::min_row_size) / cell_size;
  constexpr int64_t block = static_cast<int64_t>(gridcell::print::max_block_size) / cell_size;
  for (const int64_t cols : {int64_t{1}, narrow - 1, narrow, narrow + 1, block / 2, block / 2 + 1,
                             block, block + 1, 2 * block}) {
    EXPECT_TRUE(spiral_renders({0, far, 1 + block / cols, far + cols - 1}));
  }
  // The last block of each kind ends with the plane.
  EXPECT_TRUE(spiral_renders({int64_max - 1, int64_max - 14'000, int64_max, int64_max}));
  EXPECT_TRUE(spiral_renders({int64_max - 14'000, int64_max - 1, int64_max, int64_max}));
}

// A row is copied from the one above only beside the centre, and only if it is long.
TEST(SpiralText, WhereACopiedRowGainsOrLosesADigit) {
  for (std::size_t power = 5; power <= 38; ++power) {
    const auto [row, col] = cell_of_power_of_ten(power);
    ASSERT_TRUE(spiral_renders({row - 2, col, row + 2, col + 100}));
    ASSERT_TRUE(spiral_renders({row - 2, col - 100, row + 2, col}));
  }
}

}  // namespace
