// A verdict, for a person: at most 40 lines in all, whatever the program printed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iomanip>
#include <sstream>
#include <string>
#include <vector>

#include "judge/cases/trial.hpp"
#include "judge/evidence/evidence.hpp"
#include "judge/report/comparison.hpp"
#include "judge/report/excerpt.hpp"

namespace judge {

// How many more lines a report may have.
inline std::size_t room_after(const std::string& text) {
  constexpr std::size_t most_lines = 40;
  return most_lines - std::min(most_lines, lines_of(text).size());
}

inline std::string first_line(Verdict verdict, const std::string& reason) {
  return name_of(verdict) + (": " + reason) + '\n';
}

inline std::string ran_line(const Solution& solution) {
  return "ran: " + printable(solution.description()) + " (" + shown(solution.limits()) + ")\n";
}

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

inline std::string compile_error(const Solution& solution, const Outcome& compiler) {
  return first_line(Verdict::compile_error, compiler_failure(compiler)) + ran_line(solution);
}

// The checker escapes each byte outside ASCII, and cuts a diamond's cell after one byte. No right
// cell has such a byte, so one in its reason is the output's first.
inline std::string with_whole_characters(const Trial& trial) {
  const std::string text = as_utf8(trial.outcome.out);
  const auto is_past_ascii = [](unsigned char byte) { return byte >= 0x80; };
  const std::string rest(std::find_if(text.begin(), text.end(), is_past_ascii), text.end());
  const std::size_t at = rest.empty() ? std::string::npos : trial.reason.find(cli::escape(rest[0]));
  if (at == std::string::npos) return trial.reason;
  const std::string word = rest.substr(0, rest.find_first_of(" \t\r\n"));
  const std::string shown =
      is_spiral(trial.query) ? slice(word, 0, cli::max_quoted) : first_character(word);
  const bool is_cut = is_spiral(trial.query) && shown != word;
  return trial.reason.substr(0, at) + printable(shown) + (is_cut ? "\"..." : "\"");
}

// `file` is the pair that the input came from, if any.
inline std::string rejection(const Solution& solution, const Trial& trial,
                             const std::string& file) {
  std::string text =
      first_line(trial.verdict, with_whole_characters(trial)) + "input: " + line_for(trial.query);
  if (!is_within_limits(trial.query)) {
    text += "That is beyond Baekjoon's limits, where a right solution may fail. It is from " +
            printable(file) + '\n';
  }
  text += ran_line(solution) + expected_and_actual(trial);
  const std::string err =
      ends_of_messages(trial.outcome.err, /*first=*/6, /*last=*/4, solution.file_name());
  if (!err.empty()) text += "stderr:\n" + err;
  return text;
}

inline constexpr std::size_t lines_per_finding = 2;  // its words, and its code
inline std::string finding_lines(const Source& source, const Finding& finding) {
  const std::vector<std::string> lines = lines_of(source.code);
  const std::string code =
      finding.line <= lines.size() ? joined(words_of(lines[finding.line - 1])) : "";
  const char* const doubt = finding.is_doubtful() ? " (a suspicion, which may be harmless)" : "";
  return printable(source.name) + ':' + std::to_string(finding.line) + ": " +
         printable(slice(finding.what, 0, 200)) + doubt + '\n' + message_line(code) + '\n';
}

inline std::string likeness(const Match& match) {
  const std::string count = std::to_string(match.compared) + " of " + std::to_string(match.samples);
  const std::string compared = match.compared == match.samples ? "" : " compared (" + count + ')';
  return "On every sample" + compared +
         " it behaves like this known mistake, though the cause may differ:\n  " + match.mistake +
         '\n';
}

}  // namespace judge
