// One run of a solution on one query, and its verdict.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string>

#include "cli/failure.hpp"
#include "cli/quote.hpp"
#include "judge/languages.hpp"
#include "judge/problem.hpp"

struct Solution {
  Command command;
  Limits limits;
  // What a user would set to change them.
  std::string time_option;
  std::string memory_option;
};

struct Trial {
  Query query;
  Outcome outcome;
  std::string verdict;  // "accepted", "wrong answer" and so on
  std::string reason;
};

inline double parse_limit(const std::string& option, const std::string& word) {
  std::istringstream text(word);
  double limit = 0;
  if (text >> limit && text.eof() && limit > 0) return limit;
  throw std::runtime_error(
      gridcell::cli::complaint(option, "a number above 0", gridcell::cli::quote(word)));
}

inline std::string over(double limit, const std::string& unit, const std::string& option) {
  std::ostringstream text;
  text << "over " << limit << ' ' << unit << " (" << option << " changes that)";
  return text.str();
}

inline Trial try_solution(const Problem& problem, const Solution& solution, const Query& query) {
  const auto& [command, limits, time_option, memory_option] = solution;
  const std::string line = problem.line(query);
  size_jvm_heap(limits.megabytes);
  Outcome outcome = run(command, line, limits);
  interpret_jvm(outcome);

  switch (outcome.excess) {
    case Excess::time:
      return {query, outcome, "time limit", over(limits.seconds, "s", time_option)};
    case Excess::memory:
      return {query, outcome, "memory limit", over(limits.megabytes, "MB", memory_option)};
    case Excess::output:
      return {query, outcome, "output limit", "over 16 MiB"};
    case Excess::none:
      break;
  }
  if (outcome.exit_code != 0) return {query, outcome, "runtime error", outcome.ending};

  Scratch scratch;
  const Outcome checked =
      problem.run_solver({"--check", scratch.write("in", line), scratch.write("out", outcome.out)});
  if (checked.exit_code == 0) return {query, outcome, "accepted", ""};
  const std::string message = checked.err.substr(0, checked.err.find_first_of("\r\n"));
  if (checked.exit_code != 1 && checked.exit_code != 2) throw std::runtime_error(message);
  const std::string verdict = checked.exit_code == 1 ? "wrong answer" : "presentation error";
  return {query, outcome, verdict, message.substr(message.find(verdict) + verdict.size() + 2)};
}
