// A number as right-aligned text. A quad is a group of four digits, counted from 0 at the right.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "gridcell/detail/wide.hpp"

namespace gridcell::print {

using detail::Wide;

inline constexpr std::size_t quad_size = 4;
inline constexpr std::uint32_t quad_base = 10'000;
inline constexpr std::size_t quads_per_limb = 2;

// "0000" to "9999", end to end. Plain loops and a pointer keep it cheap for a compiler to work out.
inline constexpr auto quad_text = [] {
  std::array<char, quad_size * quad_base> text{};
  char* next = text.data();
  for (char a = '0'; a <= '9'; ++a) {
    for (char b = '0'; b <= '9'; ++b) {
      for (char c = '0'; c <= '9'; ++c) {
        for (char d = '0'; d <= '9'; ++d) {
          next[0] = a;
          next[1] = b;
          next[2] = c;
          next[3] = d;
          next += quad_size;
        }
      }
    }
  }
  return text;
}();

constexpr std::uint32_t quad_of(const Wide& number, std::size_t index) {
  const std::uint32_t limb = number.limbs[index / quads_per_limb];
  return index % quads_per_limb == 0 ? limb % quad_base : limb / quad_base;
}

inline void put_quad(char* at, std::uint32_t quad) {
  assert(quad < quad_base);
  std::memcpy(at, &quad_text[quad_size * quad], quad_size);
}

// Writes a number's last `quads` quads before `end`.
inline void put_quads(char* end, const Wide& number, std::size_t quads) {
  for (std::size_t i = 0; i < quads; ++i) put_quad(end - quad_size * (i + 1), quad_of(number, i));
}

// Writes a positive number that fits `width`, and returns how many digits it has.
inline std::size_t put_number(char* field, std::size_t width, const Wide& number) {
  std::size_t top = Wide::limb_count - 1;
  while (number.limbs[top] == 0) --top;
  put_quads(field + width, number, quads_per_limb * top);
  char* start = field + width - quad_size * quads_per_limb * top;
  for (std::uint32_t rest = number.limbs[top]; rest > 0; rest /= 10) {
    *--start = static_cast<char>('0' + rest % 10);
  }
  assert(start >= field);
  std::fill(field, start, ' ');
  return static_cast<std::size_t>(field + width - start);
}

}  // namespace gridcell::print
