// Baekjoon 1262, within its limits. A tile could take 1.6 GB, so compute each cell.
#include <cstdlib>
#include <iostream>

// Tiles have side 2n - 1 and their centre at (n - 1, n - 1). A cell at Manhattan distance d from
// the centre of its tile is letter d mod 26 if d < n, and otherwise a dot.
char cell(int n, int r, int c) {
  const int side = 2 * n - 1;
  const int d = std::abs(r % side - (n - 1)) + std::abs(c % side - (n - 1));
  return d < n ? static_cast<char>('a' + d % 26) : '.';
}

int main() {
  int n, r1, c1, r2, c2;
  std::cin >> n >> r1 >> c1 >> r2 >> c2;
  for (int r = r1; r <= r2; ++r) {
    for (int c = c1; c <= c2; ++c) std::cout << cell(n, r, c);
    std::cout << '\n';
  }
}
