// Times both solvers against the yardsticks, and prints the ratios as Markdown tables.
// Usage: bench table|sweep ALPHABET_DIAMOND SPIRAL_PRINT EMPTY PER_CELL FLOOR
#include <algorithm>
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "bench/measure.hpp"
#include "bench/shapes.hpp"

namespace {

using namespace bench;

struct Programs {
  std::string diamond, spiral, empty, per_cell, floor;

  [[nodiscard]] Command solver(const std::string& input) const {
    const bool has_five_numbers = std::count(input.begin(), input.end(), ' ') == 4;
    return {has_five_numbers ? diamond : spiral};
  }
};

std::string times(double ratio) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(ratio < 3 ? 2 : 0) << ratio << "×";
  return text.str();
}

std::string mebibytes(double bytes) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(1) << bytes / (1 << 20) << " MiB";
  return text.str();
}

std::string against(double ratio, double target) {
  return times(ratio) + " | " + times(target) + (ratio <= target ? "" : ", missed");
}

double over_floor(const Programs& programs, const std::string& input, std::size_t rounds) {
  const Command solver = programs.solver(input);
  const Command floor{programs.floor, std::to_string(run_to_pipe(solver, input))};
  return ratio(
      rounds, [&] { run_to_pipe(solver, input); }, [&] { run_to_pipe(floor, input); });
}

double time_ratio(const Command& a, const Command& b, const std::string& input,
                  std::size_t rounds) {
  return ratio(
      rounds, [&] { run_to_null(a, input); }, [&] { run_to_null(b, input); });
}

void print_tables(const Programs& programs) {
  std::cout << "| Start-up | Input | Time ÷ empty | Target |\n|---|---|---|---|\n";
  for (const auto& [name, input, target] : start_up_shapes) {
    const Command solver = programs.solver(input);
    compare_outputs({solver, {programs.per_cell}}, input);
    std::cout << "| " << name << " | `" << input << "` | "
              << against(time_ratio(solver, {programs.empty}, input, 3001), target) << " |\n";
  }
  std::cout << "\n| Shape | Input | Time ÷ floor | Target | Speed ÷ per-cell | Memory |\n"
            << "|---|---|---|---|---|---|\n";
  for (const auto& [name, input, target] : large_shapes) {
    const Command solver = programs.solver(input);
    compare_outputs({solver, {programs.per_cell}}, input);
    std::cout << "| " << name << " | `" << input << "` | "
              << against(over_floor(programs, input, 21), target) << " | "
              << times(time_ratio({programs.per_cell}, solver, input, 5)) << " | "
              << mebibytes(peak_bytes(solver, input)) << " |" << std::endl;
  }
}

// A quick look at every input, and then a careful one at those that seemed slowest.
void print_slowest(const Programs& programs, const std::vector<std::string>& inputs,
                   double target) {
  using Timed = std::pair<double, std::string>;
  std::vector<Timed> timed(inputs.size());
  std::transform(inputs.begin(), inputs.end(), timed.begin(), [&](const std::string& input) {
    return Timed{over_floor(programs, input, 3), input};
  });
  std::sort(timed.rbegin(), timed.rend());
  std::cout << "\nOf " << timed.size() << " inputs, the median took "
            << times(timed[timed.size() / 2].first) << " the floor.\n\n"
            << "| Slowest | Time ÷ floor | Target |\n|---|---|---|\n";
  timed.resize(40);
  for (auto& [ratio, input] : timed) ratio = over_floor(programs, input, 21);
  std::sort(timed.rbegin(), timed.rend());
  timed.resize(10);
  for (const auto& [ratio, input] : timed) {
    std::cout << "| `" << input << "` | " << against(ratio, target) << " |" << std::endl;
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const Command words(argv + 1, argv + argc);
  require(words.size() == 6 && (words[0] == "table" || words[0] == "sweep"),
          "usage: bench table|sweep ALPHABET_DIAMOND SPIRAL_PRINT EMPTY PER_CELL FLOOR");
  const Programs programs{words[1], words[2], words[3], words[4], words[5]};
  pin_to_one_core();
  if (words[0] == "table") {
    print_tables(programs);
  } else {
    print_slowest(programs, spiral_sweep(), spiral_target);
    print_slowest(programs, diamond_sweep(), diamond_target);
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "bench: " << error.what() << '\n';
  return 1;
}
