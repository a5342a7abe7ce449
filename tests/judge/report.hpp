// A verdict, for a person: at most 40 lines in all, whatever the program printed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iomanip>
#include <sstream>
#include <string>

#include "judge/excerpt.hpp"
#include "judge/hint.hpp"
#include "judge/source_hint.hpp"
#include "judge/trial.hpp"

namespace judge {

inline std::string first_line(Verdict verdict, const std::string& reason) {
  return name_of(verdict) + (": " + reason) + '\n';
}

inline std::string ran_line(const Solution& solution) {
  return "ran: " + printable(solution.description()) + " (" + shown(solution.limits()) + ")\n";
}

// Of the cases that have passed.
struct Tally {
  std::uint64_t cases = 0;
  double longest_seconds = 0;
  double peak_megabytes = 0;
};

inline std::string acceptance(const Solution& solution, const Tally& tally) {
  std::ostringstream reason;
  reason << std::fixed << tally.cases << " cases, longest time " << std::setprecision(3)
         << tally.longest_seconds << " s, peak memory " << std::setprecision(0)
         << tally.peak_megabytes << " MB";
  return first_line(Verdict::accepted, reason.str()) + ran_line(solution);
}

inline std::string compiler_failure(const Outcome& compiler) {
  const std::string over = "the compiler went over its ";
  switch (compiler.excess) {
    case Excess::time:
      return over + "time limit of " + decimal(build_limits.seconds) + " s";
    case Excess::memory:
      return over + "memory limit of " + decimal(build_limits.megabytes) + " MB";
    case Excess::output:
      return over + "output limit of 16 MiB";
    case Excess::none:
      break;
  }
  return "the compiler ended with " + compiler.ending;
}

// Requires a source file.
inline std::string compile_error(const Solution& solution, const Outcome& compiler) {
  const std::string messages = compiler.err + compiler.out;
  const std::string advice = source_hint(*solution.source(), messages);
  const std::size_t first = advice.empty() ? 24 : 3;  // the rest has the same cause
  return first_line(Verdict::compile_error, compiler_failure(compiler)) + ran_line(solution) +
         ends_of_messages(messages, first, /*last=*/0) + advice;
}

inline std::string expected_and_actual(const Trial& trial) {
  const std::string expected = answer_to(trial.query);
  const std::string found = tidy_answer(trial.outcome.out);
  if (found == expected) return excerpt("expected", expected, {}) + excerpt("actual", found, {});
  const bool spaces_matter = trial.verdict == Verdict::presentation_error;
  const TextPlace place = first_difference(expected, found, spaces_matter);
  if (!spaces_matter) return excerpt("expected", expected, place) + excerpt("actual", found, place);
  return excerpt("expected (_ is a space)", replaced(expected, " ", "_"), place) +
         excerpt("actual", replaced(found, " ", "_"), place);
}

// `file` is the pair that the input came from, if any.
inline std::string rejection(const Solution& solution, const Trial& trial,
                             const std::filesystem::path& file) {
  std::string text = first_line(trial.verdict, trial.reason) + "input: " + line_for(trial.query);
  if (!is_within_limits(trial.query)) {
    text += "That is beyond Baekjoon's limits, where a right solution may fail. It is from " +
            printable(file.u8string()) + '\n';
  }
  text += ran_line(solution) + expected_and_actual(trial);
  const std::string err = ends_of_messages(trial.outcome.err, /*first=*/6, /*last=*/4);
  if (!err.empty()) text += "stderr:\n" + err;
  const Source* const source = solution.source();
  const std::string advice = source == nullptr ? "" : source_hint(*source, trial.outcome.err);
  return text + (advice.empty() ? hint_for(trial).lines : advice);
}

inline std::string likeness(const std::string& mistake) {
  return "On every sample it behaves like this known mistake, though the cause may differ:\n  " +
         mistake + '\n';
}

}  // namespace judge
