// Text as the solvers would print it, whichever way it was saved.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string>

#include "cli/input.hpp"

namespace judge {

// With no byte-order mark.
inline std::string as_utf8(const std::string& bytes) {
  gridcell::cli::Input input(bytes);
  std::string text;
  for (int byte = input.next(); byte != EOF; byte = input.next()) text += static_cast<char>(byte);
  return text;
}

// UTF-8 with no mark, LF line ends, no trailing blanks and no blank lines at the end.
inline std::string tidy_answer(const std::string& bytes) {
  std::string text;
  std::string gap;  // the blanks since the last visible byte
  for (const char byte : as_utf8(bytes)) {
    if (byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n') {
      gap += byte;
      continue;
    }
    const char line_end = gap.find('\n') == std::string::npos ? '\r' : '\n';
    text.append(static_cast<std::size_t>(std::count(gap.begin(), gap.end(), line_end)), '\n');
    text.append(gap, gap.rfind(line_end) + 1);  // npos + 1 is 0
    text += byte;
    gap.clear();
  }
  return text.empty() ? text : text + '\n';
}

}  // namespace judge
