// Baekjoon 1022, within its limits. The grid would take 400 MB, so compute each cell.
#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <string>

// Cell (r, c) lies on ring k = max(|r|, |c|), whose top-left corner holds 4k^2 + 1. The cell is
// 2k + r + c steps from that corner: after it on or below the main diagonal, otherwise before it.
int cell(int r, int c) {
  const int k = std::max(std::abs(r), std::abs(c));
  const int steps = 2 * k + r + c;
  return 4 * k * k + 1 + (r >= c ? steps : -steps);
}

int main() {
  int r1, c1, r2, c2;
  std::cin >> r1 >> c1 >> r2 >> c2;

  // Along any row or column the numbers fall and then rise, so the largest is in a corner.
  const int largest = std::max({cell(r1, c1), cell(r1, c2), cell(r2, c1), cell(r2, c2)});
  const int width = static_cast<int>(std::to_string(largest).size());

  for (int r = r1; r <= r2; ++r) {
    for (int c = c1; c <= c2; ++c) {
      std::cout << std::setw(width) << cell(r, c) << (c < c2 ? ' ' : '\n');
    }
  }
}
