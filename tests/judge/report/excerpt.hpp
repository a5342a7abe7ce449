// A few lines of a text that may be huge.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "judge/text/answer_text.hpp"
#include "judge/text/text.hpp"
#include "judge/text/trace.hpp"

namespace judge {

struct TextPlace {
  std::size_t row;
  std::size_t col;
};

inline TextPlace place_of(const std::string& text, std::size_t offset) {
  TextPlace place{0, 0};
  for (const char byte : std::string_view(text).substr(0, offset)) {
    place = byte == '\n' ? TextPlace{place.row + 1, 0} : TextPlace{place.row, place.col + 1};
  }
  return place;
}

// At most 9 lines: the title, and the part of a tidy text around `place`.
inline std::string excerpt(const std::string& title, const std::string& text, TextPlace place) {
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
    shown += "  " + printable(slice(line, left, left + cols));
    shown += line.size() > left + cols ? " (more)\n" : "\n";
  }
  return shown;
}

// Indented, and without its middle if it is long.
inline std::string message_line(const std::string& line) {
  constexpr std::size_t start = 130;
  constexpr std::size_t end = 50;
  const std::string text = replaced(line, "\t", "  ");
  if (text.size() <= start + end) return "  " + printable(text);
  return "  " + printable(slice(text, 0, start)) + " ... " +
         printable(slice(text, text.size() - end, text.size()));
}

struct DistinctLine {
  std::string text;
  bool repeats;
};

// Blank lines are dropped, and a line that repeats is kept once.
inline std::vector<DistinctLine> distinct_lines(const std::string& messages) {
  std::vector<DistinctLine> lines;
  for (const std::string& text : lines_of(tidy_answer(messages))) {
    if (text.empty()) continue;
    if (!lines.empty() && lines.back().text == text) {
      lines.back().repeats = true;
    } else {
      lines.push_back({text, false});
    }
  }
  return lines;
}

// Python lists the innermost frame last, and the others list it first.
inline std::optional<std::size_t> innermost_frame_in(const std::string& file,
                                                     const std::vector<DistinctLine>& lines) {
  std::optional<std::size_t> frame;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& text = lines[i].text;
    const bool is_own = !file.empty() && is_a_frame(text) && contains(text, file);
    if (is_own && (!frame || is_a_python_frame(text))) frame = i;
  }
  return frame;
}

// The `first` and `last` lines of a program's messages, and one between them. A trace keeps its
// innermost frame in `file`, in place of two of the last lines.
// Requires first >= 1, and last >= 2 if there is a file.
inline std::string ends_of_messages(const std::string& messages, std::size_t first,
                                    std::size_t last, const std::string& file = "") {
  const std::vector<DistinctLine> lines = distinct_lines(messages);
  const std::optional<std::size_t> own_frame = innermost_frame_in(file, lines);
  const bool all_fit = lines.size() <= first + 1 + last;
  const bool is_in_the_middle =
      own_frame && *own_frame >= first && *own_frame + last < lines.size();
  if (is_in_the_middle) last -= 2;  // for the frame, and the gap after it
  const auto is_shown = [&](std::size_t i) {
    return all_fit || i < first || i == own_frame || i + last >= lines.size();
  };
  std::string shown;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (is_shown(i)) {
      shown += message_line(lines[i].text) + (lines[i].repeats ? " (repeated)\n" : "\n");
    } else if (is_shown(i - 1)) {
      shown += "  (more lines)\n";
    }
  }
  return shown;
}

}  // namespace judge
