// The one place that decides what is said of a rejection, and in what order. It starts no process.
// A false lead costs more than silence, so a cause hides its effects. No hint hides a line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/evidence.hpp"
#include "judge/hint.hpp"
#include "judge/report.hpp"
#include "judge/source_hint.hpp"
#include "judge/symptom.hpp"

namespace judge {

inline bool has(const Evidence& evidence, Finding::Kind kind) {
  const std::vector<Finding>& findings = evidence.debug.findings;
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& finding) { return finding.kind == kind; });
}

// A cause that lies in the file as a whole. Empty if there is none.
inline std::string file_hint(const Source& source, const std::string& messages) {
  const std::string encoding = encoding_hint(source, messages);
  return encoding.empty() ? neighbour_hint(source, messages) : encoding;
}

struct LostInput {
  std::string hint;  // empty where a line at fault says why
};

// None if the program had its input, as far as the evidence shows.
inline std::optional<LostInput> lost_input(const Evidence& evidence, Symptom symptom) {
  if (evidence.debug.calls_freopen) return LostInput{freopen_hint()};
  // Code that looks wrong may never run, or may work by luck.
  const bool may_have_had_none = evidence.passed.cases == 0 && !follows_the_window(symptom);
  if (may_have_had_none && evidence.source != nullptr) {
    if (has(evidence, Finding::Kind::bad_read)) return LostInput{};
    const std::string two_readers = two_readers_hint(*evidence.source);
    if (!two_readers.empty()) return LostInput{two_readers};
  }
  const OtherInputs& others = evidence.others;
  const bool printed = !tidy_answer(evidence.trial.outcome.out).empty();
  const bool ignores_stdin = printed && others.alike > 0 && !others.one_differs;
  if (ignores_stdin) return LostInput{same_output_hint(others)};
  return std::nullopt;
}

// A cause of the symptom in a program that had its input. Empty if none is known.
inline std::string cause_in_the_source(const Evidence& evidence, Symptom symptom) {
  if (evidence.source == nullptr) return "";
  const Trial& trial = evidence.trial;
  if (trial.verdict == Verdict::runtime_error) {
    return file_hint(*evidence.source, trial.outcome.err);
  }
  const bool may_be_jumbled =
      trial.outcome.exit_code == 0 &&
      (symptom == Symptom::unknown || has_the_characters(trial.query, trial.outcome.out));
  return may_be_jumbled ? two_printers_hint(*evidence.source) : "";
}

// Could it be a cause of the failure, and neither an effect nor the debug build's own doing?
inline bool is_a_candidate(const Finding& finding, const Evidence& evidence, bool had_input) {
  using Kind = Finding::Kind;
  const bool read_well = had_input && !has(evidence, Kind::bad_read);
  // Garbage for input would make any two builds differ.
  const bool builds_differ = evidence.debug.behaves_differently && had_input;
  switch (finding.kind) {
    case Kind::garbage:
      return read_well;
    case Kind::overflow:
      return read_well && !has(evidence, Kind::unset);
    case Kind::full_stack:  // the checks take stack, so the judged run must have ended likewise
      return evidence.trial.verdict == Verdict::memory_limit ||
             contains_any(evidence.trial.outcome.ending, {"Segmentation", "Bus"});
    case Kind::maybe_unset:
    case Kind::no_return:  // either may be where a wild value came from
      return builds_differ ||
             (read_well && (has(evidence, Kind::garbage) || has(evidence, Kind::overflow)));
    default:
      return builds_differ || !finding.is_doubtful();
  }
}

// Up to three, the strongest first, and one warning for a line.
inline std::vector<Finding> lines_at_fault(const Evidence& evidence, bool had_input) {
  constexpr std::size_t most = 3;
  std::vector<Finding> findings = evidence.debug.findings;
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.kind < b.kind; });
  std::vector<Finding> chosen;
  std::set<std::size_t> warned;
  for (const Finding& finding : findings) {
    if (chosen.size() == most || !is_a_candidate(finding, evidence, had_input)) continue;
    if (!finding.is_warning() || warned.insert(finding.line).second) chosen.push_back(finding);
  }
  return chosen;
}

// What the runs showed comes first: a sanitizer's line, a hint, and a known mistake. Then come the
// compiler's suspicions, as far as `room` lines allow.
inline std::string diagnosis(const Evidence& evidence, std::size_t room) {
  const Symptom symptom = symptom_of(evidence.trial);
  const std::optional<LostInput> lost = lost_input(evidence, symptom);
  const std::vector<Finding> lines = lines_at_fault(evidence, /*had_input=*/!lost);
  const std::string cause = lost ? lost->hint : cause_in_the_source(evidence, symptom);

  std::string text;
  for (const Finding& finding : lines) {
    if (!finding.is_warning()) text += finding_lines(*evidence.source, finding);
  }
  if (lost || !cause.empty()) {
    text += cause;
  } else {
    text += hint_on(symptom, evidence);
    // Beside a line, a likeness on only some samples is more likely an effect.
    const std::optional<Match>& match = evidence.match;
    if (match && (lines.empty() || match->compared == match->samples)) text += likeness(*match);
  }
  for (const Finding& finding : lines) {
    if (!finding.is_warning()) continue;
    const std::string warning = finding_lines(*evidence.source, finding);
    if (lines_of(text + warning).size() <= room) text += warning;
  }
  return text;
}

// The compiler's first messages, and then the most particular hint that there is.
inline std::string diagnosis(const CompileFailure& failure) {
  const std::string messages = failure.compiler.err + failure.compiler.out;
  const std::string cause = file_hint(failure.source, messages);
  if (!cause.empty()) {
    return ends_of_messages(messages, /*first=*/3, /*last=*/0) + cause;  // the rest are effects
  }
  const std::string clash = name_clash_hint(failure.source, messages);
  return ends_of_messages(messages, /*first=*/24, /*last=*/0) +
         (clash.empty() ? other_compiler_hint(failure.source, failure.version) : clash);
}

}  // namespace judge
