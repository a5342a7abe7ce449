// Words to numbers: reads a fixed count of named integers, or says which one is wrong.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "cli/failure.hpp"
#include "cli/input.hpp"
#include "cli/quote.hpp"
#include "cli/words.hpp"

namespace gridcell::cli {

using Numbers = std::vector<std::int64_t>;
using Arguments = std::vector<std::string>;

// What to read.
struct Form {
  std::size_t size;
  std::array<std::string_view, 5> names;
  // A wrong count of numbers that suggests another program, and its name.
  std::size_t rival_size = 0;
  std::string_view rival = {};
};

inline constexpr std::string_view list_hint =
    " (commas, or semicolons, go only between numbers, in every gap of one line)";

inline std::string rival_hint(const Form& form, std::size_t count) {
  if (form.rival.empty() || count != form.rival_size) return "";
  return " (" + std::to_string(count) + " numbers are a query for " + std::string(form.rival) + ")";
}

inline std::string describe(Word word) {
  if (word.back() >= Input::bad_byte) {
    const std::string byte = quote(std::u32string{word.back() - Input::bad_byte});
    return "the stray byte " + byte + " (save the input as UTF-8)";
  }
  if (is_one_of(word, 0)) return quote(word) + " (save the input as UTF-8)";
  return quote(word).append(is_one_of(word, ',') || is_one_of(word, ';') ? list_hint : "");
}

constexpr Word without_sign(Word word) { return word.substr(is_one_of(U"+-", word[0]) ? 1 : 0); }

constexpr bool is_integer(Word word) {
  const Word digits = without_sign(word);
  return !digits.empty() && digits.find_first_not_of(U"0123456789") == Word::npos;
}

inline std::int64_t parse_integer(std::string_view name, Word word) {
  if (!is_integer(word)) refuse(name, "an integer", describe(word));
  const bool negative = word[0] == '-';
  // Built downwards, because the smallest integer has no positive twin.
  constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
  const std::int64_t lowest = negative ? -largest - 1 : -largest;
  std::int64_t value = 0;
  for (const char32_t character : without_sign(word)) {
    const std::int64_t digit = character - '0';
    if (value < (lowest + digit) / 10) refuse(name, "an integer that fits 64 bits", quote(word));
    value = value * 10 - digit;
  }
  return negative ? value : -value;
}

// Adds the numbers of one line to those of the lines before.
inline void take_line(const Form& form, std::u32string_view line, Numbers& numbers) {
  const std::vector<Word> list = listed_words(line);
  const bool is_list = numbers.empty() && !list.empty();
  const std::vector<Word> words = is_list ? list : spaced_words(line);
  const std::string hint = rival_hint(form, numbers.size() + words.size());
  for (const Word word : words) {
    if (numbers.size() == form.size) {
      refuse(form.names[form.size - 1], "nothing after it",
             describe(word) + (is_integer(word) ? hint : ""));
    }
    numbers.push_back(parse_integer(form.names[numbers.size()], word));
  }
  if (is_list && numbers.size() < form.size) {
    refuse(form.names[numbers.size()], "an integer",
           "the end of the line" + (hint.empty() ? std::string(list_hint) : hint));
  }
}

enum class LaterLines : std::uint8_t { leave_unread, refuse };

inline Numbers read_numbers(const Form& form, Input input,
                            LaterLines later = LaterLines::leave_unread) {
  Numbers numbers;
  Line line;
  while (!line.is_last && (numbers.size() < form.size || later == LaterLines::refuse)) {
    line = read_line(input);
    take_line(form, line.text, numbers);
  }
  if (numbers.size() < form.size) {
    refuse(form.names[numbers.size()], "an integer",
           "the end of the input" + rival_hint(form, numbers.size()));
  }
  return numbers;
}

// From the arguments if there are any, and otherwise from stdin.
inline Numbers read_numbers(const Form& form, const Arguments& arguments) {
  if (arguments.empty()) return read_numbers(form, Input(stdin));
  std::string text;
  for (const std::string& argument : arguments) text.append(argument).append(" ");
  return read_numbers(form, Input(text), LaterLines::refuse);
}

}  // namespace gridcell::cli
