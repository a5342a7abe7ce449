// Reads a sanitizer's report, for a line of the learner's file.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>

#include "judge/evidence/finding.hpp"
#include "judge/text/text.hpp"

namespace judge {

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

// `name` is the sanitizer's for it, and `before` what the program wrote until then: a failed
// assertion of libstdc++ or of libc++, perhaps.
inline std::string in_plain_words(const std::string& name, const std::string& before) {
  if (contains(name, "-buffer-") || name == "container-overflow") {
    return "it reads or writes outside an array (" + name + ')';
  }
  if (name == "stack-overflow") {
    return "the stack is full: a recursion is too deep, or a local array too large";
  }
  if (name == "SEGV" || name == "BUS")
    return "it uses a bad pointer, or an index far out of bounds";
  if (name != "ABRT") return "a sanitizer reports " + name;
  if (contains_any(before,
                   {"< this->size()", "<= size()", "index out of bounds", "out-of-bounds"})) {
    return "an index is out of bounds";
  }
  if (contains_any(before, {"!this->empty()", "!empty()"})) {
    return "it takes an element from an empty container";
  }
  return "it aborts: an assertion fails, or nothing catches an exception";
}

inline Finding undefined_behaviour_at(std::size_t line, const std::string& what) {
  // GCC fills an unset variable with bytes of 0xFE, and Clang with 0xAA. These are 4 and 8 of them.
  if (contains_any(what, {"16843010", "72340172838076674", "1431655766", "6148914691236517206"})) {
    return {Finding::Kind::wild_value, line, "it uses a variable that was never set or read"};
  }
  if (contains(what, "with insufficient space")) {
    return {Finding::Kind::fault, line, "it reads or writes outside an array"};
  }
  const bool is_overflow = contains(what, "cannot be represented");
  return {is_overflow ? Finding::Kind::wild_value : Finding::Kind::fault, line, what};
}

// A sanitizer ends the program at its first report, whose stack runs from the inside out.
inline std::optional<Finding> sanitizer_finding(const std::string& file, const std::string& err) {
  const std::string undefined = ": runtime error: ";
  std::string mark = undefined;
  for (const char* crash : {"ERROR: AddressSanitizer: ", "ERROR: UndefinedBehaviorSanitizer: "}) {
    if (contains(err, crash)) mark = crash;
  }
  const std::size_t at = err.rfind(mark);
  if (at == std::string::npos) return std::nullopt;
  const std::size_t line_start = err.rfind('\n', at) + 1;  // npos + 1 is 0
  // What follows a blank line tells where the memory came from.
  const std::string report = err.substr(line_start, err.find("\n\n", at) - line_start);
  const std::size_t line = line_in(file, report);
  if (line == 0) return std::nullopt;
  const std::string rest = err.substr(at + mark.size());
  if (mark == undefined) return undefined_behaviour_at(line, rest.substr(0, rest.find('\n')));
  // The first line is prose, as in "attempting double-free". The SUMMARY: line has the name.
  const std::string name = words_of(err.substr(err.rfind("Sanitizer: "))).at(1);
  return Finding{name == "stack-overflow" ? Finding::Kind::full_stack : Finding::Kind::fault, line,
                 in_plain_words(name, err.substr(0, at))};
}

}  // namespace judge
