// What one failed run looks like. The shrinker keeps this as well as the verdict, so that the
// smaller input shows the same mistake, and a hint on it holds for the first failure too.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/cases/trial.hpp"
#include "judge/evidence/output_shape.hpp"
#include "judge/text/answer_text.hpp"
#include "judge/text/text.hpp"

namespace judge {

enum class Symptom : std::uint8_t {
  unknown,
  no_output,
  blank_lines,
  too_much_output,
  too_much_memory,
  waiting,
  working,
  other_text,
  short_window,
  wrong_value,
  bad_spacing,
  exit_code,
};

inline Symptom wrong_answer_symptom(const Trial& trial) {
  if (trial.outcome.out.empty()) return Symptom::no_output;
  if (is_blank_lines(trial.outcome.out)) return Symptom::blank_lines;
  const std::vector<std::string> lines = lines_of(tidy_answer(trial.outcome.out));
  if (holds_the_answer(trial.query, lines)) return Symptom::other_text;
  if (!missing_edges(trial.query, trial.outcome.out).empty()) return Symptom::short_window;
  return trial.cell && has_the_shape(trial.query, lines) ? Symptom::wrong_value : Symptom::unknown;
}

inline Symptom spacing_symptom(const Trial& trial) {
  const std::vector<std::string> lines = lines_of(tidy_answer(trial.outcome.out));
  const bool is_within_rows = is_spiral(trial.query) && has_the_shape(trial.query, lines);
  return is_within_rows ? Symptom::bad_spacing : Symptom::unknown;
}

// A wild width floods the output from loops that are right. What went to a file was never seen.
inline Symptom output_limit_symptom(const Outcome& outcome) {
  if (is_blank_lines(outcome.out)) return Symptom::blank_lines;
  const bool went_to_a_file = outcome.out.size() <= Outcome::max_out;
  if (went_to_a_file || is_nearly_all_blanks(outcome.out)) return Symptom::unknown;
  return Symptom::too_much_output;
}

inline bool fails_by_its_exit_code_alone(const Trial& trial) {
  return trial.outcome.exit_code > 0 && trial.outcome.err.empty() &&
         check_outcome(trial.query, trial.outcome).verdict == Verdict::accepted;
}

inline Symptom symptom_of(const Trial& trial) {
  const Outcome& outcome = trial.outcome;
  switch (trial.verdict) {
    case Verdict::wrong_answer:
      return wrong_answer_symptom(trial);
    case Verdict::presentation_error:
      return spacing_symptom(trial);
    case Verdict::runtime_error:
      return fails_by_its_exit_code_alone(trial) ? Symptom::exit_code : Symptom::unknown;
    case Verdict::memory_limit:
      return Symptom::too_much_memory;
    case Verdict::time_limit:
      return outcome.processor_seconds < outcome.seconds / 2 ? Symptom::waiting : Symptom::working;
    case Verdict::output_limit:
      return output_limit_symptom(outcome);
    default:
      return Symptom::unknown;
  }
}

}  // namespace judge
