// Builds a rejected C or C++ file once more, with checks, and runs it on the failing input.
#pragma once

#include <optional>
#include <string>

#include "judge/cases/trial.hpp"
#include "judge/evidence/compiler_messages.hpp"
#include "judge/evidence/evidence.hpp"
#include "judge/evidence/sanitizer_report.hpp"
#include "judge/evidence/watcher.hpp"
#include "judge/process/deadline.hpp"
#include "judge/solution/surroundings.hpp"
#include "judge/solution/toolchain.hpp"
#include "judge/solution/workspace.hpp"

namespace judge {

inline constexpr Limits debug_build_limits{20, 1024};
inline constexpr Limits debug_run_limits{3, 768};

// With the stack that `limits` gave the rejected run.
inline Surroundings debug_surroundings(Limits limits) {
  Surroundings surroundings = surroundings_for(limits);
  // A leak, or delete for delete[], changes no verdict. The last check would make a deep recursion
  // too slow to fill the stack.
  surroundings.variables["ASAN_OPTIONS"] =
      "handle_abort=1:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
      "detect_stack_use_after_return=0";
  surroundings.variables["UBSAN_OPTIONS"] = "print_stacktrace=1:handle_abort=1";
  return surroundings;
}

inline Outcome build_with(Workspace& workspace, const std::string& options,
                          const std::string& checks) {
  const std::string watcher =
      add_watcher(workspace.scratch(), workspace.source().language->extension());
  // libc++ checks an index from version 18 on.
  workspace.set_options(joined(
      {checks, options, "-g1 -Wformat -Wuninitialized -fno-sanitize-recover=all",
       "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG", watcher}));
  return build_as_an_older_gcc(workspace, debug_build_limits);
}

// The most checks with which a trivial program builds and ends. The pattern, which makes an unset
// variable alike on every run, needs GCC 12. A sanitizer may be missing, or hang before main.
// In C++ it sees a missing return, which spares a warning that is mostly false.
inline std::optional<std::string> working_checks(const Source& source,
                                                 const Surroundings& surroundings) {
  Workspace trivial(trivial_like(source));
  for (const char* pattern : {"-ftrivial-auto-var-init=pattern", ""}) {
    for (const char* sanitizers : {"-fsanitize=address,undefined -Wno-return-type",
                                   "-fsanitize=undefined -Wno-return-type", ""}) {
      const std::string checks = joined({pattern, sanitizers});
      if (build_with(trivial, source.language->debug_options, checks).exit_code != 0) continue;
      if (trivial.run("", debug_run_limits, surroundings).exit_code == 0) return checks;
    }
  }
  return std::nullopt;
}

// A program with no undefined behaviour does the same however it is built.
inline bool behaves_differently(const Outcome& rejected, const Outcome& debugged) {
  if (rejected.excess == Excess::memory || debugged.excess != Excess::none) return false;
  return debugged.exit_code < 0 || debugged.out != rejected.out;
}

// The runs of one debug build, which share a deadline.
class DebugRuns {
 public:
  // `limits` are those of the rejected run.
  DebugRuns(Workspace& workspace, Limits limits) : workspace_(&workspace), limits_(limits) {}

  Outcome as_written(const Query& query) { return run(query, debug_run_limits, ""); }

  // With its sync_with_stdio(false) skipped.
  Outcome in_step(const Query& query) { return run(query, limits_, "yes"); }

 private:
  Outcome run(const Query& query, Limits allowed, const char* in_step) {
    Surroundings surroundings = debug_surroundings(limits_);
    surroundings.variables[in_step_variable] = in_step;
    return workspace_->run(line_for(query), deadline_.cut(allowed), surroundings);
  }

  Workspace* workspace_;
  Limits limits_;
  Deadline deadline_;
};

// The same binary must fail with the call and pass without it, or else the build is the cure.
inline bool is_right_only_in_step(DebugRuns& runs, const Query& query, const Outcome& as_written) {
  const bool failed = as_written.excess != Excess::time && !is_right(query, as_written);
  return failed && contains(as_written.err, unsync_notice) && is_right(query, runs.in_step(query));
}

// `first` is the failure as it was found, and `reported` what it shrank to. That is mostly zeros,
// where a fault can hide and garbage can be right by chance, so the first is tried next.
inline void run_debug_build(Workspace& workspace, const Trial& first, const Trial& reported,
                            Limits limits, DebugBuild& debug) {
  DebugRuns runs(workspace, limits);
  bool differs = false;
  for (const Trial* const rejected : {&reported, &first}) {
    const Outcome outcome = runs.as_written(rejected->query);
    debug.calls_freopen = contains(outcome.err, freopen_notice);
    debug.is_right_in_step = is_right_only_in_step(runs, rejected->query, outcome);
    if (debug.is_right_in_step) return;  // a fault is then an effect, as the run in step had none
    debug.fault = sanitizer_finding(workspace.source().name, outcome.err);
    if (debug.fault || debug.calls_freopen) return;
    if (outcome.excess == Excess::time) break;
    differs = differs || behaves_differently(rejected->outcome, outcome);
  }
  debug.behaves_differently = differs;
}

inline DebugBuild try_debug_build(const Source& source, const Trial& first, const Trial& reported,
                                  Limits limits) try {
  if (words_of(source.language->debug_options).empty()) return {};
  const std::optional<std::string> checks = working_checks(source, debug_surroundings(limits));
  if (!checks) return {};
  Workspace workspace(source);
  Outcome compiler = build_with(workspace, source.language->debug_options, *checks);
  DebugBuild debug{warnings_in(source.name, compiler.err)};
  // Some files build only as they were judged, as under -w.
  if (compiler.exit_code > 0) compiler = build_with(workspace, source.language->options, *checks);
  if (compiler.exit_code == 0) run_debug_build(workspace, first, reported, limits, debug);
  return debug;
} catch (const CannotStart&) {
  return {};
}

}  // namespace judge
