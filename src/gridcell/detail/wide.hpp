// Unsigned arithmetic modulo 10^40. The spiral needs 129 bits, and decimal limbs turn into text
// without long division.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gridcell::detail {

struct Wide {
  static constexpr std::size_t limb_count = 5;
  static constexpr std::uint32_t base = 100'000'000;

  std::array<std::uint32_t, limb_count> limbs{};  // least significant first

  constexpr Wide() = default;

  // Requires value >= 0.
  template <class Integer>
  constexpr explicit Wide(Integer value) {
    for (std::uint32_t& limb : limbs) {
      limb = static_cast<std::uint32_t>(value % Integer{base});
      value /= Integer{base};
    }
  }
};

constexpr Wide operator+(Wide a, const Wide& b) {
  std::uint32_t carry = 0;
  for (std::size_t i = 0; i < Wide::limb_count; ++i) {
    const std::uint32_t sum = a.limbs[i] + b.limbs[i] + carry;
    carry = sum >= Wide::base ? 1 : 0;
    a.limbs[i] = sum - carry * Wide::base;
  }
  return a;
}

constexpr Wide operator-(Wide a, const Wide& b) {
  std::uint32_t borrow = 0;
  for (std::size_t i = 0; i < Wide::limb_count; ++i) {
    const std::uint32_t taken = b.limbs[i] + borrow;
    borrow = a.limbs[i] < taken ? 1 : 0;
    a.limbs[i] = a.limbs[i] + borrow * Wide::base - taken;
  }
  return a;
}

constexpr Wide operator*(const Wide& a, const Wide& b) {
  Wide product;
  std::uint64_t column = 0;  // five products under 10^16 and a carry, so it fits
  for (std::size_t i = 0; i < Wide::limb_count; ++i) {
    for (std::size_t j = 0; j <= i; ++j) column += std::uint64_t{a.limbs[j]} * b.limbs[i - j];
    product.limbs[i] = static_cast<std::uint32_t>(column % Wide::base);
    column /= Wide::base;
  }
  return product;
}

// -1, 0 or 1 as a is less than, equal to or greater than b.
constexpr int compare(const Wide& a, const Wide& b) {
  for (std::size_t i = Wide::limb_count; i-- > 0;) {
    if (a.limbs[i] != b.limbs[i]) return a.limbs[i] < b.limbs[i] ? -1 : 1;
  }
  return 0;
}

}  // namespace gridcell::detail
