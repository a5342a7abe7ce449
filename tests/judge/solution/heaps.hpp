// A JVM and Node keep their own heaps. Variables size them, which leaves a command's words alone
// and reaches what a script starts. Other programs ignore them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>

#include "judge/process/environment.hpp"
#include "judge/process/process.hpp"
#include "judge/solution/languages.hpp"
#include "judge/text/text.hpp"

namespace judge {

// The user's own options come later, and so override ours.
inline void prepend_options(Surroundings& surroundings, const char* variable,
                            const std::string& options) {
  surroundings.variables.try_emplace(variable, get_variable(variable).value_or(""));
  surroundings.variables[variable].insert(0, options + ' ');
}

// What each takes beside a full heap. JDK 8 to 25 took up to 40 MB, and Node 20 to 26 up to 62 MB.
inline constexpr double jvm_own_megabytes = 48;
inline constexpr double node_own_megabytes = 64;

// A roomy heap can hold any array that fits the limit, but its garbage may go over.
enum class Heap : std::uint8_t { capped, roomy };
inline constexpr double roomy_extra_megabytes = 64;

// From JDK 9 on, a JVM writes its warnings, as on a heap's sizes, to stdout. JDK 8 has no -Xlog.
inline constexpr const char* warnings_to_stderr = "-Xlog:disable -Xlog:all=warning:stderr";

// Left alone, both let garbage pile up in proportion to the machine's memory. They may collect only
// when the heap is full, so a full heap must fit in `megabytes`.
inline Surroundings with_capped_heaps(Surroundings surroundings, double megabytes) {
  const auto leaving = [&](double own_megabytes) {
    return std::to_string(static_cast<int>(std::clamp(megabytes - own_megabytes, 32.0, 65'536.0)));
  };
  prepend_options(surroundings, "NODE_OPTIONS",
                  "--max-old-space-size=" + leaving(node_own_megabytes));
  // Unlike -Xmx, this cap gives way to a larger -Xms.
  prepend_options(surroundings, "JAVA_TOOL_OPTIONS",
                  "-Xmn16m -XX:ErgoHeapSizeLimit=" + leaving(jvm_own_megabytes) + 'm');
  // Only this variable reaches the main thread, and only from JDK 9 on.
  prepend_options(surroundings, "JDK_JAVA_OPTIONS",
                  "-Xss" + std::to_string(surroundings.stack_megabytes) + 'm');
  prepend_options(surroundings, "JDK_JAVA_OPTIONS", warnings_to_stderr);
  return surroundings;
}

// The exit code cannot tell: a JVM's is 0 if only a second thread died.
inline bool ran_out_of_heap(const Outcome& outcome) {
  return contains_any(outcome.err, {"java.lang.OutOfMemoryError", "heap out of memory"});
}

using RunIn = std::function<Outcome(const Surroundings&)>;

// Node 24 lets its young generation reach 192 MB. Node 12 and 16 keep it small, and refuse to start
// with this cap in the variable.
inline Outcome run_with_a_small_young_heap(const Surroundings& surroundings, const RunIn& run_in) {
  Surroundings capped = surroundings;
  prepend_options(capped, "NODE_OPTIONS", "--max-semi-space-size=16");
  const Outcome outcome = run_in(capped);
  const bool was_refused = contains(outcome.err, "--max-semi-space-size= is not allowed");
  return was_refused ? run_in(surroundings) : outcome;
}

// It ran out of heap, or out of time with a heap so full that it may have done little but collect.
// Memory in use suggests a full heap only in a language that has one.
inline bool may_have_met_the_cap(const Language& language, const Outcome& outcome, Limits limits) {
  if (outcome.excess == Excess::time) {
    return language.keeps_its_own_heap() &&
           outcome.peak_megabytes >= limits.megabytes - jvm_own_megabytes;
  }
  return outcome.excess == Excess::none && ran_out_of_heap(outcome);
}

inline bool is_known_to_fit(const Outcome& outcome, Limits limits) {
  return outcome.peak_megabytes > 0 && outcome.peak_megabytes <= limits.megabytes;
}

// A tight cap keeps garbage from counting, but must not reject a program that fits the limit. So
// one that meets it runs again under a loose cap. Unless that run fits, it shows less than the
// first: it is stopped before any trace, and what it holds may be garbage.
inline Outcome run_with_sized_heaps(const Language& language, const Surroundings& surroundings,
                                    Limits limits, const RunIn& run_in, Heap heap = Heap::capped) {
  const auto run_within = [&](double megabytes) {
    return run_with_a_small_young_heap(with_capped_heaps(surroundings, megabytes), run_in);
  };
  Outcome tight = run_within(limits.megabytes + (heap == Heap::roomy ? roomy_extra_megabytes : 0));
  if (!may_have_met_the_cap(language, tight, limits)) return tight;
  const Outcome loose = run_within(2 * limits.megabytes + node_own_megabytes);
  return is_known_to_fit(loose, limits) ? loose : tight;
}

}  // namespace judge
