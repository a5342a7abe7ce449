// Numbers that differ by 1 from others which are already text.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "print/digits.hpp"
#include "print/fields.hpp"

namespace gridcell::print {

// Counts on by `step`, 1 or -1, from `value`, which is in the first field. Only the last quad
// changes, so it stops where that would roll over. Returns how many fields are filled.
inline std::size_t count_by_one(Fields fields, const Wide& value, int step) {
  assert((step == 1 || step == -1) && compare(value, Wide{quad_base}) >= 0);
  std::uint32_t quad = quad_of(value, 0);
  const std::size_t room = step > 0 ? quad_base - quad : quad + 1;
  fields.count = std::min(fields.count, room);
  const std::size_t kept = fields.width - quad_size;
  copy_start(fields, kept);
#pragma GCC unroll 4
  for (std::size_t i = 1; i < fields.count; ++i) {
    quad += static_cast<std::uint32_t>(step);
    put_quad(fields.at(i) + kept, quad);
  }
  return fields.count;
}

// Requires that the results fit.
inline void add_one_to_each(Fields fields) {
  for (std::size_t i = 0; i < fields.count; ++i) {
    char* digit = fields.at(i) + fields.width - 1;
    if (*digit != '9') {
      ++*digit;
      continue;
    }
    while (*digit == '9') *digit-- = '0';
    assert(digit >= fields.at(i));
    *digit = *digit == ' ' ? '1' : static_cast<char>(*digit + 1);
  }
}

// Requires numbers above 1.
inline void take_one_from_each(Fields fields) {
  for (std::size_t i = 0; i < fields.count; ++i) {
    char* digit = fields.at(i) + fields.width - 1;
    if (*digit != '0') {
      --*digit;
      continue;
    }
    while (*digit == '0') *digit-- = '9';
    assert(digit >= fields.at(i) && *digit != ' ');
    const bool is_first_digit = digit == fields.at(i) || digit[-1] == ' ';
    *digit = is_first_digit && *digit == '1' ? ' ' : static_cast<char>(*digit - 1);
  }
}

}  // namespace gridcell::print
