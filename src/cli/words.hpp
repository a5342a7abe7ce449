// Characters to words: what ends a line, what is a gap, and which look-alikes mean ASCII.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cli/input.hpp"

namespace gridcell::cli {

using Word = std::u32string_view;

constexpr bool is_one_of(std::u32string_view set, char32_t character) {
  return set.find(character) != Word::npos;
}

constexpr char32_t to_plain(char32_t character) {
  constexpr std::u32string_view line_ends = U"\r\x85\u2028\u2029";
  constexpr std::u32string_view spaces = U"\t\v\f\u00A0\u1680\u202F\u205F\u3000";
  constexpr char32_t ctrl_z = 0x1A;
  if (character == ctrl_z) return Input::end;
  if (is_one_of(line_ends, character)) return '\n';
  if (is_one_of(spaces, character) || (character >= 0x2000 && character <= 0x200A)) return ' ';
  if (character == 0x2212 || character == 0x2013) return '-';  // minus sign, en dash
  if (character >= 0xFF01 && character <= 0xFF5E) return character - 0xFF01 + '!';  // full width
  return character;
}

// Joiners, direction marks and the byte-order mark.
constexpr bool is_zero_width(char32_t character) {
  return (character >= 0x200B && character <= 0x200F) ||
         (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2060 && character <= 0x2069) || character == 0x061C ||
         character == 0x180E || character == 0xFEFF;
}

struct Line {
  std::u32string text;
  bool is_last = false;
};

// A CR ends the line without a look at what follows, which might never come; the LF of a CRLF is
// then an empty line. Nothing after an undecodable byte can be trusted, so it ends the input.
inline Line read_line(Input& input) {
  Line line;
  while (!line.is_last) {
    const char32_t character = to_plain(input.next());
    if (character == '\n') break;
    if (character != Input::end) line.text += character;
    line.is_last = character >= Input::end;
  }
  return line;
}

inline std::vector<Word> split(std::u32string_view text, char32_t separator) {
  std::vector<Word> pieces;
  for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1) {
    pieces.push_back(text.substr(start, text.find(separator, start) - start));
  }
  return pieces;
}

// A zero-width character inside a word stays: it may have been meant as a gap, or not.
inline std::vector<Word> spaced_words(std::u32string_view text) {
  std::vector<Word> words;
  for (Word word : split(text, ' ')) {
    while (!word.empty() && is_zero_width(word.front())) word.remove_prefix(1);
    while (!word.empty() && is_zero_width(word.back())) word.remove_suffix(1);
    if (!word.empty()) words.push_back(word);
  }
  return words;
}

// The words of a list, in which every gap has one comma, or one semicolon. Otherwise none.
// An empty item is given as the separator, so that a message has something to show.
inline std::vector<Word> listed_words(std::u32string_view text) {
  const std::size_t first_separator = text.find_first_of(U",;");
  if (first_separator == Word::npos) return {};
  const Word separator = text.substr(first_separator, 1);
  std::vector<Word> words;
  for (const Word piece : split(text, separator[0])) {
    const std::vector<Word> inside = spaced_words(piece);
    if (inside.size() > 1) return {};
    words.push_back(inside.empty() ? separator : inside.front());
  }
  return words;
}

}  // namespace gridcell::cli
