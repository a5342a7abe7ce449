// More runs after a rejection: for a smaller input, for other outputs, and for a known mistake.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/answer_text.hpp"
#include "judge/evidence.hpp"
#include "judge/mistakes.hpp"
#include "judge/samples.hpp"
#include "judge/shrinker.hpp"
#include "judge/symptom.hpp"
#include "judge/trial.hpp"

namespace judge {

// The smallest trial that fails as this one does, of those found within 6 s.
inline Trial shrink(Trial trial, Limits limits, const TryQuery& try_query) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::seconds(6);
  // An input that only just goes over might pass the next time.
  if (trial.verdict == Verdict::memory_limit) limits.megabytes *= 1.1;
  // Only a run of the full length can show a time limit.
  const double seconds_needed = trial.verdict == Verdict::time_limit ? limits.seconds : 0;
  // Otherwise a program that is a row short would shrink to one that prints nothing.
  const Symptom symptom = symptom_of(trial);
  Shrinker::shrink(trial.query, [&](const Query& query) {
    const double seconds_left = std::chrono::duration<double>(deadline - Clock::now()).count();
    if (seconds_left <= seconds_needed) return false;
    const Trial smaller =
        try_query(query, {std::min(seconds_left, limits.seconds), limits.megabytes});
    if (smaller.verdict != trial.verdict || symptom_of(smaller) != symptom) return false;
    trial = smaller;
    return true;
  });
  return trial;
}

// Tries the first few samples with another answer, until one changes the output.
inline OtherInputs try_other_inputs(const Trial& failed, const std::vector<Sample>& samples,
                                    Limits limits, const TryQuery& try_query) {
  constexpr std::size_t enough = 5;
  // A prompt and then a crash is also the same for every input.
  const Outcome& outcome = failed.outcome;
  const bool ended_well = outcome.exit_code == 0 || (outcome.exit_code > 0 && outcome.err.empty());
  if (!ended_well) return {};
  // A silence has a true hint either way, so it is worth only a second in all.
  const bool is_silent = tidy_answer(outcome.out).empty();
  if (is_silent) limits.seconds = std::min(limits.seconds, 1.0);
  OtherInputs others;
  for (const Sample& sample : samples) {
    if (answer_to(sample.query) == answer_to(failed.query)) continue;
    const Outcome other = try_query(sample.query, limits).outcome;
    if (is_silent) limits.seconds -= other.seconds;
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

}  // namespace judge
