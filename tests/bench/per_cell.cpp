// Yardstick: the closed form for every cell, into a 64 KiB buffer.
// Five numbers on stdin are a diamond query, and four a spiral query.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>

#include "gridcell/spiral.hpp"

namespace {

using std::int64_t;

struct Corners {
  int64_t top, left, bottom, right;
};

// put_cell(at, row, col) writes a cell and any separator after it, and returns their end.
template <class PutCell>
void print(Corners window, bool separated, PutCell put_cell) {
  constexpr std::ptrdiff_t block = 1 << 16;
  static std::array<char, block + 64> buffer;
  char* at = buffer.data();
  const auto flush = [&] {
    const auto size = static_cast<std::size_t>(at - buffer.data());
    if (std::fwrite(buffer.data(), 1, size, stdout) != size) std::exit(1);
    at = buffer.data();
  };
  for (int64_t row = window.top; row <= window.bottom; ++row) {
    for (int64_t col = window.left; col <= window.right; ++col) {
      if (at - buffer.data() >= block) flush();
      at = put_cell(at, row, col);
    }
    if (separated) --at;
    *at++ = '\n';
  }
  flush();
}

void print_diamond(int64_t n, Corners window) {
  const auto distance = [n](int64_t x) {
    const int64_t remainder = x % (2 * n - 1);
    return std::abs((remainder < 0 ? remainder + 2 * n - 1 : remainder) - (n - 1));
  };
  print(window, false, [=](char* at, int64_t row, int64_t col) {
    const int64_t d = distance(row) + distance(col);
    *at = d < n ? static_cast<char>('a' + d % 26) : '.';
    return at + 1;
  });
}

// write(digits, row, col) writes a number into 40 bytes, and returns its length.
template <class Write>
void print_spiral(Corners window, Write write) {
  std::array<char, 40> digits{};
  std::size_t width = 0;
  for (const int64_t row : {window.top, window.bottom}) {
    for (const int64_t col : {window.left, window.right}) {
      width = std::max(width, write(digits.data(), row, col));
    }
  }
  print(window, true, [&](char* at, int64_t row, int64_t col) {
    const std::size_t length = write(digits.data(), row, col);
    at = std::copy_n(digits.data(), length, std::fill_n(at, width - length, ' '));
    *at = ' ';
    return at + 1;
  });
}

constexpr auto write_near = [](char* digits, int64_t row, int64_t col) {
  const int64_t ring = std::max(std::abs(row), std::abs(col));
  const int64_t offset = 2 * ring + row + col;
  const auto value =
      static_cast<std::uint64_t>(4 * ring * ring + 1 + (row >= col ? offset : -offset));
  return static_cast<std::size_t>(std::to_chars(digits, digits + 40, value).ptr - digits);
};

// Beyond 64 bits, the library's own text.
constexpr auto write_far = [](char* digits, int64_t row, int64_t col) {
  std::memcpy(digits, gridcell::spiral_cell(row, col).text().data(), 40);
  return std::strlen(digits);
};

}  // namespace

int main() {
  std::vector<int64_t> in;
  for (int64_t number = 0; std::cin >> number;) in.push_back(number);
  if (std::setvbuf(stdout, nullptr, _IONBF, 0) != 0) return 1;
  if (in.size() == 5) {
    print_diamond(in[0], {in[1], in[2], in[3], in[4]});
  } else if (in.size() != 4) {
    return 2;
  } else if (std::all_of(in.begin(), in.end(), [](int64_t x) { return std::abs(x) < 1 << 30; })) {
    print_spiral({in[0], in[1], in[2], in[3]}, write_near);
  } else {
    print_spiral({in[0], in[1], in[2], in[3]}, write_far);
  }
  return 0;
}
