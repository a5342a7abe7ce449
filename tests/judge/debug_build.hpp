// Builds a rejected C or C++ file once more, with checks, and runs it on the failing input.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "judge/finding.hpp"
#include "judge/surroundings.hpp"
#include "judge/trial.hpp"
#include "judge/workspace.hpp"

namespace judge {

inline constexpr Limits debug_build_limits{20, 1024};
inline constexpr Limits debug_run_limits{3, 768};

inline Command debug_command(const Language& language, const std::string& sanitizers) {
  return words_of(replaced(language.build, " -O2 -w ", " -g -O0 ") +
                  " -Wformat -Wreturn-type -Wuninitialized -D_GLIBCXX_ASSERTIONS " + sanitizers);
}

// It gets the stack that `limits` gave the rejected run.
inline Outcome debug_run(Workspace& workspace, const Trial& rejected, Limits limits) {
  Surroundings surroundings = surroundings_for(limits);
  // The last check would make a deep recursion too slow to fill the stack.
  surroundings.variables["ASAN_OPTIONS"] =
      "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0";
  surroundings.variables["UBSAN_OPTIONS"] = "print_stacktrace=1";
  return workspace.run_in(surroundings, line_for(rejected.query), debug_run_limits);
}

// A debug build needs more stack than the judged one, so a full stack may be our own doing.
inline bool can_explain(const Finding& fault, Verdict verdict) {
  return fault.what != stack_overflow || verdict == Verdict::runtime_error ||
         verdict == Verdict::memory_limit;
}

// A program with no undefined behaviour does the same however it is built.
inline bool behaves_differently(const Outcome& rejected, const Outcome& debugged) {
  if (rejected.excess == Excess::memory || debugged.excess != Excess::none) return false;
  return debugged.exit_code < 0 || debugged.out != rejected.out;
}

// `first` is the failure as it was found, and `reported` what it shrank to.
inline std::optional<Finding> find_by_debug_build(const Source& source, const Trial& first,
                                                  const Trial& reported, Limits limits) try {
  if (!source.language->has_debug_build) return std::nullopt;
  Workspace workspace(source);
  for (const std::string sanitizers :
       {"-fsanitize=address,undefined -fno-sanitize-recover=all", ""}) {
    const Outcome compiler =
        workspace.build_with(debug_command(*source.language, sanitizers), debug_build_limits);
    if (compiler.excess != Excess::none) break;
    // These come first, because they give a cause where a sanitizer gives an effect.
    const std::vector<Finding> warnings = warnings_in(source.name, compiler.err);
    const auto sure = std::find_if(warnings.begin(), warnings.end(), is_nearly_always_a_bug);
    if (sure != warnings.end()) return *sure;
    if (compiler.exit_code != 0) continue;

    const Outcome outcome = debug_run(workspace, reported, limits);
    if (const std::optional<Finding> fault = sanitizer_finding(source.name, outcome.err)) {
      return can_explain(*fault, reported.verdict) ? fault : std::nullopt;
    }
    if (warnings.empty()) break;
    const bool may_not_have_started = outcome.exit_code != 0 && outcome.out.empty();
    if (may_not_have_started && !sanitizers.empty()) continue;
    // A shrunk input is mostly zeros, where garbage can be the same by chance.
    const bool is_harmful = behaves_differently(reported.outcome, outcome) ||
                            behaves_differently(first.outcome, debug_run(workspace, first, limits));
    return is_harmful ? std::optional(warnings[0]) : std::nullopt;
  }
  return std::nullopt;
} catch (const CannotStart&) {
  return std::nullopt;
}

}  // namespace judge
