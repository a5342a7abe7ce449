// The verdict on one case. Java can catch a full heap in silence, so only a run with more heap can
// tell whether our cap caused a failure.
#pragma once

#include <functional>

#include "judge/cases/trial.hpp"
#include "judge/solution/heaps.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

// A smaller program differs by chance, as when it stalls on a busy machine. The bound can be no
// higher: under G1, `new int[226][131072]` fills the capped heap with a peak of 150 MB in 272.
inline bool may_have_needed_the_room(const Outcome& roomy, Limits limits) {
  return roomy.peak_megabytes > limits.megabytes / 2;
}

// The roomy run counts if it fits the limit, and the cap is what makes the difference. It counts
// even if it is wrong, as it then shows the program's own mistake.
// Requires a trial that was rejected under the cap.
inline Trial reconsider(const Trial& capped, Limits limits,
                        const std::function<Trial(Heap)>& try_with) {
  if (capped.outcome.excess != Excess::none) return capped;
  const Trial roomy = try_with(Heap::roomy);
  const bool is_alike = roomy.verdict == capped.verdict && roomy.outcome.out == capped.outcome.out;
  if (is_alike || !is_known_to_fit(roomy.outcome, limits)) return capped;
  if (!may_have_needed_the_room(roomy.outcome, limits)) return capped;
  const bool failed_by_chance = try_with(Heap::capped).verdict == Verdict::accepted;
  return failed_by_chance ? capped : roomy;
}

inline Trial judge_case(Solution& solution, const Query& query) {
  const Limits limits = solution.limits();
  const auto try_with = [&](Heap heap) { return try_solution(solution, query, limits, heap); };
  Trial capped = try_with(Heap::capped);
  if (capped.verdict == Verdict::accepted || !solution.runs_on_a_jvm()) return capped;
  return reconsider(capped, limits, try_with);
}

}  // namespace judge
