// A rejection, for a person: at most 34 lines, whatever the program printed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

#include "judge/answer_text.hpp"
#include "judge/trial.hpp"

namespace judge {

struct TextPlace {
  std::size_t row;
  std::size_t col;
};

// Where `found` first leaves `expected`, as a place in `found`. Both are tidy.
inline TextPlace first_difference(const std::string& expected, const std::string& found,
                                  bool spaces_matter) {
  TextPlace place{0, 0};
  std::size_t next = 0;
  for (const char byte : found) {
    if (spaces_matter || byte != ' ') {
      if (!spaces_matter) next = expected.find_first_not_of(' ', next);
      if (next >= expected.size() || expected[next++] != byte) break;
    }
    place = byte == '\n' ? TextPlace{place.row + 1, 0} : TextPlace{place.row, place.col + 1};
  }
  return place;
}

// Control characters are escaped. Other bytes outside ASCII are too, unless they are prose.
inline std::string printable(const std::string& text, bool is_prose) {
  std::string shown;
  for (const char byte : text) {
    const bool kept = byte == '"' || byte == '\\' ||
                      (is_prose && (byte == '\t' || static_cast<unsigned char>(byte) >= 0x80));
    shown += kept ? std::string{byte} : gridcell::cli::escape(byte);
  }
  return shown;
}

// A few lines and columns of a tidy text, around `place`.
inline std::string excerpt(const std::string& title, const std::string& text, TextPlace place,
                           char space) {
  constexpr std::size_t rows = 7;
  constexpr std::size_t cols = 60;
  const std::size_t top = place.row < rows ? 0 : place.row - rows / 2;
  const std::size_t left = place.col < cols ? 0 : place.col - cols / 2;
  std::string shown = title;
  if (top > 0) shown += ", from line " + std::to_string(top + 1);
  if (left > 0) shown += ", from character " + std::to_string(left + 1);
  shown += text.empty() ? ": nothing\n" : ":\n";
  std::istringstream lines(text);
  std::string line;
  for (std::size_t row = 0; std::getline(lines, line); ++row) {
    if (row < top) continue;
    if (row == top + rows) return shown + "  (more lines)\n";
    std::string part = printable(line.substr(std::min(left, line.size()), cols), false);
    std::replace(part.begin(), part.end(), ' ', space);
    shown += "  " + part + (line.size() > left + cols ? " (more)\n" : "\n");
  }
  return shown;
}

inline std::string end_of_stderr(const std::string& err) {
  constexpr std::size_t rows = 8;
  constexpr std::size_t cols = 160;
  std::vector<std::string> lines;
  std::istringstream text(tidy_answer(err));
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  std::string shown = lines.empty() ? "" : "the end of its stderr:\n";
  for (std::size_t i = lines.size() - std::min(lines.size(), rows); i < lines.size(); ++i) {
    const std::size_t cut = lines[i].size() - std::min(lines[i].size(), cols);
    shown += (cut > 0 ? "  ..." : "  ") + printable(lines[i].substr(cut), true) + '\n';
  }
  return shown;
}

inline std::string rejection(const Trial& trial) {
  const std::string expected = answer_to(trial.query);
  const std::string found = tidy_answer(trial.outcome.out);
  const bool spaces_matter = trial.verdict == Verdict::presentation_error;
  const TextPlace place =
      found == expected ? TextPlace{0, 0} : first_difference(expected, found, spaces_matter);
  const char space = spaces_matter ? '_' : ' ';
  return name_of(trial.verdict) + (": " + trial.reason) + "\ninput: " + line_for(trial.query) +
         excerpt(spaces_matter ? "expected (_ is a space)" : "expected", expected, place, space) +
         excerpt("actual", found, place, space) +
         (trial.cell && !spaces_matter ? explain_cell(trial.query, *trial.cell) : "") +
         end_of_stderr(trial.outcome.err);
}

}  // namespace judge
