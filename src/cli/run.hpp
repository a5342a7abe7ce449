// The command line: picks a mode, and gives it its arguments and files.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <random>
#include <string>
#include <string_view>

#include "cli/judge/check.hpp"
#include "cli/judge/generate.hpp"
#include "cli/judge/validate.hpp"
#include "cli/solver.hpp"
#include "cli/version.hpp"

namespace gridcell::cli {

inline std::string help(const Problem& problem) {
  const Form& form = problem.solver.form;
  std::string text = "Usage: " + std::string(problem.solver.name) + " [";
  for (std::size_t i = 0; i < form.size; ++i) text.append(i > 0 ? " " : "").append(form.names[i]);
  text.append("]   (or give the numbers on stdin)\n\n").append(problem.about).append(R"(
  --check INPUT OUTPUT [ANSWER]  judge OUTPUT as the answer to INPUT
  --generate [SEED]              print an input within the judge's limits
  --validate                     is stdin exactly what the judge could give?
)");
  text.append("  --explain ").append(form.size > 4 ? "N ROW COL" : "ROW COL  ");
  return text.append(R"(            show how one cell is found
  --help, --version

Limits: 64-bit integers, 10^12 cells, 64 KiB of input.
Exit codes: 0 done, 1 a read or write failed, 2 bad input or usage.
With --check: 0 accepted, 1 wrong answer, 2 presentation error, 3 cannot judge.
)");
}

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }  // only read
};

inline std::unique_ptr<std::FILE, CloseFile> open_file(const std::string& path) {
  const std::string action = "cannot open " + quote(path);  // built first, to leave errno alone
  std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (!file) fail_io(action);
  return file;
}

inline Judgement check_files(const Problem& problem, const Arguments& paths) try {
  if (paths.size() != 2 && paths.size() != 3) {
    refuse("--check", "2 or 3 files (INPUT OUTPUT [ANSWER])", std::to_string(paths.size()));
  }
  const Form& form = problem.solver.form;
  const Query query = to_query(form, read_numbers(form, Input(open_file(paths[0]).get())));
  return check(problem, query, open_file(paths[1]).get());
} catch (const Failure& failure) {
  return {Verdict::cannot_judge, "cannot judge: " + failure.message};
}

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
    write_all(stdout, problem.explain(rest));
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

// A minus before a digit starts a number.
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
