// The exact value of a spiral cell, which may be too large for any built-in type.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "gridcell/detail/wide.hpp"

namespace gridcell {

// Compares with other Numbers and with integers of any type, negative ones too. O(1) throughout.
class Number {
  // Either side of a comparison. At least one side is a Number, which is never negative.
  struct Operand {
    bool negative = false;
    detail::Wide value;

    constexpr Operand(const Number& number) : value(number.value_) {}

    template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>>
    constexpr Operand(Integer integer)
        : negative(integer < Integer{0}), value(negative ? 0 : +integer) {}
  };

 public:
  // Zero.
  constexpr Number() = default;
  constexpr explicit Number(const detail::Wide& value) : value_(value) {}

  // The decimal digits, then a NUL: std::puts(number.text().data()).
  [[nodiscard]] constexpr std::array<char, 41> text() const {
    std::array<char, 41> digits{};
    std::size_t length = 0;
    for (std::size_t i = detail::Wide::limb_count; i-- > 0;) {
      for (std::uint32_t unit = detail::Wide::base / 10; unit > 0; unit /= 10) {
        const std::uint32_t digit = value_.limbs[i] / unit % 10;
        if (digit > 0 || length > 0) digits[length++] = static_cast<char>('0' + digit);
      }
    }
    if (length == 0) digits[0] = '0';
    return digits;
  }

  friend constexpr bool operator==(Operand a, Operand b) { return order(a, b) == 0; }
  friend constexpr bool operator!=(Operand a, Operand b) { return order(a, b) != 0; }
  friend constexpr bool operator<(Operand a, Operand b) { return order(a, b) < 0; }
  friend constexpr bool operator>(Operand a, Operand b) { return order(a, b) > 0; }
  friend constexpr bool operator<=(Operand a, Operand b) { return order(a, b) <= 0; }
  friend constexpr bool operator>=(Operand a, Operand b) { return order(a, b) >= 0; }

 private:
  static constexpr int order(const Operand& a, const Operand& b) {
    if (a.negative != b.negative) return a.negative ? -1 : 1;
    return detail::compare(a.value, b.value);
  }

  detail::Wide value_;
};

}  // namespace gridcell
