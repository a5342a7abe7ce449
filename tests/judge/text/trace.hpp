// Reads the trace that Python, Java or Node prints for an exception.
#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "judge/text/text.hpp"

namespace judge {

// Python lists its frames from the outside in, and the others from the inside out.
inline bool is_a_python_frame(const std::string& line) { return starts_with(line, "  File \""); }

inline bool is_a_frame(const std::string& line) {
  return is_a_python_frame(line) || starts_with(line, "\tat ") || starts_with(line, "    at ");
}

inline bool has_a_trace(const std::string& err) {
  const std::vector<std::string> lines = lines_of(err);
  return std::any_of(lines.begin(), lines.end(), is_a_frame);
}

// Node ends on a full heap with a dump of V8's internals, of which we keep the fatal line. The part
// before that line goes to stdout in Node 12, and is all there is if we stop the program first.
inline std::string without_v8_internals(const std::string& text) {
  const std::size_t heading = text.find("\n<--- Last few GCs --->");
  const std::size_t cause = text.find("heap out of memory");
  const std::size_t fatal = cause == std::string::npos ? cause : text.rfind("FATAL ERROR: ", cause);
  if (fatal == std::string::npos) return text.substr(0, heading);
  return text.substr(0, std::min(heading, fatal)) + '\n' + lines_of(text.substr(fatal))[0] + '\n';
}

// Which exception it is, and where, without its message: that often quotes the input. C++ names an
// exception or an assertion, but no frames.
inline std::set<std::string> marks_of_exception(const std::string& err) {
  std::set<std::string> marks;
  for (const std::string& line : lines_of(err)) {
    if (is_a_frame(line) || contains(line, "Assertion ")) marks.insert(line);
    for (const std::string& word : words_of(line)) {
      if (contains_any(word, {"Error", "Exception", "std::"})) marks.insert(word);
    }
  }
  return marks;
}

}  // namespace judge
