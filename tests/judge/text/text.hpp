// Cutting text up, and making it safe for a terminal.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <exception>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "cli/quote.hpp"

namespace judge {

inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

inline std::vector<std::string> words_of(const std::string& text) {
  std::vector<std::string> words;
  std::istringstream stream(text);
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

inline std::string joined(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text += (&word == words.data() ? "" : " ") + word;
  return text;
}

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline bool contains_any(const std::string& text, std::initializer_list<const char*> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const char* part) { return contains(text, part); });
}

inline bool starts_with(const std::string& text, const std::string& start) {
  return text.rfind(start, 0) == 0;
}

inline std::string lower_case(std::string text) {
  for (char& byte : text) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  return text;
}

// Requires that `from` is not empty.
inline std::string replaced(const std::string& text, const std::string& from,
                            const std::string& to) {
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return result.append(text, done);
}

// As a shell would take it back.
inline std::string shell_line(std::vector<std::string> words) {
  for (std::string& word : words) {
    const bool is_plain = word.find_first_of(" \t\n\"'`\\$&|;<>()[]{}*?#~!") == std::string::npos;
    if (word.empty() || !is_plain) word = '\'' + replaced(word, "'", R"('\'')") + '\'';
  }
  return joined(words);
}

// With no needless zeros: 2, 0.3.
inline std::string decimal(double number) {
  std::ostringstream text;
  text << number;
  return text.str();
}

inline constexpr std::size_t longest_character = 4;  // in UTF-8

// Bytes `from` to `to` of a UTF-8 text, with each end moved back to the start of its character.
inline std::string slice(const std::string& text, std::size_t from, std::size_t to) {
  const auto start_of_character = [&](std::size_t at) {
    if (at >= text.size()) return text.size();
    for (std::size_t back = 0; back < longest_character && back <= at; ++back) {
      const bool continues_one = static_cast<unsigned char>(text[at - back]) >> 6 == 0b10;
      if (!continues_one) return at - back;
    }
    return at;
  };
  from = start_of_character(from);
  return text.substr(from, start_of_character(to) - from);
}

// Empty if the bytes are not UTF-8.
inline std::optional<std::u32string> decoded(const std::string& bytes) try {
  return std::filesystem::u8path(bytes).u32string();
} catch (const std::exception&) {
  return std::nullopt;
}

// Or the first byte, if that starts no character.
inline std::string first_character(const std::string& text) {
  for (std::size_t size = 1; size <= longest_character; ++size) {
    if (decoded(text.substr(0, size))) return text.substr(0, size);
  }
  return text.substr(0, 1);
}

// Is this valid UTF-8, and no control? Requires one character, or else one byte.
inline bool is_printable(const std::string& character) {
  if (character.size() == 1) return character[0] >= ' ' && character[0] <= '~';
  const char32_t code = decoded(character).value_or(U"")[0];
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= 0xA0 && !is_surrogate;
}

// Escapes controls, and bytes that are not UTF-8.
inline std::string printable(const std::string& text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    const std::string character = first_character(text.substr(at, longest_character));
    const bool is_shown = is_printable(character);
    shown += is_shown ? character : gridcell::cli::escape(text[at]);
    at += is_shown ? character.size() : 1;
  }
  return shown;
}

}  // namespace judge
