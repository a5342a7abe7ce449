// Naive twins of the two grids. They share no code and no formula with src.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace oracle {

using std::int64_t;

struct Rect {
  int64_t top, left, bottom, right;
};

// Prints text_of(row, col) for every cell, right-aligned to the widest.
template <class TextOf>
std::string lay_out(const Rect& rect, const std::string& separator, TextOf text_of) {
  std::vector<std::vector<std::string>> rows;
  std::size_t width = 0;
  for (int64_t down = 0; down <= rect.bottom - rect.top; ++down) {
    rows.emplace_back();
    for (int64_t across = 0; across <= rect.right - rect.left; ++across) {
      rows.back().push_back(text_of(rect.top + down, rect.left + across));
      width = std::max(width, rows.back().back().size());
    }
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) {
      text.append(width - cell.size(), ' ').append(cell);
      text.append(&cell == &row.back() ? "\n" : separator);
    }
  }
  return text;
}

// Calls visit(row, col, value) for each step of the walk until it has covered ring `rings`.
template <class Visit>
void walk_spiral(int64_t rings, Visit visit) {
  int64_t row = 0;
  int64_t col = 0;
  int64_t value = 1;
  std::pair<int64_t, int64_t> heading{0, 1};
  for (int64_t leg = 0; leg <= 4 * rings; ++leg) {
    for (int64_t step = 0; step <= leg / 2; ++step) {
      visit(row, col, value++);
      row += heading.first;
      col += heading.second;
    }
    heading = {-heading.second, heading.first};
  }
}

// The answers for many windows from one walk, which takes 10^8 steps at Baekjoon's limits.
inline std::vector<std::string> spiral_answers(const std::vector<Rect>& rects) {
  int64_t rings = 0;
  for (const Rect& rect : rects) {
    rings = std::max({rings, -rect.top, -rect.left, rect.bottom, rect.right});
  }
  const auto index = [rings](int64_t x) { return static_cast<std::size_t>(x + rings); };
  std::vector<char> row_wanted(index(rings) + 1);
  std::vector<char> col_wanted(index(rings) + 1);
  for (const Rect& rect : rects) {
    for (int64_t row = rect.top; row <= rect.bottom; ++row) row_wanted[index(row)] = 1;
    for (int64_t col = rect.left; col <= rect.right; ++col) col_wanted[index(col)] = 1;
  }
  std::map<std::pair<int64_t, int64_t>, int64_t> seen;
  walk_spiral(rings, [&](int64_t row, int64_t col, int64_t value) {
    if (row_wanted[index(row)] != 0 && col_wanted[index(col)] != 0) seen[{row, col}] = value;
  });
  std::vector<std::string> answers;
  answers.reserve(rects.size());
  for (const Rect& rect : rects) {
    answers.push_back(lay_out(rect, " ", [&](int64_t row, int64_t col) {
      return std::to_string(seen.at({row, col}));
    }));
  }
  return answers;
}

// One row of a tile, painted diamond by diamond from the centre out. A whole tile can be 1.6 GB.
inline std::string paint_tile_row(std::size_t n, std::size_t row) {
  const std::size_t centre = n - 1;
  std::string cells(2 * n - 1, '.');
  char letter = 'a';
  for (std::size_t radius = 0; radius < n; ++radius) {
    const std::size_t top_tip = centre - radius;
    const std::size_t bottom_tip = centre + radius;
    if (row >= top_tip && row <= bottom_tip) {
      const std::size_t spread = std::min(row - top_tip, bottom_tip - row);
      cells[centre - spread] = letter;
      cells[centre + spread] = letter;
    }
    letter = letter == 'z' ? 'a' : static_cast<char>(letter + 1);
  }
  return cells;
}

inline std::string diamond_answer(int64_t n, const Rect& rect) {
  const auto into_first_tile = [side = 2 * n - 1](int64_t x) {
    while (x < 0) x += side;
    while (x >= side) x -= side;
    return static_cast<std::size_t>(x);
  };
  std::string text;
  for (int64_t row = rect.top; row <= rect.bottom; ++row) {
    const std::string cells = paint_tile_row(static_cast<std::size_t>(n), into_first_tile(row));
    for (int64_t col = rect.left; col <= rect.right; ++col) text += cells[into_first_tile(col)];
    text += '\n';
  }
  return text;
}

}  // namespace oracle
