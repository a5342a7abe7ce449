// The diamond's fast printing against the closed form, a cell at a time.
#include "print/diamond_text.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "support/windows.hpp"

namespace {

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

TEST(DiamondText, NearTheOrigin) {
  for (const int64_t n : {1, 2, 3, 4}) {
    for_each_window_within(5,
                           [n](const Window& window) { EXPECT_TRUE(diamond_renders(n, window)); });
  }
}

TEST(DiamondText, OnSeamsCentresEdgesAndAtTheEndsOfThePlane) {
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

TEST(DiamondText, WherePeriodsAreCopied) {
  Edges edges(14);
  for (const int64_t n : {1, 2, 14, 27, 60}) {
    const int64_t side = 2 * n - 1;
    for (const int64_t rows : {4 * side - 1, 4 * side, 9 * side + 1}) {
      for (const int64_t cols : {int64_t{1}, 4 * side - 1, 4 * side, 9 * side + 1}) {
        ASSERT_TRUE(diamond_renders(n, around(edges, {0, edges.coordinate()}, rows, cols)));
      }
    }
  }
  EXPECT_TRUE(diamond_renders(3, {-7, 1, 20, 100'001}));     // a cycle larger than a write
  EXPECT_TRUE(diamond_renders(2, {0, 0, 11, 700'000}));      // rows too long to keep a period
  EXPECT_TRUE(diamond_renders(40'000, {7, 0, 7, 400'000}));  // a row's period too long to copy
  EXPECT_TRUE(diamond_renders(20'000, {0, 19'998, 170'000, 20'002}));
}

// A band is copied only from 104 rows up, so these windows have room for one on each side.
TEST(DiamondText, WhereABandOfRowsStartsAndEnds) {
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

TEST(DiamondText, WithRunsLongerThanASlice) {
  EXPECT_TRUE(diamond_renders(7000, {3000, -5, 3030, 30'000}));
  EXPECT_TRUE(diamond_renders(int64_max, {int64_max - 3, int64_max - 9000, int64_max, int64_max}));
}

}  // namespace
