// More runs after a rejection: for a smaller input, and for a known mistake.
#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "judge/answer_text.hpp"
#include "judge/hint.hpp"
#include "judge/mistakes.hpp"
#include "judge/samples.hpp"
#include "judge/shrinker.hpp"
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
  const Cause cause = hint_for(trial).cause;
  Shrinker::shrink(trial.query, [&](const Query& query) {
    const double seconds_left = std::chrono::duration<double>(deadline - Clock::now()).count();
    if (seconds_left <= seconds_needed) return false;
    const Trial smaller =
        try_query(query, {std::min(seconds_left, limits.seconds), limits.megabytes});
    if (smaller.verdict != trial.verdict || hint_for(smaller).cause != cause) return false;
    trial = smaller;
    return true;
  });
  return trial;
}

inline bool behaves_like(const Trial& trial, const Behaviour& behaviour) {
  if (const auto* const verdict = std::get_if<Verdict>(&behaviour))
    return trial.verdict == *verdict;
  return trial.verdict != Verdict::runtime_error &&
         tidy_answer(trial.outcome.out) == tidy_answer(std::get<std::string>(behaviour));
}

// The mistake of the one candidate that does the same on every sample. Empty if there is none.
inline std::string known_mistake(std::vector<KnownSolution> candidates,
                                 const std::vector<Sample>& samples, Limits limits,
                                 const TryQuery& try_query) {
  for (const Sample& sample : samples) {
    const Trial trial = try_query(sample.query, limits);
    if (trial.outcome.excess != Excess::none) return "";  // such runs are too slow to go on with
    const auto differs = [&](const KnownSolution& known) {
      return !behaves_like(trial, known.solve(sample.query));
    };
    candidates.erase(std::remove_if(candidates.begin(), candidates.end(), differs),
                     candidates.end());
    if (candidates.empty()) return "";
  }
  return candidates.size() == 1 ? candidates[0].mistake : "";
}

}  // namespace judge
