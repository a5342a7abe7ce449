// The inputs that are timed, and their targets.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace bench {

inline constexpr double start_up_target = 1.15;
inline constexpr double diamond_target = 1.15;
inline constexpr double spiral_target = 1.55;

struct Shape {
  const char* name;
  const char* input;
  double target;
};

inline constexpr std::array start_up_shapes{
    Shape{"spiral", "4951 4996 5000 5000", start_up_target},
    Shape{"diamond", "20000 19800 19800 19999 19999", start_up_target},
};

inline constexpr std::array large_shapes{
    Shape{"diamond, square", "3000 0 0 13999 13999", diamond_target},
    Shape{"diamond, small tiles", "3 0 0 13999 13999", diamond_target},
    Shape{"diamond, one row", "20000 5 0 5 199999999", diamond_target},
    Shape{"diamond, 5 columns", "200000 0 100000 29999999 100004", diamond_target},
    Shape{"spiral, square", "-2400 -2400 2400 2400", 1.4},
    Shape{"spiral, far square", "-1000 1000000000000000000 1000 1000000000000002500", 1.4},
    Shape{"spiral, one row", "0 -6000000 0 6000000", 1.5},
    Shape{"spiral, one far row", "0 1000000000 0 1009999999", 1.5},
    Shape{"spiral, along a ring", "1000000000 -6000000 1000000000 6000000", 1.5},
    Shape{"spiral, one column", "-7000000 0 7000000 0", spiral_target},
    Shape{"spiral, 5 columns", "-1500000 -2 1500000 2", spiral_target},
    Shape{"spiral, 17 columns", "-400000 -8 400000 8", spiral_target},
};

using std::int64_t;

inline constexpr int64_t sweep_bytes = 40'000'000;  // about, for each input
inline constexpr std::array sweep_widths{1,  2,  3,  4,  5,  7,  8,  12, 16,  17,  20,  24, 28,
                                         32, 36, 40, 44, 48, 56, 64, 90, 128, 181, 256, 300};

inline std::string window_text(int64_t top, int64_t left, int64_t rows, int64_t cols) {
  using std::to_string;
  return to_string(top) + ' ' + to_string(left) + ' ' + to_string(top + rows - 1) + ' ' +
         to_string(left + cols - 1);
}

// Strips, upright and flat, that run across the rings and along them; and squares at the centre.
inline std::vector<std::string> spiral_sweep() {
  std::vector<std::string> inputs;
  for (const int64_t width : sweep_widths) {
    for (const int zeros : {0, 6, 8, 10, 12, 15, 18}) {
      const int64_t ring = std::stoll('1' + std::string(static_cast<std::size_t>(zeros), '0'));
      const int64_t cell_bytes = zeros == 0 ? 13 : 2 * zeros + 2;
      const int64_t length = sweep_bytes / cell_bytes / width;
      inputs.push_back(window_text(ring, 0, length, width));
      inputs.push_back(window_text(0, ring, width, length));
      inputs.push_back(window_text(-length / 2, -ring, length, width));
      inputs.push_back(window_text(-ring, -length / 2, width, length));
    }
  }
  for (const int64_t ring : {1000, 1500, 2000}) {
    inputs.push_back(window_text(-ring, -ring, 2 * ring + 1, 2 * ring + 1));
  }
  return inputs;
}

// Upright strips through the middle of tiles, and flat ones.
inline std::vector<std::string> diamond_sweep() {
  std::vector<std::string> inputs;
  for (const int64_t width : sweep_widths) {
    for (const int zeros : {0, 1, 2, 3, 4, 5, 6, 9, 18}) {
      const int64_t n = std::stoll('1' + std::string(static_cast<std::size_t>(zeros), '0'));
      const int64_t length = sweep_bytes / (width + 1);
      inputs.push_back(std::to_string(n) + ' ' + window_text(n / 2, n / 2, length, width));
      inputs.push_back(std::to_string(n) + ' ' + window_text(n / 2, n / 2, width, length));
    }
  }
  return inputs;
}

}  // namespace bench
