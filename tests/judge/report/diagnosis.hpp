// The one place that decides what is said of a rejection, and in what order.
//
// - A cause is named only if a run showed it. A word in the source, such as freopen, is never
//   enough, because that code may never run.
// - A sanitizer's line comes first, then the sure warnings, the hints and the other warnings.
// - A compiler's warning may stand beside a cause, but hides nothing. One that is often harmless
//   appears only if a run supports it, and is marked as a suspicion.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/evidence/compiler_messages.hpp"
#include "judge/evidence/evidence.hpp"
#include "judge/evidence/symptom.hpp"
#include "judge/report/hint.hpp"
#include "judge/report/report.hpp"
#include "judge/text/trace.hpp"

namespace judge {

// The checks take stack, so a full one counts only if the judged run ended likewise.
inline bool has_a_line(const Evidence& evidence) {
  const std::optional<Finding>& fault = evidence.debug.fault;
  return fault && (fault->kind != Finding::Kind::full_stack ||
                   evidence.trial.verdict == Verdict::memory_limit ||
                   contains_any(evidence.trial.outcome.ending, {"Segmentation", "Bus"}));
}

// What explains the whole failure. Empty if no run showed such a thing.
inline std::string cause_of(const Evidence& evidence) {
  if (evidence.misreading) return misreading_hint(*evidence.misreading, evidence.trial.query);
  if (evidence.debug.calls_freopen) return freopen_hint();
  if (evidence.debug.is_right_in_step) return unsynced_hint();
  const OtherInputs& others = evidence.others;
  const bool printed = !tidy_answer(evidence.trial.outcome.out).empty();
  if (printed && others.alike > 0 && !others.one_differs) return same_output_hint(others);
  return evidence.source == nullptr ? "" : file_hint(*evidence.source, evidence.file);
}

// What is known exactly silences what is general: the advice on no output or on too much, and a
// known mistake.
inline std::string hints_on(const Evidence& evidence) {
  if (std::string cause = cause_of(evidence); !cause.empty()) return cause;
  const bool is_exact = has_a_line(evidence) || has_a_trace(evidence.trial.outcome.err);
  const Symptom symptom = symptom_of(evidence.trial);
  const bool is_general = symptom == Symptom::no_output || symptom == Symptom::blank_lines ||
                          symptom == Symptom::too_much_output;
  std::string text;
  if (!is_exact || !is_general) text += hint_on(symptom, evidence);
  if (!is_exact && evidence.match) text += likeness(*evidence.match);
  return text;
}

// The builds differ, or a sanitizer met a value that this warning would explain.
inline bool a_run_supports(const Finding& warning, const DebugBuild& debug) {
  using Kind = Finding::Kind;
  const bool is_on_output = warning.kind == Kind::bad_print || warning.kind == Kind::odd_format;
  const bool met_a_wild_value = debug.fault && debug.fault->kind == Kind::wild_value;
  return debug.behaves_differently || (met_a_wild_value && !is_on_output);
}

// With one warning for a line, the strongest first, as far as `room` lines allow.
inline std::string diagnosis(const Evidence& evidence, std::size_t room) {
  constexpr std::size_t most_warnings = 3;
  std::vector<Finding> warnings = evidence.debug.warnings;
  std::stable_sort(warnings.begin(), warnings.end(),
                   [](const Finding& a, const Finding& b) { return a.kind < b.kind; });
  std::string sure;
  if (has_a_line(evidence)) sure = finding_lines(*evidence.source, *evidence.debug.fault);
  std::string rest = hints_on(evidence);
  std::set<std::size_t> warned;
  for (const Finding& warning : warnings) {
    const bool is_supported = a_run_supports(warning, evidence.debug);
    if (warned.count(warning.line) > 0 || (warning.is_doubtful() && !is_supported)) continue;
    if (warned.size() == most_warnings) break;
    if (lines_of(sure + rest).size() + lines_per_finding > room) break;
    warned.insert(warning.line);
    const bool is_sure =
        warning.kind == Finding::Kind::sure || (is_supported && !warning.is_doubtful());
    (is_sure ? sure : rest) += finding_lines(*evidence.source, warning);
  }
  return sure + rest;
}

// The compiler's first messages, and then the most particular hint that there is.
inline std::string diagnosis(const CompileFailure& failure, const FileFault& fault,
                             Problem problem) {
  const std::string messages = failure.messages();
  if (const std::string overflow = link_overflow(messages); !overflow.empty()) {
    return message_line(overflow) + '\n' + memory_hint("a large array", problem);
  }
  const std::string cause = file_hint(failure.source, fault);
  if (!cause.empty()) {
    return ends_of_messages(messages, /*first=*/3, /*last=*/0) + cause;  // the rest are effects
  }
  const std::string clash = name_clash_hint(failure.source, messages);
  return ends_of_messages(messages, /*first=*/24, /*last=*/0) +
         (clash.empty() ? other_compiler_hint(failure.source, failure.version) : clash);
}

}  // namespace judge
