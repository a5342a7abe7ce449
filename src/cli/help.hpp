// The text of --help, which fits one screen.
#pragma once

#include <cstddef>
#include <string>

#include "cli/judge/problem.hpp"

namespace gridcell::cli {

inline std::string field_names(const Form& form) {
  std::string names(form.names[0]);
  for (std::size_t i = 1; i < form.size; ++i) names.append(" ").append(form.names[i]);
  return names;
}

inline std::string help(const Problem& problem) {
  std::string explain = "  --explain " + field_names(problem.cell_form);
  explain.resize(33, ' ');  // the column of the descriptions
  return "Usage: " + std::string(problem.solver.name) + " [" + field_names(problem.solver.form) +
         "]   (or give the numbers on stdin)\n\n" + std::string(problem.about) + R"(
  --check INPUT OUTPUT [ANSWER]  judge OUTPUT as the answer to INPUT
  --generate [SEED]              print an input within the judge's limits
  --validate                     is stdin exactly what the judge could give?
)" + explain +
         R"(show how one cell is found
  -h, --help, --version

Limits: 64-bit integers, 10^12 cells, 64 KiB of input.
Exit codes: 0 done, 1 a read or write failed, 2 bad input or usage.
With --check: 0 accepted, 1 wrong answer, 2 presentation error, 3 cannot judge.
)";
}

}  // namespace gridcell::cli
