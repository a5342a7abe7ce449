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
  for (const auto& [open, close] : {Marks{"//", "\n"},
                                    {"/*", "*/"},
                                    {"R\"(", ")\""},
                                    {R"(""")", R"(""")"},
                                    {"\"", "\""},
                                    {"'", "'"}}) {
    if (code.substr(0, open.size()) != open) continue;
    const bool has_escapes = open == close;
    std::size_t at = open.size();
    while (at < code.size() && code.substr(at, close.size()) != close) {
      if (open.size() == 1 && code[at] == '\n') return at;  // a lone quote, as in `#error don't`
      at += has_escapes && code[at] == '\\' ? 2U : 1U;
    }
    return std::min(at + close.size(), code.size());
  }
  return 0;
}

// Names with their dots, numbers such as 5'000, and single marks.
inline std::vector<std::string> tokens_of(std::string_view code) {
  const auto is_in_the_word = [&](unsigned char byte) {
    if (byte == '\'') return code[0] >= '0' && code[0] <= '9';
    return std::isalnum(byte) != 0 || byte >= 0x80 || byte == '_' || byte == '$' || byte == '.';
  };
  std::vector<std::string> tokens;
  while (!code.empty()) {
    const std::string word(code.begin(),
                           std::find_if_not(code.begin(), code.end(), is_in_the_word));
    const std::size_t skipped = comment_or_literal_size(code);
    if (skipped == 0 && !word.empty()) {
      tokens.push_back(word);
    } else if (skipped == 0 && std::ispunct(static_cast<unsigned char>(code[0])) != 0) {
      tokens.emplace_back(1, code[0]);
    }
    code.remove_prefix(std::max({std::size_t{1}, word.size(), skipped}));
  }
  return tokens;
}

}  // namespace judge
