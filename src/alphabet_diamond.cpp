// alphabet-diamond, Baekjoon 1262. The formula is in gridcell/diamond.hpp.
#include "cli/diamond/problem.hpp"
#include "cli/run.hpp"

int main(int argc, char** argv) {
  return gridcell::cli::run(gridcell::cli::diamond_problem, argc, argv);
}
