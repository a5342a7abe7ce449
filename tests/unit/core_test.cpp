// The closed forms against the oracles near the origin, and by properties far from it.
// Exact far values are the pairs in far/.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <string>

#include "gridcell/diamond.hpp"
#include "gridcell/spiral.hpp"
#include "support/edges.hpp"
#include "support/oracles.hpp"
#include "support/same_text.hpp"

namespace {

using gridcell::diamond_cell;
using gridcell::spiral_cell;
using std::int64_t;

static_assert(spiral_cell(-3, -3) == 37);
static_assert(spiral_cell(int64_min, int64_min).text()[38] == '7');
static_assert(diamond_cell(2, -1, 1) == 'b');
static_assert(diamond_cell(int64_max, int64_max - 1, int64_max - 1) == 'a');

std::string text_at(int64_t row, int64_t col) { return spiral_cell(row, col).text().data(); }

// Schoolbook arithmetic on decimal strings, independent of the core's.
std::string plus(const std::string& a, const std::string& b) {
  std::string sum;
  int carry = 0;
  for (std::size_t i = 1; i <= a.size() || i <= b.size() || carry > 0; ++i) {
    if (i <= a.size()) carry += a[a.size() - i] - '0';
    if (i <= b.size()) carry += b[b.size() - i] - '0';
    sum.insert(sum.begin(), static_cast<char>('0' + carry % 10));
    carry /= 10;
  }
  return sum;
}

std::string times(std::string a, std::uint64_t b) {
  std::string product = "0";
  for (; b > 0; b /= 2, a = plus(a, a)) {
    if (b % 2 == 1) product = plus(product, a);
  }
  return product;
}

TEST(Spiral, MatchesTheWalk) {
  int64_t cells = 0;
  int64_t wrong = 0;
  oracle::walk_spiral(400, [&](int64_t row, int64_t col, int64_t value) {
    ++cells;
    if (spiral_cell(row, col) != value && ++wrong < 5) ADD_FAILURE() << row << ' ' << col;
  });
  EXPECT_EQ(cells, 801 * 801);
}

TEST(Spiral, RingCornersFollowAnOddSquare) {
  Edges edges(1);
  for (int i = 0; i < 500; ++i) {
    const int64_t k = std::max<int64_t>(1, edges.magnitude());
    const std::uint64_t side = 2 * static_cast<std::uint64_t>(k);
    std::string value = times(std::to_string(side - 1), side - 1);
    ASSERT_EQ(text_at(k - 1, k - 1), value);
    ASSERT_EQ(text_at(k - 1, k), plus(value, "1"));
    for (const auto& [row, col] : {std::array{-k, k}, {-k, -k}, {k, -k}, {k, k}}) {
      value = plus(value, std::to_string(side));
      ASSERT_EQ(text_at(row, col), value) << row << ' ' << col;
    }
  }
}

TEST(Spiral, EveryCellHasOneNeighbourAheadAndOneBehind) {
  Edges edges(2);
  const auto inner = [&] { return std::clamp(edges.coordinate(), int64_min + 2, int64_max - 1); };
  for (int i = 0; i < 5000; ++i) {
    const int64_t row = inner();
    const int64_t col = i % 3 == 0 ? row : i % 3 == 1 ? -row : inner();
    if (col == int64_max || (row == 0 && col == 0)) continue;
    const std::string here = text_at(row, col);
    int ahead = 0;
    int behind = 0;
    for (const std::string& neighbour : {text_at(row - 1, col), text_at(row + 1, col),
                                         text_at(row, col - 1), text_at(row, col + 1)}) {
      ahead += neighbour == plus(here, "1") ? 1 : 0;
      behind += plus(neighbour, "1") == here ? 1 : 0;
    }
    ASSERT_TRUE(ahead == 1 && behind == 1) << row << ' ' << col;
  }
}

// By the one-line form, mirror images in the main diagonal add up to 8k^2 + 2.
TEST(Spiral, MirrorImagesAddUp) {
  Edges edges(3);
  const auto size = [](int64_t x) {
    return static_cast<std::uint64_t>(x < 0 ? -(x + 1) : x) + (x < 0 ? 1 : 0);
  };
  for (int i = 0; i < 1000; ++i) {
    const int64_t a = edges.coordinate();
    const int64_t b = edges.coordinate();
    if (a == b) continue;
    const std::uint64_t k = std::max(size(a), size(b));
    ASSERT_EQ(plus(text_at(a, b), text_at(b, a)), plus(times(times(std::to_string(k), k), 8), "2"))
        << a << ' ' << b;
  }
}

TEST(Diamond, MatchesThePaintedTile) {
  for (int64_t n = 1; n <= 56; ++n) {
    const oracle::Rect rect{-2 * n - 1, -2 * n - 1, 2 * n + 1, 2 * n + 1};
    const auto text_of = [n](int64_t row, int64_t col) {
      return std::string{diamond_cell(n, row, col)};
    };
    ASSERT_TRUE(same_text(oracle::diamond_answer(n, rect), oracle::lay_out(rect, "", text_of)))
        << n;
  }
}

TEST(Diamond, RepeatsAndIsSymmetric) {
  Edges edges(4);
  for (int i = 0; i < 20'000; ++i) {
    const int64_t n = std::max<int64_t>(1, edges.magnitude());
    const int64_t a = edges.coordinate();
    const int64_t b = i % 2 == 0 ? n - 1 : edges.coordinate();
    const char cell = diamond_cell(n, a, b);
    ASSERT_EQ(diamond_cell(n, b, a), cell) << n << ' ' << a << ' ' << b;
    ASSERT_EQ(diamond_cell(n, -1 - a, b), cell) << n << ' ' << a << ' ' << b;
    // One period towards zero and beyond, where that stays in range.
    if (a < 0 && a + n <= int64_max - (n - 1)) {
      ASSERT_EQ(diamond_cell(n, a + n + (n - 1), b), cell) << n << ' ' << a << ' ' << b;
    }
  }
}

TEST(Diamond, CountsTheAlphabetOutToItsEdge) {
  Edges edges(5);
  for (int i = 0; i < 20'000; ++i) {
    const int64_t n = std::max<int64_t>(2, edges.magnitude());
    const int64_t row = edges.below(n - 1);
    // Row `row` of the upper half starts its letters `row` cells left of the middle column.
    ASSERT_EQ(diamond_cell(n, row, n - 1 - row), 'a' + (n - 1) % 26) << n << ' ' << row;
    ASSERT_EQ(diamond_cell(n, row, n - 2 - row), '.') << n << ' ' << row;
    ASSERT_EQ(diamond_cell(n, n - 1 - row, n - 1), 'a' + row % 26) << n << ' ' << row;
  }
}

}  // namespace
