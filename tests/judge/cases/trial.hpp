// One run of a solution on one query, and its verdict.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "judge/cases/query.hpp"
#include "judge/cases/verdict.hpp"
#include "judge/solution/solution.hpp"
#include "judge/text/trace.hpp"

namespace judge {

struct Trial {
  Query query;
  Outcome outcome;
  Verdict verdict = Verdict::accepted;
  std::string reason;
  std::optional<Cell> cell;  // at fault
  Heap heap = Heap::capped;
};

// Of the cases that have passed.
struct Tally {
  std::uint64_t cases = 0;
  std::int64_t most_cells = 0;
  double longest_seconds = 0;
  double peak_megabytes = 0;

  void add(const Trial& trial) {
    ++cases;
    most_cells = std::max(most_cells, window_of(trial.query).cells());
    longest_seconds = std::max(longest_seconds, trial.outcome.seconds);
    peak_megabytes = std::max(peak_megabytes, trial.outcome.peak_megabytes);
  }
};

// These run the solution that is being judged: on a query, or on any text.
using TryQuery = std::function<Trial(const Query&, Limits)>;
using RunOnText = std::function<Outcome(const std::string&, Limits)>;

inline std::string over(double limit, const std::string& unit, const LimitOption& option) {
  return "over " + decimal(limit) + ' ' + unit + " (" + option.name + " changes that)";
}

inline Trial check_outcome(const Query& query, const Outcome& outcome) {
  using Checked = gridcell::problem::Verdict;
  const Checked checked = check_output(query, outcome.out);
  Trial trial{query, outcome, Verdict::accepted, checked.reason, checked.cell};
  if (checked.code == Checked::wrong_answer) trial.verdict = Verdict::wrong_answer;
  if (checked.code == Checked::presentation_error) trial.verdict = Verdict::presentation_error;
  return trial;
}

inline bool is_right(const Query& query, const Outcome& outcome) {
  return outcome.exit_code == 0 && check_outcome(query, outcome).verdict == Verdict::accepted;
}

// A reason names the solution's own limits, whatever those of the run were.
inline Trial judge_outcome(const Solution& solution, const Query& query, Outcome outcome) {
  if (ran_out_of_heap(outcome) && !is_right(query, outcome)) outcome.excess = Excess::memory;
  if (outcome.excess == Excess::memory) {
    outcome.out = without_v8_internals(outcome.out);
    outcome.err = without_v8_internals(outcome.err);
  }
  const auto cut_short = [&](Verdict verdict, const std::string& reason) {
    return Trial{query, outcome, verdict, reason, std::nullopt};
  };
  const auto [seconds, megabytes] = solution.limits();
  switch (outcome.excess) {
    case Excess::time:
      return cut_short(Verdict::time_limit, over(seconds, "s", solution.options().time));
    case Excess::memory:
      return cut_short(Verdict::memory_limit, over(megabytes, "MB", solution.options().memory));
    case Excess::output:
      return cut_short(Verdict::output_limit,
                       outcome.out.size() > Outcome::max_out
                           ? "over 16 MiB"
                           : "over 16 MiB, written to a file and not to stdout");
    case Excess::none:
      break;
  }
  if (outcome.exit_code == 0) return check_outcome(query, outcome);
  return cut_short(Verdict::runtime_error, outcome.ending);
}

inline Trial try_solution(Solution& solution, const Query& query, Limits limits, Heap heap) {
  Trial trial = judge_outcome(solution, query, solution.run(line_for(query), limits, heap));
  trial.heap = heap;
  return trial;
}

}  // namespace judge
