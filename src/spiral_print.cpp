// spiral-print, Baekjoon 1022: prints a window of the number spiral.
// The formula is in gridcell/spiral.hpp.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/options.hpp"
#include "cli/reader.hpp"
#include "gridcell/spiral.hpp"
#include "judge/check.hpp"
#include "judge/generate.hpp"
#include "judge/limits.hpp"
#include "print/output.hpp"
#include "print/spiral_text.hpp"

namespace {

using namespace gridcell;
using namespace gridcell::cli;

constexpr const char* help =
    R"(Usage: spiral-print [r1 c1 r2 c2]   (or give the numbers on stdin)

Prints rows r1 to r2 and columns c1 to c2 of the number spiral, right-aligned
(Baekjoon 1022). 1 is at row 0, column 0, and rows grow downward.

  $ echo -1 -2 0 1 | spiral-print
  18  5  4  3
  19  6  1  2

  --explain ROW COL    show how one cell is found
)";

// There is only one spiral, so a query is just a window.
Window read_query(const Input& input) {
  const auto [r1, c1, r2, c2] = read_integers<4>(
      input, {"r1", "c1", "r2", "c2"}, {5, " (5 numbers are a query for alphabet-diamond)"});
  require_at_least("r2", r2, r1);
  require_at_least("c2", c2, c1);
  return checked_window(r1, c1, r2, c2);
}

// The answer is each cell's number, right-aligned to the widest in the window, one space apart.
std::string cell_text(Cell cell) { return to_string(spiral_cell(cell.row, cell.col)); }

// Along any row or column the numbers fall and then rise, so the largest is in a corner.
std::size_t cell_width(const Window& window) {
  const auto [r1, c1, r2, c2] = window;
  return std::max({cell_text({r1, c1}).size(), cell_text({r1, c2}).size(),
                   cell_text({r2, c1}).size(), cell_text({r2, c2}).size()});
}

Verdict check(const Window& window, const Input& output) {
  return check_cells(output, window, cell_width(window), /*gap=*/1, cell_text);
}

// Prints the same text, without working out every cell afresh.
void solve(const Window& window) {
  Output output(stdout);
  print_spiral(window, cell_width(window), output);
  output.flush();
}

constexpr JudgeLimits limits{/*coordinate=*/{-5'000, 5'000}, /*max_rows=*/50, /*max_cols=*/5,
                             /*max_cells=*/250};

// Returns the one way that the judge could write this query.
std::string validate(const Input& input) {
  const auto [r1, c1, r2, c2] = read_query(input);
  require_within("r1", r1, limits.coordinate);
  require_within("c1", c1, limits.coordinate);
  require_within("r2", r2, limits.bottom(r1));
  require_within("c2", c2, limits.right(c1, r2 - r1 + 1));
  return judge_line({r1, c1, r2, c2});
}

// Aims where solutions go wrong: at or beside a change of width, a ring's corner or the centre.
std::string generate(Random random) {
  // clang-format off
  const auto power_of_ten = random.one_of<Cell>({{1, 2}, {-5, -4}, {-16, 9}, {-50, -49},
      {-15, -158}, {-500, -499}, {174, -1581}, {-5000, -4999}});
  // clang-format on
  const Cell beside{power_of_ten.row + random.between(-1, 1),
                    power_of_ten.col + random.between(-1, 1)};
  const std::int64_t ring = random.between(0, limits.coordinate.high);
  const Cell corner{random.one_of({-ring, ring}), random.one_of({-ring, ring})};
  const Cell central{random.between(-2, 2), random.between(-2, 2)};
  const Cell aim = random.one_of({power_of_ten, power_of_ten, beside, beside, corner, central});
  const auto [r1, c1, r2, c2] = window_around(random, aim, limits);
  return judge_line({r1, c1, r2, c2});
}

std::string explain(const Input& input) {
  using detail::Side;
  const auto [row, col] = read_integers<2>(input, {"ROW", "COL"});
  const auto [ring, side, steps_back] = detail::place_on_ring(row, col);
  const auto sides = static_cast<std::size_t>(side);
  constexpr std::array<const char*, 4> side_names{"right", "top", "left", "bottom"};
  // As text, because a corner of the last ring lies outside int64_t.
  const std::string k = std::to_string(ring);
  const std::string corner_row = side == Side::right || side == Side::top ? '-' + k : k;
  const std::string corner_col = side == Side::top || side == Side::left ? '-' + k : k;
  const Number corner{detail::value_at<detail::Wide>({ring, side, 0})};
  return pair_text(row, col) + " is on ring k = " + k + ", on its " + side_names[sides - 1] +
         " side.\nThat side ends in the corner (" + corner_row + ", " + corner_col +
         ") = (2k - 1)^2 + " + std::to_string(2 * sides) + "k = " + to_string(corner) +
         ".\nThe cell is " + std::to_string(steps_back) + (steps_back == 1 ? " step" : " steps") +
         " back from it, so it holds " + cell_text({row, col}) + ".\n";
}

}  // namespace

int main(int argc, char** argv) try {
  const auto [option, operands] = start_program("spiral-print", argc, argv);
  if (option == "--check") return check_files(operands, read_query, check);
  if (option.empty()) {
    solve(read_query(operands_or_stdin(operands)));
  } else if (option == "--validate") {
    validate_file(operands, validate);
  } else if (option == "--generate") {
    write_all(stdout, generate(Random(read_seed(operands))));
  } else if (option == "--explain") {
    write_all(stdout, explain(operands_or_stdin(operands)));
  } else {
    write_all(stdout, help_or_version(option, help));
  }
  return 0;
} catch (const Failure& failure) {
  return report(failure.exit_code, failure.message.c_str());
}
