// The fuzzer's short, seeded stand-in: random spellings of known numbers and answers, whole and
// damaged.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "fuzz/reader_promise.hpp"
#include "support/edges.hpp"
#include "support/encode.hpp"
#include "support/saved_answers.hpp"

namespace {

using Numbers = std::array<std::int64_t, 4>;
using Text = std::u32string;

Text one_of(Edges& edges, const std::vector<Text>& choices) {
  return choices[static_cast<std::size_t>(edges.below(static_cast<std::int64_t>(choices.size())))];
}

Text spell(Edges& edges, std::int64_t number) {
  Text text = one_of(edges, {U"", U"", U"\u200B", U"\u2060\u200E"});
  text += number < 0 ? one_of(edges, {U"-", U"\u2212", U"\u2013", U"\uFF0D"})
                     : one_of(edges, {U"", U"+", U"\uFF0B"});
  text += one_of(edges, {U"", U"", U"0", U"000000000000000000000000"});
  const char32_t zero = edges.below(4) == 0 ? U'\uFF10' : U'0';
  for (const char digit : std::to_string(number)) {
    if (digit != '-') text += zero + static_cast<char32_t>(digit - '0');
  }
  return text + one_of(edges, {U"", U"", U"\u200D"});
}

std::string save(Edges& edges, const Numbers& numbers) {
  const Text mark = one_of(edges, {U"", U"", U",", U";"});
  const std::vector<Text> gaps =
      mark.empty() ? std::vector<Text>{U" ", U"\t ", U"\u00A0", U"\u3000", U"\n", U" \r\n", U"\r"}
                   : std::vector<Text>{mark, mark + U" ", U"\u2009" + mark + U"\t"};
  Text text = one_of(edges, {U"", U"\r\n\n", U"  "});
  for (const std::int64_t& number : numbers) {
    text += spell(edges, number);
    text += &number == &numbers.back() ? one_of(edges, {U"", U"\n", U" \r\n9 x", U"\x1A"})
                                       : one_of(edges, gaps);
  }
  const std::int64_t encoding = edges.below(4);
  if (encoding > 0) text.insert(0, U"\uFEFF");
  return encoding < 2 ? utf8(text) : utf16(text, encoding == 2);
}

TEST(Reader, ReadsEverySpellingAndSurvivesDamageToIt) {
  Edges edges(20);
  for (int i = 0; i < 3000; ++i) {
    Numbers numbers{};
    for (std::int64_t& number : numbers) number = i % 3 == 0 ? edges.below(9) : edges.coordinate();
    std::string bytes = save(edges, numbers);
    ASSERT_EQ(read_four(bytes), numbers) << testing::PrintToString(bytes);
    for (int damage = 0; damage < 3; ++damage) {
      ASSERT_TRUE(reader_keeps_promise(bytes)) << testing::PrintToString(bytes);
      const auto at =
          static_cast<std::size_t>(edges.below(static_cast<std::int64_t>(bytes.size())));
      const auto removed = static_cast<std::size_t>(edges.below(3));
      bytes.replace(at, removed, 1, static_cast<char>(edges.below(256)));
    }
  }
}

TEST(Checker, AgreesWithTheTidiedTextWhateverTheDamage) {
  Edges edges(21);
  for (const char* answer : {" 2 11\n 9 10\n", ".b\nba\n"}) {
    for (const std::string& form : saved_forms(answer)) {
      for (int i = 0; i < 200; ++i) {
        std::string bytes = form;
        for (int damage = 0; damage < 3; ++damage) {
          ASSERT_TRUE(checker_keeps_promise(bytes)) << testing::PrintToString(bytes);
          const auto at = edges.below(static_cast<std::int64_t>(bytes.size()) + 1);
          bytes.replace(static_cast<std::size_t>(at), static_cast<std::size_t>(edges.below(2)),
                        utf8(one_of(edges, {U"", U" ", U"\t", U"\r", U"\n", U"1", U"a"})));
        }
      }
    }
  }
}

}  // namespace
