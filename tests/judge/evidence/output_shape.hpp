// How a wrong output differs from the answer.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "judge/cases/query.hpp"
#include "judge/text/text.hpp"

namespace judge {

inline bool is_blank_lines(const std::string& output) {
  return contains(output, "\n") && output.find_first_not_of(" \t\r\n") == std::string::npos;
}

// Over 99%. Any window padded to 16 MiB qualifies, as its cells take at most 40,000 bytes.
// The shrinker asks at each step, so it reads no further than it must.
inline bool is_nearly_all_blanks(const std::string& output) {
  const std::size_t too_many = output.size() / 100;
  std::size_t visible = 0;
  for (auto byte = output.begin(); byte != output.end() && visible < too_many; ++byte) {
    if (std::isspace(static_cast<unsigned char>(*byte)) == 0) ++visible;
  }
  return visible < too_many;
}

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

// The edges whose loss explains the output, such as "last row". Empty if there are none, or if the
// loss of others would explain it as well, as where all rows are alike.
inline std::string missing_edges(const Query& query, const std::string& output) {
  struct Cut {
    std::string name;
    std::int64_t first;
    std::int64_t last;
  };
  const Window window = window_of(query);
  std::vector<std::string> explanations;
  for (const Cut& rows : {Cut{"", 0, 0}, {"last row", 0, 1}, {"first row", 1, 0}}) {
    for (const Cut& cols : {Cut{"", 0, 0}, {"last column", 0, 1}, {"first column", 1, 0}}) {
      if (rows.first + rows.last == window.rows()) continue;
      if (cols.first + cols.last == window.cols()) continue;
      const Window cut{window.top + rows.first, window.left + cols.first, window.bottom - rows.last,
                       window.right - cols.last};
      const auto checked = check_output(with_window(query, cut), output);
      if (checked.code == gridcell::problem::Verdict::wrong_answer) continue;
      const char* const between = rows.name.empty() || cols.name.empty() ? "" : " and ";
      explanations.push_back(rows.name + between + cols.name);
    }
  }
  return explanations.size() == 1 ? explanations[0] : "";
}

// As many rows and cells as the window has, whatever their values.
inline bool has_the_shape(const Query& query, const std::vector<std::string>& lines) {
  const Window window = window_of(query);
  const auto is_a_row = [&](const std::string& line) {
    if (is_spiral(query) && !looks_like_cells(query, replaced(line, "\t", " "))) return false;
    const std::size_t cells = is_spiral(query) ? words_of(line).size() : line.size();
    return static_cast<std::int64_t>(cells) == window.cols();
  };
  return static_cast<std::int64_t>(lines.size()) == window.rows() &&
         std::all_of(lines.begin(), lines.end(), is_a_row);
}

}  // namespace judge
