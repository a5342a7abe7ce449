// Builds a rejected C or C++ file once more, with checks, and runs it on the failing input.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "judge/compiler_messages.hpp"
#include "judge/evidence.hpp"
#include "judge/freopen_watcher.hpp"
#include "judge/sanitizer_report.hpp"
#include "judge/surroundings.hpp"
#include "judge/trial.hpp"
#include "judge/workspace.hpp"

namespace judge {

inline constexpr Limits debug_build_limits{20, 1024};
inline constexpr Limits debug_run_limits{3, 768};

// With the stack that `limits` gave the rejected run.
inline Surroundings debug_surroundings(Limits limits) {
  Surroundings surroundings = surroundings_for(limits);
  // The last check would make a deep recursion too slow to fill the stack.
  surroundings.variables["ASAN_OPTIONS"] =
      "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0";
  surroundings.variables["UBSAN_OPTIONS"] = "print_stacktrace=1:handle_abort=1";
  return surroundings;
}

// The most checks with which a trivial program builds and ends. The pattern, which makes an unset
// variable alike on every run, needs GCC 12. A sanitizer may be missing, or hang before main.
inline std::optional<std::string> working_debug_options(const Source& source,
                                                        const Surroundings& surroundings) {
  Workspace trivial(trivial_like(source));
  for (const char* pattern : {"-ftrivial-auto-var-init=pattern", ""}) {
    for (const char* sanitizers : {"-fsanitize=address,undefined", "-fsanitize=undefined", ""}) {
      const std::string options =
          joined({source.language->debug_options, "-Wformat -Wreturn-type -Wuninitialized", pattern,
                  sanitizers, "-fno-sanitize-recover=all"});
      trivial.set_options(options);
      if (trivial.build(debug_build_limits).exit_code != 0) continue;
      if (trivial.run_in(surroundings, "", debug_run_limits).exit_code == 0) return options;
    }
  }
  return std::nullopt;
}

// A program with no undefined behaviour does the same however it is built.
inline bool behaves_differently(const Outcome& rejected, const Outcome& debugged) {
  if (rejected.excess == Excess::memory || debugged.excess != Excess::none) return false;
  return debugged.exit_code < 0 || debugged.out != rejected.out;
}

// A run that will probably never end is not worth a long wait, if there is a line already.
inline Limits limits_of_debug_run(Verdict verdict, const std::vector<Finding>& warnings) {
  constexpr Limits brief{1, debug_run_limits.megabytes};
  const auto is_sure = [](const Finding& warning) { return !warning.is_doubtful(); };
  const bool has_a_line = std::any_of(warnings.begin(), warnings.end(), is_sure);
  return has_a_line && verdict == Verdict::time_limit ? brief : debug_run_limits;
}

// `first` is the failure as it was found, and `reported` what it shrank to.
inline DebugBuild try_debug_build(const Source& source, const Trial& first, const Trial& reported,
                                  Limits limits) try {
  if (words_of(source.language->debug_options).empty()) return {};
  const Surroundings surroundings = debug_surroundings(limits);
  const std::optional<std::string> options = working_debug_options(source, surroundings);
  if (!options) return {};
  Workspace workspace(source);
  workspace.set_options(*options);
  const Outcome compiler = workspace.build(debug_build_limits);
  DebugBuild debug{warnings_in(source.name, compiler.err)};
  if (compiler.exit_code != 0) return debug;

  const auto is_doubtful = [](const Finding& warning) { return warning.is_doubtful(); };
  const bool has_doubtful = std::any_of(debug.findings.begin(), debug.findings.end(), is_doubtful);
  const Limits run_limits = limits_of_debug_run(reported.verdict, debug.findings);
  const auto run = [&](const Trial& trial) {
    return workspace.run_in(surroundings, line_for(trial.query), run_limits);
  };
  const Outcome outcome = run(reported);
  debug.calls_freopen = contains(outcome.err, freopen_notice);
  if (const std::optional<Finding> fault = sanitizer_finding(source.name, outcome.err)) {
    debug.findings.push_back(*fault);
  } else if (has_doubtful && outcome.excess == Excess::none) {
    // A shrunk input is mostly zeros, where garbage can be the same by chance.
    debug.behaves_differently = behaves_differently(reported.outcome, outcome) ||
                                behaves_differently(first.outcome, run(first));
  }
  return debug;
} catch (const CannotStart&) {
  return {};
}

}  // namespace judge
