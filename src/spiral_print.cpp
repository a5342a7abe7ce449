// spiral-print, Baekjoon 1022: prints a window of the number spiral.
#include <cstdio>

#include "cli/command_line.hpp"
#include "cli/help.hpp"
#include "cli/program.hpp"
#include "print/output.hpp"
#include "problem/file_modes.hpp"
#include "problem/spiral_rules.hpp"

using namespace gridcell::cli;
using namespace gridcell::problem;

constexpr const char* help =
    R"(Usage: spiral-print [r1 c1 r2 c2]   (or give the numbers on stdin)

Prints rows r1 to r2 and columns c1 to c2 of the number spiral, right-aligned
(Baekjoon 1022). 1 is at row 0, column 0, and rows grow downward.

  $ echo -1 -2 0 1 | spiral-print
  18  5  4  3
  19  6  1  2

  --explain ROW COL    show how one cell is found
)";

int main(int argc, char** argv) try {
  start_program("spiral-print");
  const auto [option, operands] = parse_command_line(argc, argv);
  if (option.empty()) {
    const spiral::Query query = spiral::read_query(operands_or_stdin(operands));
    gridcell::print::Output output(stdout);
    spiral::solve(query, output);
    output.flush();
  } else if (option == "--check") {
    return check_files(operands, spiral::read_query, spiral::check);
  } else if (option == "--validate") {
    validate_file(operands, spiral::read_query, spiral::validate, spiral::input_line);
  } else if (option == "--generate") {
    write_all(stdout, spiral::input_line(spiral::generate(read_seed(operands))));
  } else if (option == "--explain") {
    const auto [row, col] = read_integers<2>(operands_or_stdin(operands), {"ROW", "COL"});
    write_all(stdout, spiral::explain({row, col}));
  } else {
    write_all(stdout, help_or_version(option, help));
  }
  return 0;
} catch (const Failure& failure) {
  return report(failure.exit_code, failure.message.c_str());
}
