// The renderers and the output buffer against the closed forms, a cell at a time.
#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "judge/scratch.hpp"
#include "print/diamond_text.hpp"
#include "print/output.hpp"
#include "print/spiral_text.hpp"
#include "problem/limits.hpp"
#include "support/edges.hpp"
#include "support/oracles.hpp"
#include "support/same_text.hpp"
#include "support/solvers.hpp"

namespace {

using gridcell::spiral_cell;
using gridcell::cli::Cell;
using gridcell::cli::Window;
using std::int64_t;

testing::AssertionResult renders(const Window& window, const std::string& expected,
                                 const std::string& found) {
  return same_text(expected, found) << "\n  window " << window.top << ' ' << window.left << ' '
                                    << window.bottom << ' ' << window.right;
}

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

testing::AssertionResult diamond_renders(int64_t n, const Window& window) {
  std::string found;
  gridcell::print::print_diamond(n, window, found);
  std::string expected;
  for (int64_t down = 0; down < window.rows(); ++down) {
    for (int64_t across = 0; across < window.cols(); ++across) {
      expected += gridcell::diamond_cell(n, window.top + down, window.left + across);
    }
    expected += '\n';
  }
  return renders(window, expected, found) << ", n " << n;
}

// A window of that size which holds `cell`, pushed back inside the plane where needed.
Window around(Edges& edges, Cell cell, int64_t rows, int64_t cols) {
  const auto start = [&](int64_t x, int64_t length) {
    const int64_t offset = edges.below(length);
    return std::min(std::max(x, int64_min + offset) - offset, int64_max - (length - 1));
  };
  const int64_t top = start(cell.row, rows);
  const int64_t left = start(cell.col, cols);
  return {top, left, top + (rows - 1), left + (cols - 1)};
}

Window small_around(Edges& edges, Cell cell) {
  const int64_t rows = 1 + edges.below(14);
  return around(edges, cell, rows, 1 + edges.below(40));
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

TEST(SpiralRenderer, TheLargestValueIsInACorner) {
  for_each_window_within(6, expect_largest_in_a_corner);
  Edges edges(10);
  for (int i = 0; i < 500 && !HasFailure(); ++i) {
    const int64_t row = edges.coordinate();
    expect_largest_in_a_corner(small_around(edges, {row, i % 2 == 0 ? row : -1 - row}));
  }
}

// In some of these windows, each corner is the only cell with the extra digit.
TEST(SpiralRenderer, TheSolverTakesTheWidthFromAnyCorner) {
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

TEST(SpiralRenderer, NearTheOrigin) {
  for_each_window_within(5, [](const Window& window) { EXPECT_TRUE(spiral_renders(window)); });
  EXPECT_TRUE(spiral_renders({-170, -170, 170, 170}));
}

TEST(SpiralRenderer, WhereTheDigitCountChanges) {
  Edges edges(11);
  for (std::size_t power = 1; power <= 38; ++power) {
    const Cell cell = cell_of_power_of_ten(power);
    ASSERT_EQ(spiral_cell(cell.row, cell.col).text().data(), "1" + std::string(power, '0'));
    for (int i = 0; i < 20; ++i) ASSERT_TRUE(spiral_renders(small_around(edges, cell)));
    // The cell in the first column, where a lost leading digit follows a line end.
    ASSERT_TRUE(spiral_renders({cell.row - 2, cell.col, cell.row + 2, cell.col + 20}));
    // Long runs through it, in both directions.
    ASSERT_TRUE(spiral_renders(around(edges, cell, 1500, 1)));
    ASSERT_TRUE(spiral_renders(around(edges, cell, 1, 1500)));
  }
}

TEST(SpiralRenderer, OnDiagonalsAndAtTheEndsOfThePlane) {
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
TEST(SpiralRenderer, WhereARunGainsADigitOrChangesAHighOne) {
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

// A run's step is about 8 * ring. Its lowest limb fills up every 12,500,000 rings, and it needs
// another quad at each power of 10^4.
TEST(SpiralRenderer, WhereTheStepOutgrowsALimbOrAQuad) {
  Edges edges(17);
  for (const int64_t k : {10'000LL, 12'500'000LL, 100'000'000LL, 1LL << 31, 1'000'000'000'000LL,
                          1'250'000'000'000'000LL, 10'000'000'000'000'000LL, LLONG_MAX}) {
    for (const int64_t ring : {k, -k}) {
      expect_thin_windows(edges, {ring, 0}, 2500);
      expect_thin_windows(edges, {0, ring}, 2500);
    }
  }
}

// The cell is 4k^2 - 3k + 1 - row. At this k the step's lowest limb fills up, and in this row the
// value's is 999 short of full, so a run that went on would soon have to carry 2.
TEST(SpiralRenderer, WhereTheStepAndTheValueBothFillALimb) {
  constexpr int64_t k = 112'500'000;
  EXPECT_TRUE(spiral_renders({62'501'000, k - 10, 62'501'000, k + 100}));
}

TEST(SpiralRenderer, OnThinWindowsAnywhere) {
  Edges edges(18);
  for (int i = 0; i < 150 && !HasFailure(); ++i) {
    const int64_t row = edges.coordinate();
    const int64_t col = i % 3 == 0 ? row : i % 3 == 1 ? -1 - row : edges.coordinate();
    expect_thin_windows(edges, {row, col}, 1 + edges.below(2500));
  }
  expect_thin_windows(edges, {0, 0}, 40'000);
}

TEST(SpiralRenderer, WhereTheLastFourDigitsRollOver) {
  for (const int64_t x : {int64_t{11'000}, int64_t{-11'001}, int64_max - 1, int64_min}) {
    EXPECT_TRUE(spiral_renders({x, -11'020, x + 1, 11'020}));
    EXPECT_TRUE(spiral_renders({-11'020, x, 11'020, x + 1}));
  }
}

TEST(SpiralRenderer, AcrossBlocks) {
  // Cells of 16 bytes: either side of "narrow", and rows that fill 128 KiB exactly, or nearly.
  for (const int64_t cols : {1, 16, 17, 4095, 4096, 8191, 8192, 8193}) {
    EXPECT_TRUE(spiral_renders({0, 6'000'000, 20'000 / cols, 6'000'000 + cols - 1}));
  }
  for (const int64_t cols : {8192, 8193, 16'384}) {
    EXPECT_TRUE(spiral_renders({0, 6'000'000, 0, 6'000'000 + cols - 1}));
  }
  // Cells of 40 bytes: the longest row that is kept whole, and one that is not.
  for (const int64_t cols : {104'832, 104'833}) {
    EXPECT_TRUE(
        spiral_renders({int64_min + 50'000, int64_min, int64_min + 50'001, int64_min + cols - 1}));
  }
}

TEST(DiamondRenderer, NearTheOrigin) {
  for (const int64_t n : {1, 2, 3, 4}) {
    for_each_window_within(5,
                           [n](const Window& window) { EXPECT_TRUE(diamond_renders(n, window)); });
  }
}

TEST(DiamondRenderer, OnSeamsCentresEdgesAndAtTheEndsOfThePlane) {
  Edges edges(13);
  for (int i = 0; i < 2000; ++i) {
    const int64_t n = std::max<int64_t>(1, edges.magnitude());
    const int64_t x = edges.below(n);
    const int64_t far = edges.coordinate();
    for (const Cell cell : {Cell{0, n - 1},
                            {n - 1, 0},
                            {n - 1, n - 1},
                            {-n, -n},
                            {x, n - 1 - x},
                            {-1 - x, x - n},
                            {n - 1, far},
                            {far, n - 1}}) {
      ASSERT_TRUE(diamond_renders(n, small_around(edges, cell)));
    }
  }
}

TEST(DiamondRenderer, WherePeriodsAreCopied) {
  Edges edges(14);
  for (const int64_t n : {1, 2, 14, 27, 60}) {
    const int64_t side = 2 * n - 1;
    for (const int64_t rows : {4 * side - 1, 4 * side, 9 * side + 1}) {
      for (const int64_t cols : {int64_t{1}, 4 * side - 1, 4 * side, 9 * side + 1}) {
        ASSERT_TRUE(diamond_renders(n, around(edges, {0, edges.coordinate()}, rows, cols)));
      }
    }
  }
  EXPECT_TRUE(diamond_renders(3, {-7, 1, 20, 100'001}));  // a cycle larger than a write
  EXPECT_TRUE(diamond_renders(2, {0, 0, 11, 700'000}));   // rows too long to keep a period
  EXPECT_TRUE(diamond_renders(20'000, {0, 19'998, 170'000, 20'002}));
}

// A band is copied only from 104 rows up, so these windows have room for one on each side.
TEST(DiamondRenderer, WhereABandOfRowsStartsAndEnds) {
  Edges edges(19);
  for (int i = 0; i < 300; ++i) {
    const int64_t n = i % 2 == 0 ? 100 + edges.below(500) : std::max<int64_t>(1, edges.magnitude());
    const int64_t x = edges.below(n);
    // The edge in three quadrants, the centre row, the tips, and where tiles meet.
    for (const Cell cell : {Cell{x, n - 1 - x},
                            {-1 - x, n - 1 - x},
                            {-1 - x, x - n},
                            {n - 1, x},
                            {0, n - 1},
                            {n - 1, 0},
                            {0, x}}) {
      ASSERT_TRUE(
          diamond_renders(n, around(edges, cell, 600, 1 + edges.below(i % 3 == 0 ? 40 : 3))));
    }
  }
}

TEST(DiamondRenderer, WithRunsLongerThanASlice) {
  EXPECT_TRUE(diamond_renders(7000, {3000, -5, 3030, 30'000}));
  EXPECT_TRUE(diamond_renders(int64_max, {int64_max - 3, int64_max - 9000, int64_max, int64_max}));
}

TEST(Output, KeepsEveryByteWhateverThePieces) {
  constexpr auto capacity = static_cast<int64_t>(gridcell::print::Output::capacity);
  Edges edges(15);
  Scratch scratch;
  for (int round = 0; round < 20; ++round) {
    const std::string path = scratch.write("out", "");
    std::FILE* file = std::fopen(path.c_str(), "wb");
    ASSERT_NE(file, nullptr);
    gridcell::print::Output output(file);
    std::string expected;
    for (int i = 0; i < 40; ++i) {
      const int64_t near_an_edge = (2 * capacity >> edges.below(6)) + edges.below(3) - 1;
      std::string piece(
          static_cast<std::size_t>(edges.below(2) == 0 ? near_an_edge : edges.below(3)), ' ');
      for (char& byte : piece) byte = static_cast<char>('a' + edges.below(26));
      output.append(piece);
      expected += piece;
    }
    output.flush();
    ASSERT_EQ(std::fclose(file), 0);
    ASSERT_TRUE(same_text(expected, read_file(path)));
  }
}

}  // namespace
