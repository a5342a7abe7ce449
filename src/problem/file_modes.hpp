// --check and --validate: a problem's rules, applied to the files that the operands name.
#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "cli/command_line.hpp"
#include "cli/files.hpp"
#include "cli/program.hpp"
#include "problem/check.hpp"
#include "problem/report_file.hpp"

namespace gridcell::problem {

inline Verdict no_verdict(const cli::Failure& failure) {
  return {Verdict::cannot_judge, failure.message, std::nullopt};
}

template <class ReadQuery, class Check>
Verdict verdict_on_files(const cli::Operands& paths, const ReadQuery& read_query,
                         const Check& check) try {
  if (paths.size() < 2 || paths.size() > 4) {
    cli::refuse("--check", "INPUT OUTPUT [ANSWER [REPORT]]",
                std::to_string(paths.size()) + " files");
  }
  if (paths[0] == "-" && paths[1] == "-") cli::refuse("--check", "at most one - for stdin", "two");
  const auto query = cli::with_file("INPUT", paths[0], "rb",
                                    [&](std::FILE* file) { return read_query(cli::Input(file)); });
  return cli::with_file("OUTPUT", paths[1], "rb",
                        [&](std::FILE* file) { return check(query, cli::Input(file)); });
} catch (const cli::Failure& failure) {
  return no_verdict(failure);
}

// Returns the verdict, unless it could not be written.
inline Verdict after_reporting(const std::string& path, const Verdict& verdict) try {
  write_report(path, verdict);
  return verdict;
} catch (const cli::Failure& failure) {
  return no_verdict(failure);
}

// Takes testlib's arguments, and returns the exit code.
template <class ReadQuery, class Check>
int check_files(const cli::Operands& paths, const ReadQuery& read_query, const Check& check) {
  cli::exit_when_out_of_memory<Verdict::cannot_judge>();
  Verdict verdict = verdict_on_files(paths, read_query, check);
  if (paths.size() == 4) verdict = after_reporting(paths[3], verdict);
  return cli::report(verdict.code, verdict_line(verdict).c_str());
}

// Valid numbers have only one valid spelling, so one comparison checks the format.
template <class ReadQuery, class Validate, class InputLine>
void validate_file(const cli::Operands& paths, const ReadQuery& read_query,
                   const Validate& validate, const InputLine& input_line) {
  const auto validate_stream = [&](std::FILE* file) {
    cli::Input input(file);
    const std::string bytes = input.peek(64);  // more than any valid line
    const auto query = read_query(input);
    validate(query);
    const std::string line = input_line(query);
    if (bytes != line) cli::refuse("input", "exactly " + cli::quote(line), cli::quote(bytes));
  };
  if (paths.size() > 1) cli::refuse("--validate", "at most one file", std::to_string(paths.size()));
  if (paths.empty()) return validate_stream(stdin);
  cli::with_file("INPUT", paths[0], "rb", validate_stream);
}

}  // namespace gridcell::problem
