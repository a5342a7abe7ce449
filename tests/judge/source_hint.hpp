// Hints on how a file was saved, from what its compiler or interpreter said.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/text.hpp"
#include "judge/workspace.hpp"

namespace judge {

// Other encodings often do no harm, so the tool must have complained.
inline std::string encoding_hint(const Source& source, const std::string& messages) {
  if (!contains(lower_case(messages), "utf-8")) return "";
  const std::vector<std::string> lines = lines_of(source.code);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (decoded(lines[i])) continue;
    return "hint: " + printable(source.name) + " is not UTF-8, as line " + std::to_string(i + 1) +
           " shows. Save it as UTF-8.\n";
  }
  return "";
}

// Empty if there is none.
inline std::string source_hint(const Source& source, const std::string& messages) {
  return encoding_hint(source, messages);
}

}  // namespace judge
