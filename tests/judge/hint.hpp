// What a failure tells about its cause. A hint must be true, so it says no more than the runs show.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "judge/answer_text.hpp"
#include "judge/output_shape.hpp"
#include "judge/text.hpp"
#include "judge/trial.hpp"

namespace judge {

// The shrinker keeps a failure's Cause as well as its verdict, so that the smaller input shows the
// same mistake. A Cause therefore depends on one trial alone, though its text may know more.
enum class Cause : std::uint8_t {
  unknown,
  wrong_value,
  other_text,
  no_output,
  short_window,
  wrong_width,
  stray_blanks,
  exit_code,
  too_much_memory,
  waiting,
};

struct Hint {
  Cause cause = Cause::unknown;
  std::string lines;  // for the report
};

// What else is known of the program.
struct Background {
  bool is_command = false;
  Tally passed;
};

inline Hint hint(Cause cause, const std::string& text) { return {cause, hint_line(text)}; }

inline Hint no_output_hint(const Background& background) {
  if (background.passed.cases > 0) return {Cause::no_output, ""};
  const std::string macro = " A C or C++ program may need -DONLINE_JUDGE when you compile it.";
  return hint(Cause::no_output,
              "it printed nothing. If it never prints, flush the output before it ends, and use "
              "stdin and stdout, not files." +
                  (background.is_command ? macro : ""));
}

inline Hint wrong_answer_hint(const Trial& trial, const Background& background) {
  const std::vector<std::string> lines = lines_of(tidy_answer(trial.outcome.out));
  if (lines.empty()) return no_output_hint(background);
  if (holds_the_answer(trial.query, lines)) {
    return hint(Cause::other_text,
                "the right answer is there, with other text around it. Remove any prompt, debug "
                "print or extra row.");
  }
  const std::string edges = missing_edges(trial.query, trial.outcome.out);
  if (!edges.empty()) {
    return hint(Cause::short_window,
                "it leaves out the " + edges + ". The window includes both of its corners.");
  }
  if (!trial.cell || !has_the_shape(trial.query, lines)) return {};
  return {Cause::wrong_value, explain_cell(trial.query, *trial.cell)};
}

inline Hint spacing_hint(const Trial& trial) {
  const auto* const numbers = std::get_if<spiral::Query>(&trial.query);
  const std::vector<std::string> lines = lines_of(tidy_answer(trial.outcome.out));
  if (numbers == nullptr || !has_the_shape(trial.query, lines)) return {};
  const std::size_t width = spiral::cell_width(*numbers);
  const auto is_misaligned = [&](const std::string& line) {
    return has_another_width(line, width);
  };
  if (std::none_of(lines.begin(), lines.end(), is_misaligned)) {
    return hint(Cause::stray_blanks,
                "the numbers are right. Put one space between numbers, and no extra one at the "
                "start of a row.");
  }
  const Cell widest = spiral::largest_cell(*numbers);
  return hint(Cause::wrong_width,
              "the numbers are right. The widest is " + spiral::cell_text(widest) + ", at " +
                  cli::pair_text(widest.row, widest.col) + ", so right-align each to a width of " +
                  std::to_string(width) + '.');
}

inline Hint exit_code_hint(const Trial& trial) {
  const Outcome& outcome = trial.outcome;
  if (outcome.exit_code <= 0 || !outcome.err.empty()) return {};
  if (check_outcome(trial.query, outcome).verdict != Verdict::accepted) return {};
  return hint(Cause::exit_code,
              "the output is right, but the exit code must be 0. In C or C++, declare int main, "
              "and return 0.");
}

inline std::string whole_of(const Query& query) { return is_spiral(query) ? "grid" : "tile"; }

inline Hint memory_hint(const Trial& trial) {
  return hint(Cause::too_much_memory,
              "look for a large array, or a recursion that never ends. There is no need to hold "
              "the " +
                  whole_of(trial.query) + ": work out only the window's cells.");
}

inline Hint time_hint(const Trial& trial, const Tally& passed) {
  if (trial.outcome.processor_seconds < trial.outcome.seconds / 2) {
    return hint(Cause::waiting,
                "it used little processor time: it was waiting for something, or the machine is "
                "busy.");
  }
  // At this size, even a walk from the origin for each cell takes only 10^7 steps.
  constexpr std::uint64_t near = 100;
  constexpr std::int64_t few_cells = 250;
  const std::int64_t cells = window_of(trial.query).cells();
  const std::string whole = whole_of(trial.query);
  if (reach_of(trial.query) <= near && cells <= few_cells) {
    return hint(Cause::unknown,
                "this input is small, so look for a loop that never ends, or for work on the "
                "largest " +
                    whole + " whatever the input.");
  }
  const bool cells_are_no_cause = cells <= std::max(few_cells, passed.most_cells);
  if (passed.cases == 0 || !cells_are_no_cause || reach_of(trial.query) <= near) return {};
  return hint(Cause::unknown, "it was in time on smaller inputs. If it walks or fills the " +
                                  whole +
                                  " to reach the window, work out each cell by a formula instead.");
}

inline Hint hint_for(const Trial& trial, const Background& background = {}) {
  if (trial.verdict == Verdict::wrong_answer) return wrong_answer_hint(trial, background);
  if (trial.verdict == Verdict::presentation_error) return spacing_hint(trial);
  if (trial.verdict == Verdict::runtime_error) return exit_code_hint(trial);
  if (trial.verdict == Verdict::memory_limit) return memory_hint(trial);
  if (trial.verdict == Verdict::time_limit) return time_hint(trial, background.passed);
  return {};
}

}  // namespace judge
