// One run of a solution on one query, and its verdict.
#pragma once

#include <functional>
#include <optional>
#include <sstream>
#include <string>

#include "judge/languages.hpp"
#include "judge/query.hpp"
#include "judge/scratch.hpp"
#include "judge/verdict.hpp"

namespace judge {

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
  Verdict verdict = Verdict::accepted;
  std::string reason;
  std::optional<Cell> cell;  // at fault
};

// Runs the solution that is being judged.
using TryQuery = std::function<Trial(const Query&, Limits)>;

inline double parse_limit(const std::string& option, const std::string& word) {
  std::istringstream text(word);
  double limit = 0;
  if (text >> limit && text.eof() && limit > 0) return limit;
  throw std::runtime_error(cli::complaint(option, "a number above 0", cli::quote(word)));
}

inline std::string over(double limit, const std::string& unit, const std::string& option) {
  std::ostringstream text;
  text << "over " << limit << ' ' << unit << " (" << option << " changes that)";
  return text.str();
}

inline Trial check_outcome(const Query& query, const Outcome& outcome) {
  using Checked = gridcell::problem::Verdict;
  const Checked checked = check_output(query, outcome.out);
  Trial trial{query, outcome, Verdict::accepted, checked.reason, checked.cell};
  if (checked.code == Checked::wrong_answer) trial.verdict = Verdict::wrong_answer;
  if (checked.code == Checked::presentation_error) trial.verdict = Verdict::presentation_error;
  return trial;
}

// Holds it to `limits`, but a reason names its own.
inline Trial try_solution(const Solution& solution, const Query& query, Limits limits) {
  Scratch scratch;
  Outcome outcome = run_on_file(solution.command, scratch.write("stdin", line_for(query)), limits,
                                size_jvm_heap(limits.megabytes));
  interpret_jvm(outcome);

  const auto cut_short = [&](Verdict verdict, const std::string& reason) {
    return Trial{query, outcome, verdict, reason, std::nullopt};
  };
  const auto [seconds, megabytes] = solution.limits;
  switch (outcome.excess) {
    case Excess::time:
      return cut_short(Verdict::time_limit, over(seconds, "s", solution.time_option));
    case Excess::memory:
      return cut_short(Verdict::memory_limit, over(megabytes, "MB", solution.memory_option));
    case Excess::output:
      return cut_short(Verdict::output_limit, "over 16 MiB");
    case Excess::none:
      break;
  }
  if (outcome.exit_code != 0) return cut_short(Verdict::runtime_error, outcome.ending);
  return check_outcome(query, outcome);
}

}  // namespace judge
