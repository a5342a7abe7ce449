// Right-aligned decimal text: one number, or a run of them for less than each would cost alone.
// A quad is a group of four digits, counted from the right. A limb of a Wide holds two.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "gridcell/detail/wide.hpp"

namespace gridcell::print {

using detail::Wide;

// "0000" to "9999", end to end.
inline constexpr auto quad_text = [] {
  constexpr std::array<std::size_t, 4> units{1000, 100, 10, 1};
  std::array<char, 40'000> text{};
  for (std::size_t i = 0; i < text.size(); ++i) text[i] = "0123456789"[i / 4 / units[i % 4] % 10];
  return text;
}();

// Writes the last `quads` quads of a number before `end`.
inline void put_quads(char* end, const Wide& number, std::size_t quads) {
  for (std::size_t i = 0; i < quads; ++i) {
    const std::uint32_t limb = number.limbs[i / 2];
    const std::size_t quad = i % 2 == 0 ? limb % 10'000 : limb / 10'000;
    std::memcpy(end - 4 * i - 4, &quad_text[4 * quad], 4);
  }
}

// Writes a positive number, and returns how many digits it has.
inline std::size_t put_number(char* field, std::size_t width, const Wide& number) {
  std::size_t top = Wide::limb_count - 1;
  while (number.limbs[top] == 0) --top;
  put_quads(field + width, number, 2 * top);
  char* start = field + width - 8 * top;
  for (auto rest = number.limbs[top]; rest > 0; rest /= 10) *--start = "0123456789"[rest % 10];
  std::fill(field, start, ' ');
  return static_cast<std::size_t>(field + width - start);
}

// Places for numbers, `stride` bytes apart: part of a row, or of a column.
struct Fields {
  char* first;
  std::size_t width;
  std::size_t stride;
  std::size_t count;
};

// Copies at least `size` bytes of the first field to the others. Requires width >= chunk.
template <std::size_t chunk>
void copy_first(Fields fields, std::size_t size) {
  const auto [first, width, stride, count] = fields;
  for (std::size_t done = 0; done < size; done += chunk) {
    char* const from = first + std::min(done, width - chunk);
#pragma GCC unroll 4
    for (std::size_t i = 1; i < count; ++i) std::memcpy(from + i * stride, from, chunk);
  }
}

// Goes on from `value`, which is in the first field, by a step that grows by `growth` each time.
// Requires that only the last `fresh` >= 4 digits change, that quads = ceil(fresh / 4), that
// |step| < 10^(4 quads) / 2, and that growing never carries out of a limb below the top one.
template <std::size_t quads, std::uint32_t growth = 8>
void continue_run(Fields fields, Wide value, Wide step, std::size_t fresh) {
  // The last limb that changes is cut to the fresh digits. A negative step wraps, and so subtracts.
  constexpr std::size_t top = (quads - 1) / 2;
  constexpr std::uint32_t modulus = quads % 2 == 1 ? 10'000 : Wide::base;
  value.limbs[top] %= modulus;
  step.limbs[top] = (step.limbs[top] + modulus / 2) % modulus - modulus / 2;

  // A few unchanging bytes are cheaper to write in the loop than in a pass of their own.
  std::array<char, (quads > 2 ? 8 : 4)> start{};
  std::memcpy(start.data(), fields.first, start.size());
  const std::size_t kept = fields.width - fresh;
  if (kept > start.size()) (fields.width < 16 ? copy_first<8> : copy_first<16>)(fields, kept);
  const char* const lead_text = &quad_text[4 * quads - fresh];  // past a short quad's zeros
  char* end = fields.first + fields.width;
#pragma GCC unroll 4
  for (std::size_t i = 1; i < fields.count; ++i, step.limbs[0] += growth) {
    for (std::size_t j = 0; j <= top; ++j) value.limbs[j] += step.limbs[j];
    for (std::size_t j = 0; j < top; ++j) {
      value.limbs[j + 1] += value.limbs[j] >= Wide::base ? 1U : 0U;
      value.limbs[j] = std::min(value.limbs[j], value.limbs[j] - Wide::base);  // with no branch
    }
    end += fields.stride;
    if (kept <= start.size()) std::memcpy(end - fields.width, start.data(), start.size());
    std::memcpy(end - fresh, &lead_text[value.limbs[top] / (modulus / 10'000) * std::size_t{4}], 4);
    put_quads(end, value, quads - 1);
  }
}

// Writes the numbers of a row at `source`, each plus `change`, which is 1 or -1. They must stay
// positive, and numbers ten apart must end in the same digit: those then carry together.
template <int change>
void copy_changed(Fields fields, const char* source) {
  constexpr char carries = change > 0 ? '9' : '0';
  const auto [first, width, stride, count] = fields;
  std::memmove(first, source, count * stride - 1);
  for (std::size_t start = 0; start < std::min<std::size_t>(count, 10); ++start) {
    const auto next = static_cast<char>(first[start * stride + width - 1] + change);
    const bool plain = next != carries + change;
    for (std::size_t i = start; plain && i < count; i += 10) first[i * stride + width - 1] = next;
    for (std::size_t i = start; !plain && i < count; i += 10) {
      char* digit = &first[i * stride + width - 1];
      while (*digit == carries) *digit-- = change > 0 ? '0' : '9';
      *digit = *digit == ' ' ? '1' : static_cast<char>(*digit + change);
      if (*digit == '0' && (digit == &first[i * stride] || digit[-1] == ' ')) *digit = ' ';
    }
  }
}

}  // namespace gridcell::print
