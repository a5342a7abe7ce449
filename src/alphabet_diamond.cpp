// alphabet-diamond, Baekjoon 1262: prints a window of a floor tiled with diamonds of letters.
// The formula is in gridcell/diamond.hpp.
#include <cstdint>
#include <string>

#include "cli/options.hpp"
#include "cli/reader.hpp"
#include "gridcell/diamond.hpp"
#include "judge/check.hpp"
#include "judge/generate.hpp"
#include "judge/limits.hpp"
#include "print/diamond_text.hpp"
#include "print/output.hpp"

namespace {

using namespace gridcell;
using namespace gridcell::cli;

constexpr const char* help =
    R"(Usage: alphabet-diamond [N R1 C1 R2 C2]   (or give the numbers on stdin)

Prints rows R1 to R2 and columns C1 to C2 of a floor tiled with diamonds of
N letters, N >= 1 (Baekjoon 1262). The first tile starts at row 0, column 0.

  $ echo 3 1 0 2 6 | alphabet-diamond
  .cbc..c
  cbabccb

  --explain N ROW COL  show how one cell is found
)";

struct Query {
  std::int64_t n;
  Window window;
};

Query read_query(const Input& input) {
  const auto [n, r1, c1, r2, c2] = read_integers<5>(
      input, {"N", "R1", "C1", "R2", "C2"}, {4, " (4 numbers are a query for spiral-print)"});
  require_at_least("N", n, 1);
  require_at_least("R2", r2, r1);
  require_at_least("C2", c2, c1);
  return {n, checked_window(r1, c1, r2, c2)};
}

// The answer is each cell's letter or dot, with nothing between them.
Verdict check(const Query& query, const Input& output) {
  return check_cells(output, query.window, /*width=*/1, /*gap=*/0, [&](Cell cell) {
    return std::string{diamond_cell(query.n, cell.row, cell.col)};
  });
}

// Prints the same text, without working out every cell afresh.
void solve(const Query& query) {
  Output output(stdout);
  print_diamond(query.n, query.window, output);
  output.flush();
}

constexpr std::int64_t max_n = 20'000;
constexpr JudgeLimits limits{/*coordinate=*/{0, 20'000}, /*max_rows=*/20'001, /*max_cols=*/20'001,
                             /*max_cells=*/40'000};

// Returns the one way that the judge could write this query.
std::string validate(const Input& input) {
  const auto [n, window] = read_query(input);
  const auto [r1, c1, r2, c2] = window;
  require_within("N", n, {1, max_n});
  require_within("R1", r1, limits.coordinate);
  require_within("C1", c1, limits.coordinate);
  require_within("R2", r2, limits.bottom(r1));
  require_within("C2", c2, limits.right(c1, r2 - r1 + 1));
  return judge_line({n, r1, c1, r2, c2});
}

// Aims where solutions go wrong: a tile's centre or corner, the diamond's edge, or where z wraps.
std::string generate(Random random) {
  const std::int64_t n = random.one_of(
      {random.between(1, 5), random.between(25, 60), random.between(1, max_n), max_n});
  const std::int64_t centre = n - 1;
  const std::int64_t wrap = 26 * random.usually_small(1 + centre / 26);
  const auto distance = random.one_of<std::int64_t>({0, 2 * centre, centre, n, wrap, wrap, wrap});
  const auto height = random.one_of<std::int64_t>({0, distance / 2, random.between(0, distance)});
  const auto off_a_centre = [&](std::int64_t offset) {
    const std::int64_t side = 2 * n - 1;
    const std::int64_t tile = random.usually_small(1 + limits.coordinate.high / side) - 1;
    const bool fits_after = tile * side + centre + offset <= limits.coordinate.high;
    return tile * side + centre + random.one_of({-offset, fits_after ? offset : -offset});
  };
  const Cell aim{off_a_centre(height), off_a_centre(distance - height)};
  const auto [r1, c1, r2, c2] = window_around(random, aim, limits);
  return judge_line({n, r1, c1, r2, c2});
}

std::string explain(const Input& input) {
  using std::to_string;
  const auto [n, row, col] = read_integers<3>(input, {"N", "ROW", "COL"});
  require_at_least("N", n, 1);
  const std::uint64_t tile_row = detail::place_in_tile(n, row);
  const std::uint64_t tile_col = detail::place_in_tile(n, col);
  const std::uint64_t vertical = detail::distance_from_centre(n, tile_row);
  const std::uint64_t horizontal = detail::distance_from_centre(n, tile_col);
  const char symbol = diamond_cell(n, row, col);
  const std::string reason = symbol == '.'
                                 ? "That is not below N"
                                 : "That is below N, and mod 26 it is " + to_string(symbol - 'a');
  return "Tiles have side 2N - 1 = " + to_string(detail::tile_side(n)) + ", so " +
         pair_text(row, col) + " is at " + pair_text(tile_row, tile_col) +
         " in its tile.\nIts distance from the centre " + pair_text(n - 1, n - 1) + " is " +
         to_string(vertical) + " + " + to_string(horizontal) + " = " +
         to_string(vertical + horizontal) + ".\n" + reason + ", so the cell is '" + symbol + "'.\n";
}

}  // namespace

int main(int argc, char** argv) try {
  const auto [option, operands] = start_program("alphabet-diamond", argc, argv);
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
