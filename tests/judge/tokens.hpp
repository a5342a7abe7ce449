// C, C++ or Java code, without its comments and literals.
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

// Names with their dots, and single marks.
inline std::vector<std::string> tokens_of(std::string_view code) {
  const auto is_in_a_name = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 || byte == '_' || byte == '$' || byte == '.';
  };
  std::vector<std::string> tokens;
  while (!code.empty()) {
    const std::string name(code.begin(), std::find_if_not(code.begin(), code.end(), is_in_a_name));
    const std::size_t skipped = comment_or_literal_size(code);
    if (!name.empty()) {
      tokens.push_back(name);
    } else if (skipped == 0 && std::ispunct(static_cast<unsigned char>(code[0])) != 0) {
      tokens.emplace_back(1, code[0]);
    }
    code.remove_prefix(std::max({std::size_t{1}, name.size(), skipped}));
  }
  return tokens;
}

// The first token from `start` on that is outside parentheses. Empty if there is none.
inline std::string token_past_parentheses(const std::vector<std::string>& tokens,
                                          std::size_t start) {
  int depth = 0;
  for (std::size_t at = start; at < tokens.size(); ++at) {
    if (tokens[at] == "(") ++depth;
    if (depth == 0) return tokens[at];
    if (tokens[at] == ")") --depth;
  }
  return "";
}

// With a space on both sides of each token, so that " printf ( " finds a call, and no sprintf.
inline std::string spaced_tokens(std::string_view code) {
  std::string text = " ";
  for (const std::string& token : tokens_of(code)) text += token + ' ';
  return text;
}

}  // namespace judge
