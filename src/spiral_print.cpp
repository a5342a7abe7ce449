// spiral-print, Baekjoon 1022. The formula is in gridcell/spiral.hpp.
#include "cli/run.hpp"
#include "cli/spiral/problem.hpp"

int main(int argc, char** argv) {
  return gridcell::cli::run(gridcell::cli::spiral_problem, argc, argv);
}
