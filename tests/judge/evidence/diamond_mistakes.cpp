// Solutions of Baekjoon 1262 with one mistake each.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "judge/evidence/mistakes.hpp"

namespace judge {
namespace {

using namespace parts;
using Solve = std::function<Behaviour(diamond::Query)>;

Int from_centre(Int n, Int x) { return std::abs(x % (2 * n - 1) - (n - 1)); }

Int distance(Int n, Int r, Int c) { return from_centre(n, r) + from_centre(n, c); }

char symbol(Int n, Int d) { return d < n ? static_cast<char>('a' + d % 26) : '.'; }

// Prints symbol_of(n, distance_of(n, row, column)).
template <class DistanceOf, class SymbolOf>
Solve diamond_with(DistanceOf distance_of, SymbolOf symbol_of) {
  return [=](diamond::Query q) {
    return print(q.window, [&](Int r, Int c) { return symbol_of(q.n, distance_of(q.n, r, c)); });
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

// Takes steps_for(query, row, column) small steps for each cell. 2 s hold about 5 * 10^8.
template <class StepsFor>
Solve steps(StepsFor steps_for, const Solve& solve) {
  const auto is_in_time = [=](diamond::Query q) {
    Int total = 0;
    for (Int r = q.window.top; r <= q.window.bottom; ++r) {
      for (Int c = q.window.left; c <= q.window.right; ++c) total += steps_for(q, r, c);
    }
    return total < 500'000'000;
  };
  return fails_unless(Verdict::time_limit, is_in_time, solve);
}

// One (k + 1) % 26 for each unit of a letter's distance.
Int letters_passed(diamond::Query q, Int r, Int c) {
  return distance(q.n, r, c) < q.n ? distance(q.n, r, c) : 0;
}

Int tiles_passed(diamond::Query q, Int r, Int c) { return r / (2 * q.n - 1) + c / (2 * q.n - 1); }

Int cells_of_a_tile_row(diamond::Query q, Int /*r*/, Int c) {
  return c == q.window.left ? 2 * q.n - 1 : 0;
}

Int answer_bytes(const Window& window) { return window.cells() + window.rows(); }

}  // namespace

std::vector<KnownSolution> diamond_solutions() {
  const Solve right = diamond_with(distance, symbol);
  const auto symbols = [](auto symbol_of) { return diamond_with(distance, symbol_of); };
  const auto distances = [](auto distance_of) { return diamond_with(distance_of, symbol); };
  // Python and Java print a character past ASCII as several bytes.
  const auto unwrapped_utf8 = [](Int n, Int d) {
    const std::u32string character(1, d < n ? static_cast<char32_t>('a' + d) : U'.');
    return std::filesystem::path(character).u8string();
  };
  return {
      {"", right},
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
       [=](diamond::Query q) {
         const Window& w = q.window;
         return right({q.n, {w.left, w.top, w.right, w.bottom}});
       }},
      {"divides by N - 1", crashes_unless([](diamond::Query q) { return q.n > 1; }, right)},
      {"fills the whole tile", fills([](diamond::Query q) { return 4 * q.n * q.n; }, right)},
      {"fills a quarter of the tile", fills([](diamond::Query q) { return q.n * q.n; }, right)},
      {"steps through the alphabet for each cell", steps(letters_passed, right)},
      {"subtracts in a loop for %", steps(tiles_passed, right)},
      {"fills a row of the tile for each row", steps(cells_of_a_tile_row, right)},
      {"room for a side of 26 while N < 26",
       crashes_unless([](diamond::Query q) { return 2 * q.n - 1 <= 26 || q.n >= 26; }, right)},
      {"room for 200 columns",
       crashes_unless([](diamond::Query q) { return q.window.cols() <= 200; }, right)},
      {"room for 200 rows",
       crashes_unless([](diamond::Query q) { return q.window.rows() <= 200; }, right)},
      {"room for 32,767 cells",
       crashes_unless([](diamond::Query q) { return q.window.cells() < 32'768; }, right)},
      {"room for 59,999 bytes of output",
       crashes_unless([](diamond::Query q) { return answer_bytes(q.window) < 60'000; }, right)},
      {"no room for coordinate 20,000",
       crashes_unless(
           [](diamond::Query q) { return std::max(q.window.bottom, q.window.right) < 20'000; },
           right)},
  };
}

}  // namespace judge
