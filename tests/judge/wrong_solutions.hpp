// Small solutions with one mistake each. The samples and the generator must expose them all,
// and the judge command names the one that a program behaves like.
// The first of each list is right, and shows that an exposure comes from the mistake.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "support/encode.hpp"

namespace mistakes {

using Int = std::int64_t;

struct Query {
  Int n, top, left, bottom, right;
};

using Solve = std::function<std::string(Query)>;

struct Solution {
  std::string mistake;
  Solve solve;
};

template <class CellText>
std::string print(Query q, CellText cell_text) {
  std::string text;
  for (Int r = q.top; r <= q.bottom; ++r) {
    for (Int c = q.left; c <= q.right; ++c) text += cell_text(r, c);
    text += '\n';
  }
  return text;
}

// Given in place of an output, for a run that the judge would stop.
inline constexpr const char* runtime_error = "runtime error";
inline constexpr const char* time_limit = "time limit";
inline constexpr const char* memory_limit = "memory limit";

template <class Fits>
Solve fails_unless(const char* verdict, Fits fits, const Solve& solve) {
  return [=](Query q) { return fits(q) ? solve(q) : verdict; };
}

template <class Fits>
Solve crashes_unless(Fits fits, const Solve& solve) {
  return fails_unless(runtime_error, fits, solve);
}

template <class Bytes>
Solve fills(Bytes bytes, const Solve& solve) {
  return fails_unless(
      memory_limit, [=](Query q) { return bytes(q) <= Int{128} << 20; }, solve);
}

inline Int cells(Query q) { return (q.bottom - q.top + 1) * (q.right - q.left + 1); }

inline Int ring(Int r, Int c) { return std::max(std::abs(r), std::abs(c)); }

inline Int ring(Query q) { return std::max(ring(q.top, q.left), ring(q.bottom, q.right)); }

inline Int value(Int r, Int c) {
  const Int k = ring(r, c);
  return 4 * k * k + 1 + (r >= c ? 1 : -1) * (2 * k + r + c);
}

inline Int largest(Query q) {
  Int most = 0;
  for (Int r = q.top; r <= q.bottom; ++r) {
    for (Int c = q.left; c <= q.right; ++c) most = std::max(most, value(r, c));
  }
  return most;
}

// The spaces that bring `number` to the width of `widest`.
inline std::string padding(Int number, Int widest) {
  const std::size_t length = std::to_string(number).size();
  std::string spaces(std::max(std::to_string(widest).size(), length) - length, ' ');
  return spaces;
}

// cell_text(value, widest value) gives a cell without its separator.
template <class CellText>
Solve spiral_with_text(CellText cell_text) {
  return [=](Query q) {
    const Int widest = largest(q);
    return print(
        q, [&](Int r, Int c) { return (c > q.left ? " " : "") + cell_text(value(r, c), widest); });
  };
}

// Pads to the width of widest(query, column), and prints value_at(row, column).
template <class Widest, class ValueAt>
Solve spiral_with(Widest widest, ValueAt value_at) {
  return [=](Query q) {
    return print(q, [&](Int r, Int c) {
      const Int number = value_at(r, c);
      return (c > q.left ? " " : "") + padding(number, widest(q, c)) + std::to_string(number);
    });
  };
}

template <class Widest>
Solve width_of(Widest widest) {
  return spiral_with([=](Query q, Int) { return widest(q); }, value);
}

template <class ValueAt>
Solve values(ValueAt value_at) {
  return spiral_with([](Query q, Int) { return largest(q); }, value_at);
}

// In doubles, log(1000) / log(10) falls just short of 3.
inline Int smallest_of_logarithmic_width(Int number) {
  const volatile double above = std::log(static_cast<double>(number));  // x87 would keep more bits
  const volatile double below = std::log(10.0);
  const volatile double zeros = above / below;
  return std::stoll('1' + std::string(static_cast<std::size_t>(zeros), '0'));
}

// One side's formula has the wrong sign for the coordinate that runs along it.
inline Solve mirrored_side(Int down, Int across) {
  return values([=](Int r, Int c) {
    const bool on_side = down * r + across * c > std::abs(across * r + down * c);
    return !on_side ? value(r, c) : down == 0 ? value(-r, c) : value(r, -c);
  });
}

inline std::vector<Solution> spiral() {
  using std::to_string;
  const Solve right = values(value);
  const auto per_column = [](Query q, Int c) { return largest({0, q.top, c, q.bottom, c}); };
  const auto grid_bytes = [](Query q) { return 4 * (2 * ring(q) + 1) * (2 * ring(q) + 1); };
  return {
      {"none", right},
      {"pads per column", spiral_with(per_column, value)},
      {"width from the top left", width_of([](Query q) { return value(q.top, q.left); })},
      {"width from the bottom right", width_of([](Query q) { return value(q.bottom, q.right); })},
      {"width from the largest value + 1", width_of([](Query q) { return largest(q) + 1; })},
      {"width from the largest value - 1", width_of([](Query q) { return largest(q) - 1; })},
      {"digits counted with a floating-point logarithm",
       width_of([](Query q) { return smallest_of_logarithmic_width(largest(q)); })},
      {"width from the enclosing square",
       width_of([](Query q) { return value(ring(q), ring(q)); })},
      {"width of 2", width_of([](Query) { return 10; })},
      {"width of at least 2", width_of([](Query q) { return std::max<Int>(largest(q), 10); })},
      {"width of at most 8",
       width_of([](Query q) { return std::min<Int>(largest(q), 99'999'999); })},
      {"width ignores the top left", width_of([](Query q) {
         return std::max(
             {value(q.top, q.right), value(q.bottom, q.left), value(q.bottom, q.right)});
       })},
      {"width ignores the bottom left", width_of([](Query q) {
         return std::max({value(q.top, q.left), value(q.top, q.right), value(q.bottom, q.right)});
       })},
      {"no padding", spiral_with_text([](Int x, Int) { return to_string(x); })},
      {"left-aligned", spiral_with_text([](Int x, Int w) { return to_string(x) + padding(x, w); })},
      {"the first column is never padded",
       spiral_with([](Query q, Int c) { return c == q.left ? 0 : largest(q); }, value)},
      {"a space before every cell",
       [](Query q) {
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
      {"fills the whole grid", fills([](Query) { return 4 * 10'001 * 10'001; }, right)},
      {"fills the grid out to the window", fills(grid_bytes, right)},
      {"walks from the centre for each cell",
       fails_unless(
           time_limit, [](Query q) { return cells(q) * largest(q) < 4'000'000'000; }, right)},
      {"a digit count that never ends",
       fails_unless(
           time_limit, [](Query q) { return largest(q) < 10; }, right)},
      {"room for 49 rows", crashes_unless([](Query q) { return q.bottom - q.top < 49; }, right)},
      {"room for 4 columns", crashes_unless([](Query q) { return q.right - q.left < 4; }, right)},
  };
}

inline Int from_centre(Int n, Int x) { return std::abs(x % (2 * n - 1) - (n - 1)); }

inline Int distance(Int n, Int r, Int c) { return from_centre(n, r) + from_centre(n, c); }

inline char symbol(Int n, Int d) { return d < n ? static_cast<char>('a' + d % 26) : '.'; }

// Prints symbol_of(n, distance_of(n, row, column)).
template <class DistanceOf, class SymbolOf>
Solve diamond_with(DistanceOf distance_of, SymbolOf symbol_of) {
  return [=](Query q) {
    return print(q, [&](Int r, Int c) { return symbol_of(q.n, distance_of(q.n, r, c)); });
  };
}

template <class LetterIndex>
Solve letters(LetterIndex index) {
  return diamond_with(
      distance, [=](Int n, Int d) { return d < n ? static_cast<char>('a' + index(d)) : '.'; });
}

// Finds a coordinate's place in the tile by place(x, side).
template <class Place>
Solve places(Place place) {
  const auto axis = [=](Int n, Int x) { return std::abs(place(x, 2 * n - 1) - (n - 1)); };
  return diamond_with([=](Int n, Int r, Int c) { return axis(n, r) + axis(n, c); }, symbol);
}

inline std::vector<Solution> diamond() {
  const Solve right = diamond_with(distance, symbol);
  const auto symbols = [](auto symbol_of) { return diamond_with(distance, symbol_of); };
  const auto distances = [](auto distance_of) { return diamond_with(distance_of, symbol); };
  // Python and Java print a character past ASCII as several bytes.
  const auto unwrapped_utf8 = [](Int n, Int d) {
    return utf8({d < n ? static_cast<char32_t>('a' + d) : U'.'});
  };
  return {
      {"none", right},
      {"no % 26", letters([](Int d) { return d; })},
      {"no % 26, in Unicode", symbols(unwrapped_utf8)},
      {"bounces at z", letters([](Int d) { return 25 - std::abs(d % 50 - 25); })},
      {"wraps late", letters([](Int d) { return d % 27; })},
      {"wraps early", letters([](Int d) { return d % 25; })},
      {"wraps once", letters([](Int d) { return d < 26 ? d : d - 26; })},
      {"8-bit distance", letters([](Int d) { return d % 256 % 26; })},
      {"16-bit distance",
       symbols([](Int n, Int d) { return symbol(n, static_cast<std::int16_t>(d)); })},
      {"one diamond too many", symbols([](Int n, Int d) { return symbol(n + 1, d); })},
      {"one diamond too few", symbols([](Int n, Int d) { return symbol(n - 1, d); })},
      {"wraps before testing the edge", symbols([](Int n, Int d) { return symbol(n, d % 26); })},
      {"a on the outside",
       symbols([](Int n, Int d) { return d < n ? symbol(n, n - 1 - d) : '.'; })},
      {"squares for diamonds", distances([](Int n, Int r, Int c) {
         return std::max(from_centre(n, r), from_centre(n, c));
       })},
      {"no absolute value for rows",
       distances([](Int n, Int r, Int c) { return n - 1 - r % (2 * n - 1) + from_centre(n, c); })},
      {"rows are not tiled",
       distances([](Int n, Int r, Int c) { return std::abs(r - n + 1) + from_centre(n, c); })},
      {"columns are not tiled",
       distances([](Int n, Int r, Int c) { return from_centre(n, r) + std::abs(c - n + 1); })},
      {"a gap between tiles", places([](Int x, Int side) { return x % (side + 1); })},
      {"tiles overlap", places([](Int x, Int side) { return x % std::max<Int>(side - 1, 1); })},
      {"one tile back at most", places([](Int x, Int side) { return x < side ? x : x - side; })},
      {"counts from 1", places([](Int x, Int side) { return (x + side - 1) % side; })},
      {"mixes rows and columns",
       [=](Query q) {
         return right({q.n, q.left, q.top, q.right, q.bottom});
       }},
      {"divides by N - 1", crashes_unless([](Query q) { return q.n > 1; }, right)},
      {"fills the whole tile", fills([](Query q) { return 4 * q.n * q.n; }, right)},
      {"fills a quarter of the tile", fills([](Query q) { return q.n * q.n; }, right)},
      {"room for 200 columns",
       crashes_unless([](Query q) { return q.right - q.left < 200; }, right)},
      {"room for 200 rows", crashes_unless([](Query q) { return q.bottom - q.top < 200; }, right)},
      {"room for 32,767 cells", crashes_unless([](Query q) { return cells(q) < 32'768; }, right)},
      {"no room for coordinate 20,000",
       crashes_unless([](Query q) { return std::max(q.bottom, q.right) < 20'000; }, right)},
  };
}

}  // namespace mistakes
