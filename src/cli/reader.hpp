// Reads named integers as people type, paste and save them, or says which one is wrong.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/input.hpp"
#include "cli/quote.hpp"

namespace gridcell::cli {

// Stands for any zero-width character. No line holds a real Ctrl-Z, because that ends the input.
inline constexpr char invisible = ctrl_z;

// The characters from `first` to `last` mean `plain`. They differ only in their last byte.
struct Spelling {
  char plain;
  std::string_view first;
  std::string_view last = first;
};

// clang-format off
inline constexpr std::array<Spelling, 24> spellings{{
    {'\n', "\r"}, {'\n', "\u0085"}, {'\n', "\u2028", "\u2029"},
    {' ', "\t"}, {' ', "\v", "\f"}, {' ', "\u00A0"}, {' ', "\u1680"}, {' ', "\u2000", "\u200A"},
    {' ', "\u202F"}, {' ', "\u205F"}, {' ', "\u3000"},
    {'-', "\u2212"}, {'-', "\u2013"},  // the minus sign and the en dash; then full-width forms
    {'+', "\uFF0B"}, {',', "\uFF0C"}, {'-', "\uFF0D"}, {';', "\uFF1B"}, {'0', "\uFF10", "\uFF19"},
    {invisible, "\u061C"}, {invisible, "\u180E"}, {invisible, "\u200B", "\u200F"},
    // NOLINTNEXTLINE(misc-misleading-bidirectional): escaped, these mislead nobody
    {invisible, "\u202A", "\u202E"}, {invisible, "\u2060", "\u2069"}, {invisible, "\uFEFF"},
}};
// clang-format on

// If a spelling ends `text`, puts the plain character in its place.
inline void make_end_plain(std::string& text) {
  if (text.back() >= ' ' && text.back() <= '~') return;  // the search would show in the start-up
  for (const auto& [plain, first, last] : spellings) {
    const std::size_t start = text.size() - std::min(text.size(), first.size());
    const std::string_view end = std::string_view(text).substr(start);
    if (end < first || end > last) continue;
    const int digit = plain == '0' ? end.back() - first.back() : 0;
    text.replace(start, end.size(), 1, static_cast<char>(plain + digit));
    return;
  }
}

// Returns whether more lines may follow. A CR ends the line without a look at the next byte, which
// might never come; the LF of a CRLF is then an empty line.
inline bool read_line(Input& input, std::string& line) {
  for (line.clear(); line.empty() || line.back() != '\n'; make_end_plain(line)) {
    const int byte = input.next();
    if (input.bytes_read() > 65'536) refuse("input", "a whole query within 64 KiB", "more");
    if (byte == EOF || byte == ctrl_z) return false;
    line += static_cast<char>(byte);
  }
  line.pop_back();
  return true;
}

using Words = std::vector<std::string_view>;

// A comma or a semicolon is a word of its own. A zero-width character inside a word stays: it may
// have been meant as a gap, or not.
inline Words split_words(std::string_view line) {
  const std::string blanks{' ', invisible};
  Words words;
  for (std::size_t at = 0; (at = line.find_first_not_of(blanks, at)) != std::string::npos;) {
    const std::size_t length = std::max<std::size_t>(1, line.substr(at).find_first_of(" ,;"));
    const std::string_view word = line.substr(at, length);
    words.push_back(word.substr(0, word.find_last_not_of(blanks) + 1));
    at += word.size();
  }
  return words;
}

// Every other word, if those between are all commas or all semicolons. Otherwise none.
inline Words list_items(const Words& words) {
  if (words.size() % 2 == 0 || words.size() < 3 || (words[1] != "," && words[1] != ";")) return {};
  Words items{words[0]};
  for (std::size_t i = 1; i < words.size(); i += 2) {
    if (words[i] != words[1]) return {};
    items.push_back(words[i + 1]);
  }
  return items;
}

inline std::string describe(std::string_view word) {
  if (word.find(invisible) != std::string::npos) return "a zero-width character inside a word";
  const auto foreign = [](unsigned char byte) { return byte == 0 || byte >= 0x80; };
  if (std::none_of(word.begin(), word.end(), foreign)) return quote(word) + " (see --help)";
  return quote(word) + " (retype it, or save the input as UTF-8)";
}

inline std::int64_t parse_integer(std::string_view name, std::string_view word) {
  const bool plus = word[0] == '+' && word.substr(1, 1) != "-";  // from_chars takes only a minus
  const char* const end = word.data() + word.size();
  std::int64_t value = 0;
  const auto [stop, error] = std::from_chars(word.data() + (plus ? 1 : 0), end, value);
  if (stop != end || error == std::errc::invalid_argument) {
    refuse(name, "an integer", describe(word));
  }
  if (error != std::errc{}) refuse(name, "an integer that fits 64 bits", quote(word));
  return value;
}

// What to add to the message if just this many numbers are given.
struct CountHint {
  std::size_t count = 0;
  std::string_view text;
};

// Stops at the end of the line with the last number, unless the input must be read whole.
template <std::size_t count>
std::array<std::int64_t, count> read_integers(Input input,
                                              const std::array<std::string_view, count>& names,
                                              CountHint count_hint = {}) {
  const auto hint = [&](std::size_t given) {
    return std::string(given == count_hint.count ? count_hint.text : "");
  };
  std::array<std::int64_t, count> numbers{};
  std::size_t found = 0;
  std::string line;
  for (bool more = true; more && (found < count || input.must_be_read_whole());) {
    more = read_line(input, line);
    Words words = split_words(line);
    if (line.find_first_of(",;") != std::string::npos) {
      words = list_items(words);
      if (found > 0 || words.size() < count) {
        refuse("input", "all the numbers on one line, with one comma (or semicolon) in every gap",
               quote(line) + hint(words.size()));
      }
    }
    const std::size_t given = found + words.size();
    for (const std::string_view word : words) {
      if (found == count) {
        const bool is_number = word.find_first_not_of("+-0123456789") == std::string::npos;
        refuse(names.back(), "nothing after it",
               is_number ? quote(word) + hint(given) : describe(word));
      }
      numbers[found] = parse_integer(names[found], word);
      ++found;
    }
  }
  if (found < count) refuse(names[found], "an integer", "the end of the input" + hint(found));
  return numbers;
}

}  // namespace gridcell::cli
