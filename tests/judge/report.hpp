// A verdict, for a person: at most 40 lines in all, whatever the program printed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iomanip>
#include <sstream>
#include <string>

#include "judge/excerpt.hpp"
#include "judge/hint.hpp"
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

inline std::string compile_error(const Solution& solution, const Outcome& compiler) {
  const std::string reason = compiler.excess == Excess::none
                                 ? "the compiler ended with " + compiler.ending
                                 : "the compiler took too much time or memory";
  return first_line(Verdict::compile_error, reason) + ran_line(solution) +
         ends_of_messages(compiler.err + compiler.out, /*first=*/24, /*last=*/0);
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
  return text + hint_for(trial).lines;
}

inline std::string likeness(const std::string& mistake) {
  return "On every sample it behaves like this known mistake, though the cause may differ:\n  " +
         mistake + '\n';
}

}  // namespace judge
