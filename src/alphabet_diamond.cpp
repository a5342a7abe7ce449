// alphabet-diamond, Baekjoon 1262: prints a window of a floor tiled with diamonds of letters.
#include <cstdio>

#include "cli/command_line.hpp"
#include "cli/help.hpp"
#include "cli/program.hpp"
#include "print/output.hpp"
#include "problem/diamond_rules.hpp"
#include "problem/file_modes.hpp"

using namespace gridcell::cli;
using namespace gridcell::problem;

constexpr const char* help =
    R"(Usage: alphabet-diamond [N R1 C1 R2 C2]   (or give the numbers on stdin)

Prints rows R1 to R2 and columns C1 to C2 of a floor tiled with diamonds of
N letters, N >= 1 (Baekjoon 1262). The first tile starts at row 0, column 0.

  $ echo 3 1 0 2 6 | alphabet-diamond
  .cbc..c
  cbabccb

  --explain N ROW COL  show how one cell is found
)";

int main(int argc, char** argv) try {
  start_program("alphabet-diamond");
  const auto [option, operands] = parse_command_line(argc, argv);
  if (option.empty()) {
    const diamond::Query query = diamond::read_query(operands_or_stdin(operands));
    gridcell::print::Output output(stdout);
    diamond::solve(query, output);
    output.flush();
  } else if (option == "--check") {
    return check_files(operands, diamond::read_query, diamond::check);
  } else if (option == "--validate") {
    validate_file(operands, diamond::read_query, diamond::validate, diamond::input_line);
  } else if (option == "--generate") {
    write_all(stdout, diamond::input_line(diamond::generate(read_seed(operands))));
  } else if (option == "--explain") {
    const auto [n, row, col] = read_integers<3>(operands_or_stdin(operands), {"N", "ROW", "COL"});
    require_at_least("N", n, 1);
    write_all(stdout, diamond::explain(n, {row, col}));
  } else {
    write_all(stdout, help_or_version(option, help));
  }
  return 0;
} catch (const Failure& failure) {
  return report(failure.exit_code, failure.message.c_str());
}
