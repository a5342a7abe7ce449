// The command line: picks a mode, and gives it its arguments.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <random>
#include <string>
#include <string_view>

#include "cli/help.hpp"
#include "cli/judge/check.hpp"
#include "cli/judge/generate.hpp"
#include "cli/judge/validate.hpp"
#include "cli/solver.hpp"
#include "cli/version.hpp"

namespace gridcell::cli {

inline std::uint64_t seed_from(const Arguments& arguments) {
  if (arguments.empty()) return std::random_device{}();
  return static_cast<std::uint64_t>(read_numbers({1, {"SEED"}}, arguments)[0]);
}

// Returns the exit code, unless it throws a Failure.
inline int run_option(const Problem& problem, std::string_view option, const Arguments& rest) {
  if (option == "--check") {
    const Judgement judgement = check_files(problem, rest);
    report(problem.solver, judgement.message);
    return static_cast<int>(judgement.verdict);
  }
  if (option == "--generate") {
    write_all(stdout, generate(problem, seed_from(rest)));
  } else if (option == "--explain") {
    write_all(stdout, problem.explain(read_numbers(problem.cell_form, rest)));
  } else if (option == "--validate") {
    if (!rest.empty()) refuse(option, "the input on stdin", "the argument " + quote(rest[0]));
    validate(problem, read_bounded(stdin));
  } else if (option == "--help" || option == "-h") {
    write_all(stdout, help(problem));
  } else if (option == "--version") {
    write_all(stdout, std::string(problem.solver.name).append(" ").append(version).append("\n"));
  } else {
    refuse("option", "one that --help lists", quote(option));
  }
  return 0;
}

// A minus, then a letter or another minus. Anything else is left to be read as a number.
constexpr bool is_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' &&
         (word[1] == '-' || (word[1] >= 'A' && word[1] <= 'z'));
}

inline int run(const Problem& problem, int argc, char** argv) {
  return exit_code_of(problem.solver, [&] {
    const Arguments words(argv + std::min(argc, 1), argv + argc);
    if (words.empty() || !is_option(words[0])) return solve(problem.solver, words);
    return run_option(problem, words[0], {words.begin() + 1, words.end()});
  });
}

}  // namespace gridcell::cli
