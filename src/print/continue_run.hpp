// Writes numbers whose step grows by 8 each time, with a few additions and look-ups for each.
//
// Row 0 holds 4k^2 - 3k + 1 at column k, so from k = 1,000,000 it reads
//
//   kept  fresh            step
//   3     9999 9700 0001   800 0001
//   4     0000 0500 0002   800 0009     a kept digit changed, so a new run starts here
//   4     0000 1300 0011   800 0017
//   4     0000 2100 0028   800 0025
//
// A step has about half the digits of a value, so for long stretches only the last few quads
// change. Those are the fresh digits; the others are kept, and copied as text. Working out only the
// fresh digits is right, because a sum's last digits depend only on the last digits of its terms.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "print/digits.hpp"
#include "print/fields.hpp"

namespace gridcell::print {

inline constexpr std::uint32_t step_growth = 8;

constexpr std::size_t quads_for(std::size_t digits) { return (digits + quad_size - 1) / quad_size; }

// A step is about 4 * sqrt(value). So half the digits and one quad more hold 2,500 steps or so.
constexpr std::size_t fresh_digits(std::size_t digits) {
  const std::size_t half = (digits + 1) / 2;
  return std::min(digits, quad_size * (quads_for(half) + 1));
}

// The largest cell has 39 digits.
inline constexpr std::size_t max_fresh_quads = quads_for(fresh_digits(39));

// The most fields that one run can fill. The step grows only in its lowest limb, and must not pass
// a full one there: a sum would then have to carry 2.
constexpr std::size_t longest_run(const Wide& step) {
  return (Wide::base - step.limbs[0]) / step_growth + 1;
}

// Adds limbs 0 to `top`. Nothing is carried out of the top one, which wraps as an integer does.
template <std::size_t top>
void add_limbs(Wide& value, const Wide& step) {
  for (std::size_t i = 0; i <= top; ++i) value.limbs[i] += step.limbs[i];
  for (std::size_t i = 0; i < top; ++i) {
    value.limbs[i + 1] += value.limbs[i] >= Wide::base ? 1U : 0U;
    // The difference wraps unless the limb is full. A branch here would often be mispredicted.
    value.limbs[i] = std::min(value.limbs[i], value.limbs[i] - Wide::base);
  }
}

// The count of fresh quads is a constant here, so that the limbs stay in registers.
template <std::size_t quads>
void continue_in_quads(Fields fields, Wide value, Wide step, std::size_t fresh) {
  // Cut the top limb to its fresh quads, one or two. A step in the upper half is a negative one.
  constexpr std::size_t top = (quads - 1) / quads_per_limb;
  constexpr std::uint32_t top_base = quads % quads_per_limb == 1 ? quad_base : Wide::base;
  value.limbs[top] %= top_base;
  step.limbs[top] %= top_base;
  if (step.limbs[top] >= top_base / 2) step.limbs[top] -= top_base;

  // A few kept bytes cost less in the loop below than in a pass of their own.
  std::array<char, quad_size> head{};
  std::memcpy(head.data(), fields.first, quad_size);
  const std::size_t kept = fields.width - fresh;
  if (kept > quad_size) copy_start(fields, kept);

  // A number with few digits has a short leading quad, whose zeros are skipped.
  const char* const lead_text = &quad_text[quad_size * quads - fresh];
#pragma GCC unroll 4
  for (std::size_t i = 1; i < fields.count; ++i) {
    add_limbs<top>(value, step);
    step.limbs[0] += step_growth;
    assert(value.limbs[top] < top_base);  // or else a kept digit has changed
    const std::uint32_t lead = value.limbs[top] / (top_base / quad_base);
    // These stores overlap, and must go from left to right. Each has a fixed size, so the head and
    // a short leading quad write too much, and the next store covers that.
    char* const field = fields.at(i);
    std::memcpy(field, head.data(), quad_size);
    std::memcpy(field + kept, &lead_text[quad_size * lead], quad_size);
    put_quads(field + fields.width, value, quads - 1);
  }
}

// Goes on from `value`, which is in the first field. A negative step is given modulo 10^40.
// Requires that only the last `fresh` digits change, and a step that fresh_digits has room for.
// The caller meets the first by cutting the run short with cells_alike, in spiral_runs.hpp.
inline void continue_run(Fields fields, const Wide& value, const Wide& step, std::size_t fresh) {
  assert(fresh > quad_size && fresh <= max_fresh_quads * quad_size && fresh <= fields.width);
  assert(fields.count <= longest_run(step));
  const std::size_t quads = quads_for(fresh);
  if (quads == 2) return continue_in_quads<2>(fields, value, step, fresh);
  if (quads == 3) return continue_in_quads<3>(fields, value, step, fresh);
  if (quads == 4) return continue_in_quads<4>(fields, value, step, fresh);
  if (quads == 5) return continue_in_quads<5>(fields, value, step, fresh);
  static_assert(max_fresh_quads == 6);
  continue_in_quads<6>(fields, value, step, fresh);
}

}  // namespace gridcell::print
