// What one failure tells about its cause.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "judge/answer_text.hpp"
#include "judge/text.hpp"
#include "judge/trial.hpp"

namespace judge {

enum class Cause : std::uint8_t {
  unknown,
  wrong_value,
  other_text,
  no_output,
  short_window,
  wrong_width,
  too_much_memory,
  waiting,
};

struct Hint {
  Cause cause = Cause::unknown;
  std::string lines;  // for the report
};

inline Hint hint(Cause cause, const std::string& text) { return {cause, "hint: " + text + '\n'}; }

inline bool is_spiral(const Query& query) { return std::holds_alternative<spiral::Query>(query); }

// Could a mistake in the arithmetic alone print this?
inline bool looks_like_cells(const Query& query, const std::string& text) {
  const char* const allowed = is_spiral(query) ? " -0123456789" : ".abcdefghijklmnopqrstuvwxyz";
  return text.find_first_not_of(allowed) == std::string::npos;
}

// Every row is there, in order: alone on its line, or after something like a prompt.
inline bool holds_the_answer(const Query& query, const std::vector<std::string>& lines) {
  auto line = lines.begin();
  for (const std::string& row : lines_of(answer_to(query))) {
    const auto shows_row = [&](const std::string& text) {
      const std::size_t before = text.size() - std::min(text.size(), row.size());
      if (text.compare(before, row.size(), row) != 0) return false;
      return before == 0 || !looks_like_cells(query, text.substr(0, before));
    };
    line = std::find_if(line, lines.end(), shows_row);
    if (line == lines.end()) return false;
    ++line;
  }
  return true;
}

// The edges whose loss explains the output, such as "last row". Empty if there are none.
inline std::string missing_edges(const Query& query, const std::string& output) {
  struct Cut {
    std::string name;
    std::int64_t first;
    std::int64_t last;
  };
  const Window window = window_of(query);
  for (const Cut& rows : {Cut{"", 0, 0}, {"last row", 0, 1}, {"first row", 1, 0}}) {
    for (const Cut& cols : {Cut{"", 0, 0}, {"last column", 0, 1}, {"first column", 1, 0}}) {
      if (rows.first + rows.last == window.rows()) continue;
      if (cols.first + cols.last == window.cols()) continue;
      const Window cut{window.top + rows.first, window.left + cols.first, window.bottom - rows.last,
                       window.right - cols.last};
      const auto checked = check_output(with_window(query, cut), output);
      if (checked.code == gridcell::problem::Verdict::wrong_answer) continue;
      return rows.name + (rows.name.empty() || cols.name.empty() ? "" : " and ") + cols.name;
    }
  }
  return "";
}

// As many rows and cells as the window has, whatever their values.
inline bool has_the_shape(const Query& query, const std::vector<std::string>& lines) {
  const Window window = window_of(query);
  const auto is_a_row = [&](const std::string& line) {
    if (is_spiral(query) && !looks_like_cells(query, line)) return false;
    const std::size_t cells = is_spiral(query) ? words_of(line).size() : line.size();
    return static_cast<std::int64_t>(cells) == window.cols();
  };
  return static_cast<std::int64_t>(lines.size()) == window.rows() &&
         std::all_of(lines.begin(), lines.end(), is_a_row);
}

inline Hint wrong_answer_hint(const Trial& trial) {
  const std::vector<std::string> lines = lines_of(tidy_answer(trial.outcome.out));
  if (lines.empty()) {
    return hint(Cause::no_output,
                "it printed nothing. If it never prints, it may be reading or writing a file, or "
                "need -DONLINE_JUDGE when you compile it.");
  }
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
  if (numbers == nullptr) return {};
  if (!has_the_shape(trial.query, lines_of(tidy_answer(trial.outcome.out)))) return {};
  const Cell widest = spiral::largest_cell(*numbers);
  return hint(Cause::wrong_width,
              "the numbers are right. The widest is " + spiral::cell_text(widest) + ", at " +
                  cli::pair_text(widest.row, widest.col) + ", so right-align each to a width of " +
                  std::to_string(spiral::cell_width(*numbers)) + '.');
}

inline Hint hint_for(const Trial& trial) {
  if (trial.verdict == Verdict::wrong_answer) return wrong_answer_hint(trial);
  if (trial.verdict == Verdict::presentation_error) return spacing_hint(trial);
  if (trial.verdict == Verdict::memory_limit) {
    const std::string whole = is_spiral(trial.query) ? "grid" : "tile";
    return hint(Cause::too_much_memory,
                "the whole " + whole +
                    " is too big to hold, so work out only the window's cells. Or a recursion "
                    "never ends.");
  }
  const bool was_idle = trial.outcome.processor_seconds < trial.outcome.seconds / 2;
  if (trial.verdict == Verdict::time_limit && was_idle) {
    return hint(Cause::waiting,
                "it used little processor time: it was waiting for something, or the machine is "
                "busy.");
  }
  return {};
}

}  // namespace judge
