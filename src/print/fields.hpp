// Evenly spaced places for numbers in a text.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstring>

namespace gridcell::print {

// `count` fields of `width` bytes, `stride` bytes apart: part of a row, or of a column.
struct Fields {
  char* first;
  std::size_t width;
  std::size_t stride;
  std::size_t count;

  [[nodiscard]] char* at(std::size_t index) const { return first + index * stride; }
};

template <std::size_t chunk>
void copy_in_chunks(Fields fields, std::size_t size) {
  assert(chunk <= fields.width);
  for (std::size_t done = 0; done < size; done += chunk) {
    const std::size_t offset = std::min(done, fields.width - chunk);  // to stay inside the field
    std::array<char, chunk> bytes{};
    std::memcpy(bytes.data(), fields.first + offset, chunk);
#pragma GCC unroll 4
    for (std::size_t i = 1; i < fields.count; ++i) {
      std::memcpy(fields.at(i) + offset, bytes.data(), chunk);
    }
  }
}

// Copies at least `size` bytes of the first field to the others. A copy of a fixed size is one
// store, where any other is a call. Requires width >= 4.
inline void copy_start(Fields fields, std::size_t size) {
  if (fields.width >= 16) return copy_in_chunks<16>(fields, size);
  if (fields.width >= 8) return copy_in_chunks<8>(fields, size);
  copy_in_chunks<4>(fields, size);
}

}  // namespace gridcell::print
