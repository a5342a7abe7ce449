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
#include "cli/spellings.hpp"

namespace gridcell::cli {

inline constexpr std::uint64_t max_input_size = 64 << 10;

// Returns whether more lines may follow. A CR ends the line without a look at the next byte, which
// might never come; the LF of a CRLF is then an empty line.
inline bool read_line(Input& input, std::string& line) {
  line.clear();
  while (line.empty() || line.back() != '\n') {
    const int byte = input.next();
    if (input.bytes_read() > max_input_size) refuse("input", "a whole query within 64 KiB", "more");
    if (byte == EOF || byte == ctrl_z) return false;
    line += static_cast<char>(byte);
    make_end_plain(line);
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
  std::size_t start = line.find_first_not_of(blanks);
  while (start != std::string::npos) {
    const bool is_separator = line[start] == ',' || line[start] == ';';
    const std::size_t end = is_separator ? start + 1 : line.find_first_of(" ,;", start);
    std::string_view word = line.substr(start, end - start);
    while (word.back() == invisible) word.remove_suffix(1);
    words.push_back(word);
    start = line.find_first_not_of(blanks, end);
  }
  return words;
}

// Every other word, if those between are all commas or all semicolons. Otherwise none.
inline Words list_items(const Words& words) {
  if (words.size() < 3 || words.size() % 2 == 0) return {};
  if (words[1] != "," && words[1] != ";") return {};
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

  [[nodiscard]] std::string for_count(std::size_t given) const {
    return std::string(given == count ? text : "");
  }
};

// A line's words, without the separators of a list. A list must hold all `count` numbers, so none
// may have been `found` on an earlier line.
inline Words numbers_on_line(const std::string& line, std::size_t found, std::size_t count,
                             CountHint hint) {
  if (line.find_first_of(",;") == std::string::npos) return split_words(line);
  Words items = list_items(split_words(line));
  if (found > 0 || items.size() < count) {
    refuse("input", "all the numbers on one line, with one comma (or semicolon) in every gap",
           quote(line) + hint.for_count(items.size()));
  }
  return items;
}

[[noreturn]] inline void refuse_extra(std::string_view last_name, std::string_view word,
                                      const std::string& hint) {
  const bool is_number = word.find_first_not_of("+-0123456789") == std::string::npos;
  refuse(last_name, "nothing after it", is_number ? quote(word) + hint : describe(word));
}

// Stops at the end of the line with the last number, unless the input must be read whole.
template <std::size_t count>
std::array<std::int64_t, count> read_integers(Input input,
                                              const std::array<std::string_view, count>& names,
                                              CountHint hint = {}) {
  std::array<std::int64_t, count> numbers{};
  std::size_t found = 0;
  std::string line;
  bool more_lines = true;
  while (more_lines && (found < count || input.must_be_read_whole())) {
    more_lines = read_line(input, line);
    const Words words = numbers_on_line(line, found, count, hint);
    const std::size_t given = found + words.size();
    for (const std::string_view word : words) {
      if (found == count) refuse_extra(names.back(), word, hint.for_count(given));
      numbers[found] = parse_integer(names[found], word);
      ++found;
    }
  }
  if (found < count) {
    refuse(names[found], "an integer", "the end of the input" + hint.for_count(found));
  }
  return numbers;
}

}  // namespace gridcell::cli
