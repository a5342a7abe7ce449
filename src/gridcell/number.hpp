// The exact value of a spiral cell, which may be too large for any built-in type.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "gridcell/detail/wide.hpp"

namespace gridcell {
namespace detail {

#ifdef __SIZEOF_INT128__  // which is_integral leaves out under -std=c++17
using WidestSigned = __int128_t;
using WidestUnsigned = __uint128_t;
#else
using WidestSigned = std::intmax_t;
using WidestUnsigned = std::uintmax_t;
#endif

template <class T>
using IfInteger = std::enable_if_t<std::is_integral_v<T> || std::is_same_v<T, WidestSigned> ||
                                   std::is_same_v<T, WidestUnsigned>>;

[[noreturn]] inline void does_not_fit() {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw std::out_of_range("gridcell::Number: the value does not fit");
#else
  std::abort();
#endif
}

}  // namespace detail

// Never negative. Compares with other Numbers and with integers of any built-in type. O(1)
// throughout. A conversion that would change the value throws std::out_of_range.
class Number {
  // Either side of a comparison. At least one side is a Number.
  struct Operand {
    bool negative = false;
    detail::Wide value;

    constexpr Operand(const Number& number) : value(number.value_) {}

    template <class Integer, class = detail::IfInteger<Integer>>
    constexpr Operand(Integer integer)
        : negative(integer < Integer{0}), value(negative ? 0 : +integer) {}
  };

 public:
  // Zero.
  constexpr Number() = default;
  constexpr explicit Number(const detail::Wide& value) : value_(value) {}

  template <class Integer, class = detail::IfInteger<Integer>>
  constexpr explicit Number(Integer integer) : value_(Operand(integer).value) {
    if (*this != integer) detail::does_not_fit();
  }

  // Not to bool, or `if (number)` would throw.
  template <class Integer, class = detail::IfInteger<Integer>,
            class = std::enable_if_t<!std::is_same_v<Integer, bool>>>
  constexpr explicit operator Integer() const {
    detail::WidestUnsigned wrapped = 0;
    for (std::size_t i = detail::Wide::limb_count; i-- > 0;) {
      wrapped = wrapped * detail::Wide::base + value_.limbs[i];
    }
    if (*this != static_cast<Integer>(wrapped)) detail::does_not_fit();
    return static_cast<Integer>(wrapped);
  }

  // The decimal digits, then a NUL.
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

inline std::string to_string(const Number& number) { return number.text().data(); }

// A template, so that <iosfwd> is enough: a program that prints no Number needs no iostreams.
template <class Char, class Traits>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                             const Number& number) {
  return out << number.text().data();
}

}  // namespace gridcell

template <>
struct std::hash<gridcell::Number> {
  std::size_t operator()(const gridcell::Number& number) const noexcept {
    return std::hash<std::string_view>{}(number.text().data());
  }
};
