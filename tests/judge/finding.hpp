// Reads the messages of GCC, Clang and their sanitizers, for a line of the learner's file.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "judge/text.hpp"

namespace judge {

struct Finding {
  std::size_t line;  // from 1
  std::string what;
};

inline bool contains_any(const std::string& text, std::initializer_list<const char*> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const char* part) { return contains(text, part); });
}

// The number in the first "FILE:NUMBER" that starts a word, or 0.
inline std::size_t line_in(const std::string& file, const std::string& messages) {
  const std::string mark = ' ' + file + ':';
  const std::string text = ' ' + replaced(messages, "\n", " ");
  for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
    const std::size_t line = std::strtoul(&text[at + mark.size()], nullptr, 10);
    if (line > 0) return line;
  }
  return 0;
}

inline std::vector<Finding> warnings_in(const std::string& file, const std::string& messages) {
  std::vector<Finding> warnings;
  for (const std::string& message : lines_of(messages)) {
    const std::size_t line = line_in(file, message);
    const std::size_t start = message.find("warning: ");
    // Others are on by default, and are mostly about style.
    const bool is_chosen = contains_any(
        message,
        {"[-Wformat]", "[-Wformat=]", "-insufficient-args]", "[-Wreturn-type]", "uninitialized]"});
    if (line == 0 || start == std::string::npos || !is_chosen) continue;
    const std::string what = message.substr(start, message.rfind(" [-W") - start);
    warnings.push_back({line, replaced(replaced(what, "\u2018", "'"), "\u2019", "'")});
  }
  return warnings;
}

// The other warnings are often harmless: %d for a size_t, or ifs that cover every case.
inline bool is_nearly_always_a_bug(const Finding& warning) {
  return contains_any(warning.what, {"type 'int*'", "type 'int *'", "type 'double'",
                                     "is used uninit", "is uninitialized when used"});
}

inline constexpr const char* stack_overflow =
    "the stack is full: a recursion is too deep, or a local array too large";

// `kind` is AddressSanitizer's name for it, and `before` what the program wrote until then.
inline std::string in_plain_words(const std::string& kind, const std::string& before) {
  if (kind == "stack-overflow") return stack_overflow;
  if (contains(kind, "-buffer-") || kind == "container-overflow") {
    return "it reads or writes outside an array (" + kind + ')';
  }
  if (kind == "SEGV" || kind == "BUS")
    return "it uses a bad pointer, or an index far out of bounds";
  if (kind != "ABRT") return "AddressSanitizer reports " + kind;
  if (contains_any(before, {"< this->size()", "<= size()"})) return "an index is out of bounds";
  if (contains(before, "!this->empty()")) return "it takes an element from an empty container";
  return "it aborts: an assertion fails, or nothing catches an exception";
}

// A sanitizer ends the program at its first report, whose stack runs from the inside out.
inline std::optional<Finding> sanitizer_finding(const std::string& file, const std::string& err) {
  const std::string undefined = ": runtime error: ";
  const std::string address = "ERROR: AddressSanitizer: ";
  const std::string& mark = contains(err, address) ? address : undefined;
  const std::size_t at = err.rfind(mark);
  if (at == std::string::npos) return std::nullopt;
  const std::size_t line_start = err.rfind('\n', at) + 1;  // npos + 1 is 0
  // What follows a blank line tells where the memory came from.
  const std::string report = err.substr(line_start, err.find("\n\n", at) - line_start);
  const std::size_t line = line_in(file, report);
  if (line == 0) return std::nullopt;
  const std::size_t start = at + mark.size();
  const std::string what = err.substr(start, err.find('\n', start) - start);
  if (mark == undefined) return Finding{line, what};
  return Finding{line, in_plain_words(what.substr(0, what.find(' ')), err.substr(0, at))};
}

}  // namespace judge
