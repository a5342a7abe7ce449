// Reads what GCC and Clang say.
#pragma once

#include <cstddef>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "judge/evidence/finding.hpp"
#include "judge/text/text.hpp"

namespace judge {

// FILE:LINE:COLUMN: TEXT
struct Message {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
  std::string text;  // with straight quotes
};

// A file's name may have colons of its own, as on Windows.
inline std::optional<Message> message_in(const std::string& line) {
  const std::size_t start = line.find_first_not_of(' ');
  for (auto at = line.find(':'); at != std::string::npos; at = line.find(':', at + 1)) {
    Message message;
    std::istringstream rest(line.substr(at + 1));
    const bool has_a_place =
        rest >> message.line && rest.get() == ':' && rest >> message.column && rest.get() == ':';
    if (!has_a_place) continue;
    message.file = line.substr(start, at - start);
    std::getline(rest >> std::ws, message.text, '\r');
    message.text = replaced(replaced(message.text, "\u2018", "'"), "\u2019", "'");
    return message;
  }
  return std::nullopt;
}

inline std::vector<Message> messages_in(const std::string& err) {
  std::vector<Message> messages;
  for (const std::string& line : lines_of(err)) {
    if (const std::optional<Message> message = message_in(line)) messages.push_back(*message);
  }
  return messages;
}

// A linker's first complaint that the program's variables lie too far apart, which takes 2 GB of
// them. It is cut before the variable that it names, which only lies beyond the large one. Empty if
// there is none.
inline std::string link_overflow(const std::string& err) {
  if (!messages_in(err).empty()) return "";  // the compiler's, which quote the source
  for (const std::string& line : lines_of(err)) {
    if (!contains_any(line, {"relocation ", "ADRP ", "RIP"})) continue;
    // As GNU's ld words it, then gold, then lld and a Mac's.
    for (const std::string phrase : {"truncated to fit", "relocation overflow", "out of range"}) {
      const std::size_t at = line.find(phrase);
      if (at != std::string::npos) return line.substr(0, at + phrase.size());
    }
  }
  return "";
}

// The warning names the type that the format wants, and then the argument's.
inline std::optional<Finding::Kind> kind_of_format_warning(const std::string& text) {
  using Kind = Finding::Kind;
  const std::size_t type = text.find("type '");
  const std::size_t but = text.find(" but ", type);
  if (but == std::string::npos) return Kind::odd_format;
  const std::string wanted = text.substr(type, but - type);
  const std::string given = text.substr(but);
  if (contains(wanted, "*") && !contains_any(wanted, {"char", "void"})) {  // it reads a number
    if (!contains(given, "*") || contains_any(text, {"float", "double"})) return Kind::sure;
    const bool both_are_long = contains(wanted, "long") && contains(given, "long");
    return both_are_long ? Kind::odd_format : Kind::sized_read;
  }
  if (contains_any(text, {"'int*'", "'int *'", "'double'"})) return Kind::bad_print;
  // %d for a size_t or a long long prints any number of these problems.
  if (contains(wanted, "'int'") && contains(given, "long")) return std::nullopt;
  return Kind::odd_format;
}

// Empty for the warnings that are on by default, which are mostly about style.
inline std::optional<Finding::Kind> kind_of_warning(const std::string& text) {
  if (contains_any(text, {"[-Wformat]", "[-Wformat=]", "-insufficient-args]"})) {
    return kind_of_format_warning(text);
  }
  if (contains(text, "[-Wreturn-type]")) return Finding::Kind::no_return;
  if (!contains(text, "uninitialized]")) return std::nullopt;
  const bool is_sure = contains_any(text, {"is used uninitialized", "is uninitialized when used"});
  // Clang says "is used uninitialized whenever" of a path that may never be taken.
  return is_sure && !contains(text, "whenever") ? Finding::Kind::sure : Finding::Kind::maybe_unset;
}

inline std::vector<Finding> warnings_in(const std::string& file, const std::string& err) {
  std::vector<Finding> warnings;
  for (const Message& message : messages_in(err)) {
    const std::string& text = message.text;
    const std::optional<Finding::Kind> kind = kind_of_warning(text);
    if (message.file != file || !starts_with(text, "warning: ") || !kind) continue;
    warnings.push_back({*kind, message.line, text.substr(0, text.rfind(" [-W"))});
  }
  return warnings;
}

}  // namespace judge
