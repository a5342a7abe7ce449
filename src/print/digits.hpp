// Right-aligned decimal text: writing a number, and stepping one that is already written.
// A field is [first, last), has room for the result, and follows a space or a line end.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "gridcell/detail/wide.hpp"

namespace gridcell::cli {

// "0000" to "9999".
inline constexpr auto quads = [] {
  std::array<std::array<char, 4>, 10'000> table{};
  for (std::size_t i = 0; i < table.size(); ++i) {
    const auto digit = [i](std::size_t unit) { return static_cast<char>('0' + i / unit % 10); };
    table[i] = {digit(1000), digit(100), digit(10), digit(1)};
  }
  return table;
}();

constexpr std::size_t last_quad(std::uint64_t value) {
  return static_cast<std::size_t>(value % 10'000);
}

constexpr std::size_t last_quad(const detail::Wide& value) { return last_quad(value.limbs[0]); }

// Writes four digits before `last`, and returns where they start.
inline char* put_quad(char* last, std::size_t quad) {
  std::memcpy(last - 4, quads[quad].data(), 4);
  return last - 4;
}

// Requires value >= 1.
inline void put_number(char* first, char* last, std::uint64_t value) {
  for (; value >= 10'000; value /= 10'000) last = put_quad(last, last_quad(value));
  const std::array<char, 4>& lead = quads[static_cast<std::size_t>(value)];
  *--last = lead[3];
  if (value >= 10) *--last = lead[2];
  if (value >= 100) *--last = lead[1];
  if (value >= 1000) *--last = lead[0];
  std::fill(first, last, ' ');
}

// Requires value >= 1.
inline void put_number(char* first, char* last, const detail::Wide& value) {
  std::size_t top = detail::Wide::limb_count - 1;
  while (value.limbs[top] == 0) --top;
  for (std::size_t i = 0; i < top; ++i) {
    last = put_quad(last, value.limbs[i] % 10'000);
    last = put_quad(last, value.limbs[i] / 10'000);
  }
  put_number(first, last, value.limbs[top]);
}

// Adds one to the number whose last digit, a 9, is at `digit`.
inline void carry(char* digit) {
  while (*digit == '9') *digit-- = '0';
  *digit = *digit == ' ' ? '1' : static_cast<char>(*digit + 1);
}

// Takes one from the positive number whose last digit, a 0, is at `digit`.
inline void borrow(char* digit) {
  while (*digit == '0') *digit-- = '9';
  const bool vanishes = *digit == '1' && (digit[-1] == ' ' || digit[-1] == '\n');
  *digit = vanishes ? ' ' : static_cast<char>(*digit - 1);
}

}  // namespace gridcell::cli
