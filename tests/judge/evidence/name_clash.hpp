// Reads a compiler's errors, for the names that both the learner's file and the library declare.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <string>
#include <vector>

#include "judge/evidence/compiler_messages.hpp"
#include "judge/solution/workspace.hpp"
#include "judge/text/text.hpp"
#include "judge/text/tokens.hpp"

namespace judge {

// The name in a declaration or a call, such as `std::pair<int, int> y1 [5]` or `max(int, int)`.
inline std::string declared_name(const std::string& code) {
  std::string name;
  int depth = 0;  // within < >
  // In `int (*y1)[5]`, the first parenthesis does not end the name.
  const std::string unwrapped = replaced(replaced(code, "(*", " "), "(&", " ");
  for (const std::string& token : tokens_of(unwrapped)) {
    if (token == "operator") return "";
    if (token == "<") ++depth;
    if (token == ">") --depth;
    if (depth > 0) continue;
    if (token == "(" || token == "[") break;
    if (token[0] == '_' || std::isalpha(static_cast<unsigned char>(token[0])) != 0) name = token;
  }
  return name;
}

// Some of Clang's errors quote nothing, or only a typedef's types. Their column is the name's first
// byte.
inline std::string name_in(const Message& error, const Source& source) {
  const std::size_t quote = error.text.find('\'');
  if (quote != std::string::npos && !starts_with(error.text, "error: typedef")) {
    return declared_name(
        error.text.substr(quote + 1, error.text.find('\'', quote + 1) - quote - 1));
  }
  const std::vector<std::string> lines = lines_of(source.code);
  if (error.file != source.name || error.line - 1 >= lines.size()) return "";
  const std::vector<std::string> rest =
      tokens_of(slice(lines[error.line - 1], error.column - 1, std::string::npos));
  return rest.empty() ? "" : declared_name(rest[0]);
}

// The places that declare the name that an error is about, if it is about a clash.
inline std::vector<Message> rival_declarations(const Message& error,
                                               const std::vector<Message>& notes) {
  std::vector<Message> rivals;
  const bool is_a_use = contains_any(error.text, {"reference to '", "call to '", "call of "}) &&
                        contains(error.text, "is ambiguous");
  for (const Message& note : notes) {
    // GCC indents a further candidate, and from 16 on gives its place on a line of its own.
    const bool is_candidate =
        contains(note.text, "candidate") || starts_with(note.text, "note:  ") || note.text.empty();
    if (is_a_use && is_candidate) rivals.push_back(note);
    if (contains_any(note.text, {"previous", "old declaration"})) return {error, note};
  }
  return rivals;
}

// A submission is one file, so any other file is a system header.
inline std::vector<std::string> names_that_the_library_has(const Source& source,
                                                           const std::string& err) {
  const std::vector<Message> messages = messages_in(err);
  const auto is_error = [](const Message& message) { return starts_with(message.text, "error: "); };
  const auto is_own = [&](const Message& message) { return message.file == source.name; };
  std::vector<std::string> names;
  for (auto error = messages.begin(); error != messages.end(); ++error) {
    if (!is_error(*error)) continue;
    const std::vector<Message> notes(error + 1, std::find_if(error + 1, messages.end(), is_error));
    const std::vector<Message> rivals = rival_declarations(*error, notes);
    if (std::all_of(rivals.begin(), rivals.end(), is_own)) continue;
    if (std::none_of(rivals.begin(), rivals.end(), is_own)) continue;
    const std::string name = name_in(*error, source);
    const bool is_new = std::find(names.begin(), names.end(), name) == names.end();
    if (!name.empty() && is_new) names.push_back(name);
  }
  return names;
}

}  // namespace judge
