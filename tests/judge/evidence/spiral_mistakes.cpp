// Solutions of Baekjoon 1022 with one mistake each.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "judge/evidence/mistakes.hpp"

namespace judge {
namespace {

using namespace parts;
using Solve = std::function<Behaviour(Window)>;
// With templates in place of these, every mistake would compile and lint a printer of its own.
using ValueAt = std::function<Int(Int row, Int col)>;
using Widest = std::function<Int(Window, Int col)>;
using CellText = std::function<std::string(Int value, Int widest)>;

Int ring(Int r, Int c) { return std::max(std::abs(r), std::abs(c)); }

Int ring(Window q) { return std::max(ring(q.top, q.left), ring(q.bottom, q.right)); }

Int value(Int r, Int c) {
  const Int k = ring(r, c);
  return 4 * k * k + 1 + (r >= c ? 1 : -1) * (2 * k + r + c);
}

Int largest(Window q) {
  Int most = 0;
  for (Int r = q.top; r <= q.bottom; ++r) {
    for (Int c = q.left; c <= q.right; ++c) most = std::max(most, value(r, c));
  }
  return most;
}

// The spaces that bring `number` to the width of `widest`.
std::string padding(Int number, Int widest) {
  const std::size_t length = std::to_string(number).size();
  std::string spaces(std::max(std::to_string(widest).size(), length) - length, ' ');
  return spaces;
}

// cell_text gives a cell without its separator.
Solve spiral_with_text(const CellText& cell_text) {
  return [=](Window q) {
    const Int widest = largest(q);
    return print(
        q, [&](Int r, Int c) { return (c > q.left ? " " : "") + cell_text(value(r, c), widest); });
  };
}

// Pads each value to the width of the widest.
Solve spiral_with(const Widest& widest, const ValueAt& value_at) {
  return [=](Window q) {
    return print(q, [&](Int r, Int c) {
      const Int number = value_at(r, c);
      return (c > q.left ? " " : "") + padding(number, widest(q, c)) + std::to_string(number);
    });
  };
}

Solve width_of(const std::function<Int(Window)>& widest) {
  return spiral_with([=](Window q, Int) { return widest(q); }, value);
}

Solve values(const ValueAt& value_at) {
  return spiral_with([](Window q, Int) { return largest(q); }, value_at);
}

// In doubles, log(1000) / log(10) falls just short of 3.
Int smallest_of_logarithmic_width(Int number) {
  const volatile double above = std::log(static_cast<double>(number));  // x87 would keep more bits
  const volatile double below = std::log(10.0);
  const volatile double zeros = above / below;
  return std::stoll('1' + std::string(static_cast<std::size_t>(zeros), '0'));
}

// One side's formula has the wrong sign for the coordinate that runs along it.
Solve mirrored_side(Int down, Int across) {
  return values([=](Int r, Int c) {
    const bool on_side = down * r + across * c > std::abs(across * r + down * c);
    return !on_side ? value(r, c) : down == 0 ? value(-r, c) : value(r, -c);
  });
}

// Ring 0 puts its 1 in (-1, 0) too, but only in a window that ends at the centre.
Behaviour ring_0_spills(Window q) {
  const bool ends_at_the_centre = q.bottom == 0 && q.right == 0;
  return values(
      [=](Int r, Int c) { return ends_at_the_centre && r == -1 && c == 0 ? 1 : value(r, c); })(q);
}

}  // namespace

std::vector<KnownSolution> spiral_solutions() {
  using std::to_string;
  const Solve right = values(value);
  const auto per_column = [](Window q, Int c) { return largest({q.top, c, q.bottom, c}); };
  const auto grid_bytes = [](Window q) { return 4 * (2 * ring(q) + 1) * (2 * ring(q) + 1); };
  return {
      {"", right},
      {"pads per column", spiral_with(per_column, value)},
      {"width from the top left", width_of([](Window q) { return value(q.top, q.left); })},
      {"width from the bottom right", width_of([](Window q) { return value(q.bottom, q.right); })},
      {"width from the largest value + 1", width_of([](Window q) { return largest(q) + 1; })},
      {"width from the largest value - 1", width_of([](Window q) { return largest(q) - 1; })},
      {"digits counted with a floating-point logarithm",
       width_of([](Window q) { return smallest_of_logarithmic_width(largest(q)); })},
      {"width from the enclosing square",
       width_of([](Window q) { return value(ring(q), ring(q)); })},
      {"width of 2", width_of([](Window) { return 10; })},
      {"width of at least 2", width_of([](Window q) { return std::max<Int>(largest(q), 10); })},
      {"width of at most 8",
       width_of([](Window q) { return std::min<Int>(largest(q), 99'999'999); })},
      {"width ignores the top left", width_of([](Window q) {
         return std::max(
             {value(q.top, q.right), value(q.bottom, q.left), value(q.bottom, q.right)});
       })},
      {"width ignores the bottom left", width_of([](Window q) {
         return std::max({value(q.top, q.left), value(q.top, q.right), value(q.bottom, q.right)});
       })},
      {"width from the first 49 rows", width_of([](Window q) {
         return largest({q.top, q.left, std::min(q.bottom, q.top + 48), q.right});
       })},
      {"width from the last 49 rows", width_of([](Window q) {
         return largest({std::max(q.top, q.bottom - 48), q.left, q.bottom, q.right});
       })},
      {"width from the first 4 columns", width_of([](Window q) {
         return largest({q.top, q.left, q.bottom, std::min(q.right, q.left + 3)});
       })},
      {"width from the last 4 columns", width_of([](Window q) {
         return largest({q.top, std::max(q.left, q.right - 3), q.bottom, q.right});
       })},
      {"no padding in a single row of 5",
       width_of([](Window q) { return q.rows() == 1 && q.cols() == 5 ? 0 : largest(q); })},
      {"no padding in a single column of 50",
       width_of([](Window q) { return q.rows() == 50 && q.cols() == 1 ? 0 : largest(q); })},
      {"no padding", spiral_with_text([](Int x, Int) { return to_string(x); })},
      {"left-aligned", spiral_with_text([](Int x, Int w) { return to_string(x) + padding(x, w); })},
      {"the first column is never padded",
       spiral_with([](Window q, Int c) { return c == q.left ? 0 : largest(q); }, value)},
      {"a space before every cell",
       [](Window q) {
         return print(q, [widest = largest(q)](Int r, Int c) {
           return ' ' + padding(value(r, c), widest) + to_string(value(r, c));
         });
       }},
      {"swaps rows and columns", values([](Int r, Int c) { return value(c, r); })},
      {"turns clockwise", values([](Int r, Int c) { return value(-r, c); })},
      {"wrong sign on the right side", mirrored_side(0, 1)},
      {"wrong sign on the top side", mirrored_side(-1, 0)},
      {"wrong sign on the left side", mirrored_side(0, -1)},
      {"wrong sign on the bottom side", mirrored_side(1, 0)},
      {"centre left unset", values([](Int r, Int c) { return ring(r, c) == 0 ? 0 : value(r, c); })},
      {"ring 0 writes above the centre", ring_0_spills},
      {"last corner taken as the first cell",
       values([](Int r, Int c) { return value(r, c) - (r == c && r > 0 ? 8 * r : 0); })},
      {"top right corner on no side",
       values([](Int r, Int c) { return r == -c && r < 0 ? 0 : value(r, c); })},
      {"top left corner on no side",
       values([](Int r, Int c) { return r == c && r < 0 ? 0 : value(r, c); })},
      {"bottom left corner on no side",
       values([](Int r, Int c) { return r == -c && r > 0 ? 0 : value(r, c); })},
      {"signed 16-bit values",
       values([](Int r, Int c) { return Int{static_cast<std::int16_t>(value(r, c))}; })},
      {"unsigned 16-bit values", values([](Int r, Int c) { return value(r, c) % 65'536; })},
      {"float values", values([](Int r, Int c) {
         const volatile auto rounded = static_cast<float>(value(r, c));  // x87 would keep the bits
         return static_cast<Int>(rounded);
       })},
      {"stops walking at 10^8",
       values([](Int r, Int c) { return value(r, c) > 100'000'000 ? 0 : value(r, c); })},
      {"fills the whole grid", fills([](Window) { return 4 * 10'001 * 10'001; }, right)},
      {"fills the grid out to the window", fills(grid_bytes, right)},
      {"walks from the centre for each cell",
       fails_unless(
           Verdict::time_limit, [](Window q) { return q.cells() * largest(q) < 4'000'000'000; },
           right)},
      {"room for 49 rows", crashes_unless([](Window q) { return q.rows() <= 49; }, right)},
      {"room for 4 columns", crashes_unless([](Window q) { return q.cols() <= 4; }, right)},
  };
}

}  // namespace judge
