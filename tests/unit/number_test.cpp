// A spiral cell as an ordinary number.
#include <gtest/gtest.h>

#include <cstdint>
#include <iomanip>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <unordered_set>

#include "gridcell/spiral.hpp"
#include "support/edges.hpp"

namespace {

using gridcell::Number;
using gridcell::spiral_cell;

static_assert(Number{37} == spiral_cell(-3, -3));
static_assert(static_cast<long long>(spiral_cell(-3, -3)) == 37);
static_assert(!std::is_convertible_v<Number, int> && !std::is_constructible_v<bool, Number>);
static_assert(!std::is_constructible_v<Number, double>);

TEST(Number, ComparesWithIntegersOfAnyType) {
  constexpr gridcell::Number nine = spiral_cell(1, 1);
  EXPECT_TRUE(nine == 9 && 9U == nine && nine == char{9} && nine == std::uint8_t{9});
  EXPECT_TRUE(nine != -9 && nine > -1 && int64_min < nine && nine >= 9 && nine <= 9LL);
  EXPECT_FALSE(nine < 9 || nine > 9 || nine != 9 || nine >= 10 || nine <= 8 || nine == 100'000'009);
  EXPECT_TRUE(spiral_cell(int64_min, 0) > UINT64_MAX);
  EXPECT_TRUE(spiral_cell(INT32_MAX, INT32_MAX) == 18'446'744'065'119'617'025U);  // (2^32 - 1)^2
}

TEST(Number, ComparesWithNumbers) {
  EXPECT_TRUE(spiral_cell(int64_min, int64_min) > spiral_cell(int64_min, int64_min + 1));
  EXPECT_TRUE(spiral_cell(int64_max, int64_max) < spiral_cell(int64_min, int64_max));
  EXPECT_TRUE(spiral_cell(7, 7) == spiral_cell(7, 7));
}

TEST(Number, StartsAsZero) {
  EXPECT_STREQ(gridcell::Number{}.text().data(), "0");
  EXPECT_TRUE(gridcell::Number{} == 0 && gridcell::Number{} > -1);
}

TEST(Number, PrintsLikeAnInteger) {
  std::ostringstream text;
  text << spiral_cell(1, 2) << std::setw(4) << Number{7} << std::left << std::setfill('*')
       << std::setw(3) << Number{8} << Number{9};
  EXPECT_EQ(text.str(), "10   78**9");
  using std::to_string;
  EXPECT_EQ(to_string(spiral_cell(int64_min, int64_min)),
            "340282366920938463463374607431768211457");
  EXPECT_EQ(gridcell::to_string(Number{UINT64_MAX}), "18446744073709551615");
}

TEST(Number, Hashes) {
  EXPECT_EQ((std::unordered_set<Number>{Number{10}, spiral_cell(1, 2), Number{}}.size()), 2U);
  std::set<std::size_t> hashes;
  for (int i = 0; i < 100; ++i) hashes.insert(std::hash<Number>{}(spiral_cell(int64_min, i)));
  EXPECT_EQ(hashes.size(), 100U);
}

TEST(Number, ConvertsOnlyWhatFits) {
  EXPECT_EQ(static_cast<std::int8_t>(Number{127}), 127);
  EXPECT_EQ(static_cast<std::int64_t>(Number{int64_max}), int64_max);
  EXPECT_EQ(static_cast<std::uint64_t>(Number{UINT64_MAX}), UINT64_MAX);
  EXPECT_THROW(static_cast<void>(static_cast<std::int8_t>(Number{128})), std::out_of_range);
  EXPECT_THROW(static_cast<void>(static_cast<std::uint8_t>(Number{256})), std::out_of_range);
  EXPECT_THROW(static_cast<void>(static_cast<std::int64_t>(Number{UINT64_MAX})), std::out_of_range);
  // 2^128 + 1, which any wrapping type would take for 1.
  EXPECT_THROW(static_cast<void>(static_cast<int>(spiral_cell(int64_min, int64_min))),
               std::out_of_range);
  EXPECT_THROW(static_cast<void>(Number{-1}), std::out_of_range);
}

#ifdef __SIZEOF_INT128__
TEST(Number, Knows128BitIntegers) {
  constexpr __int128_t corner = (__int128_t{1} << 82) + 1;  // 4k^2 + 1 for k = 2^40
  constexpr Number cell = spiral_cell(-(1LL << 40), -(1LL << 40));
  EXPECT_TRUE(cell == corner && cell > -corner && cell < corner + 1 && Number{corner} == cell);
  EXPECT_TRUE(static_cast<__int128_t>(cell) == corner);
  EXPECT_TRUE(spiral_cell(int64_min, int64_min) > ~__uint128_t{0});
  EXPECT_THROW(static_cast<void>(static_cast<__uint128_t>(spiral_cell(int64_min, int64_min))),
               std::out_of_range);
}
#endif

}  // namespace
