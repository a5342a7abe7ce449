// Java wants a file named after its public class, and is started by a class's full name.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// How many bytes of a comment or a literal start `code`.
inline std::size_t comment_or_literal_size(std::string_view code) {
  struct Marks {
    std::string_view open;
    std::string_view close;
  };
  for (const auto& [open, close] :
       {Marks{"//", "\n"}, {"/*", "*/"}, {R"(""")", R"(""")"}, {"\"", "\""}, {"'", "'"}}) {
    if (code.substr(0, open.size()) != open) continue;
    const bool has_escapes = open[0] != '/';
    std::size_t at = open.size();
    while (at < code.size() && code.substr(at, close.size()) != close) {
      at += has_escapes && code[at] == '\\' ? 2U : 1U;
    }
    return std::min(at + close.size(), code.size());
  }
  return 0;
}

// Its braces, and its names with their dots.
inline std::vector<std::string> java_tokens(std::string_view code) {
  const auto is_in_a_name = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 || byte == '_' || byte == '$' || byte == '.';
  };
  std::vector<std::string> tokens;
  while (!code.empty()) {
    const std::string name(code.begin(), std::find_if_not(code.begin(), code.end(), is_in_a_name));
    if (!name.empty()) tokens.push_back(name);
    if (code[0] == '{' || code[0] == '}') tokens.emplace_back(1, code[0]);
    code.remove_prefix(std::max({std::size_t{1}, name.size(), comment_or_literal_size(code)}));
  }
  return tokens;
}

struct JavaNames {
  std::string file_stem = "Main";
  std::string main_class;  // with its package
};

// Of several classes with a main, Main comes first, then the public one, then the earliest.
inline JavaNames java_names(std::string_view code) {
  JavaNames names;
  std::string package;
  std::string outer_class;
  std::vector<std::string> with_main;
  std::string previous;
  bool is_public = false;
  int depth = 0;
  for (const std::string& token : java_tokens(code)) {
    if (token == "{") ++depth;
    if (token == "}") --depth;
    const bool names_a_class = previous == "class" || previous == "interface" ||
                               previous == "enum" || previous == "record";
    if (depth == 0 && previous == "package") package = token + '.';
    if (depth == 0 && token == "public") is_public = true;
    if (depth == 0 && names_a_class) {
      outer_class = token;
      if (is_public) names.file_stem = token;
      is_public = false;
    }
    if (depth == 1 && previous == "void" && token == "main") with_main.push_back(outer_class);
    previous = token;
  }

  const auto has_main = [&](const std::string& name) {
    return std::find(with_main.begin(), with_main.end(), name) != with_main.end();
  };
  if (has_main("Main")) {
    names.main_class = package + "Main";
  } else if (has_main(names.file_stem) || with_main.empty()) {
    names.main_class = package + names.file_stem;
  } else {
    names.main_class = package + with_main[0];
  }
  return names;
}

}  // namespace judge
