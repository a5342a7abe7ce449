// More runs of a rejected program, for the cause.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/cases/misreadings.hpp"
#include "judge/cases/samples.hpp"
#include "judge/cases/trial.hpp"
#include "judge/evidence/evidence.hpp"
#include "judge/evidence/mistakes.hpp"
#include "judge/evidence/symptom.hpp"
#include "judge/process/deadline.hpp"
#include "judge/text/answer_text.hpp"
#include "judge/text/trace.hpp"

namespace judge {

// Tries the first few samples with another answer, until one changes the output.
inline OtherInputs try_other_inputs(const Trial& failed, const std::vector<Sample>& samples,
                                    Limits limits, const TryQuery& try_query) {
  constexpr std::size_t enough = 5;
  // A prompt and then a crash is also the same for every input.
  const Outcome& outcome = failed.outcome;
  const bool ended_well = outcome.exit_code == 0 || (outcome.exit_code > 0 && outcome.err.empty());
  if (!ended_well || has_a_trace(outcome.err)) return {};
  OtherInputs others;
  for (const Sample& sample : samples) {
    if (answer_to(sample.query) == answer_to(failed.query)) continue;
    const Outcome other = try_query(sample.query, limits).outcome;
    if (other.excess == Excess::time) break;
    others.one_differs = tidy_answer(other.out) != tidy_answer(outcome.out);
    if (others.one_differs || other.excess != Excess::none || ++others.alike == enough) break;
  }
  return others;
}

inline bool behaves_like(const Trial& trial, const Behaviour& behaviour) {
  if (const auto* const verdict = std::get_if<Verdict>(&behaviour))
    return trial.verdict == *verdict;
  return trial.verdict != Verdict::runtime_error &&
         tidy_answer(trial.outcome.out) == tidy_answer(std::get<std::string>(behaviour));
}

// The one wrong candidate that does the same on every sample. The samples grow, so the comparison
// ends at the first that goes over a limit: the later ones would be slow, and show nothing.
inline std::optional<Match> known_mistake(std::vector<KnownSolution> candidates,
                                          const std::vector<Sample>& samples, Limits limits,
                                          const TryQuery& try_query) {
  std::size_t compared = 0;
  for (const Sample& sample : samples) {
    const Trial trial = try_query(sample.query, limits);
    if (trial.outcome.excess != Excess::none) break;
    const auto differs = [&](const KnownSolution& known) {
      return !behaves_like(trial, known.solve(sample.query));
    };
    candidates.erase(std::remove_if(candidates.begin(), candidates.end(), differs),
                     candidates.end());
    if (candidates.empty()) break;
    ++compared;
  }
  if (candidates.size() != 1 || candidates[0].mistake.empty()) return std::nullopt;
  return Match{candidates[0].mistake, compared, samples.size()};
}

// Most programs misread nothing, and may hang on such an input. So each run is brief, and little
// longer than the failure took.
inline std::optional<Misreading> misreading_of(const Cases& cases, const Trial& failed,
                                               Limits limits, const Deadline& deadline,
                                               const RunOnText& run_on) {
  constexpr double spare_seconds = 1;
  constexpr double most_seconds = 2;
  limits.seconds = std::min({limits.seconds, failed.outcome.seconds + spare_seconds, most_seconds});
  for (const MisreadInput& input : misread_inputs(cases)) {
    const Outcome outcome = run_on(input.text, deadline.cut(limits));
    if (outcome.excess == Excess::none && is_right(input.query, outcome)) return input.kind;
  }
  return std::nullopt;
}

// Has the failure a wrong cell among several, which gets its right value as the whole window?
inline bool cell_is_right_alone(const Trial& failed, Limits limits, const TryQuery& try_query) {
  if (symptom_of(failed) != Symptom::wrong_value || window_of(failed.query).cells() == 1)
    return false;
  const auto [row, col] = failed.cell.value();
  const Verdict verdict =
      try_query(with_window(failed.query, {row, col, row, col}), limits).verdict;
  return verdict == Verdict::accepted || verdict == Verdict::presentation_error;
}

// All the runs after the verdict, but for the debug build's.
inline void follow_up(Evidence& evidence, const Cases& cases, Limits limits,
                      const TryQuery& try_query, const RunOnText& run_on) {
  const Deadline deadline;
  if (evidence.passed.cases == 0) {
    evidence.misreading = misreading_of(cases, evidence.trial, limits, deadline, run_on);
    if (evidence.misreading) return;
  }
  const TryQuery try_in_time = [&](const Query& query, Limits allowed) {
    return try_query(query, deadline.cut(allowed));
  };
  const Trial& trial = evidence.trial;
  evidence.others = try_other_inputs(trial, cases.within, limits, try_in_time);
  if (is_within_limits(trial.query) && trial.outcome.excess == Excess::none) {
    evidence.match =
        known_mistake(known_solutions(cases.problem), cases.within, limits, try_in_time);
  }
  // Last, so that it takes no time from a known mistake. Until shrinking has ruled out the window's
  // other cells, this one may be right by luck.
  if (evidence.was_shrunk_in_time) {
    evidence.cell_is_right_alone = cell_is_right_alone(trial, limits, try_in_time);
  }
}

}  // namespace judge
