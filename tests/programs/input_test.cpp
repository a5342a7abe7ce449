// Input forms and refusals, through the real executables.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "support/encode.hpp"
#include "support/solvers.hpp"

namespace {

using namespace std::string_literals;

constexpr const char* right_row = "18  5  4  3\n";  // to -1 -2 -1 1

constexpr const char* list_message =
    "input: expected all the numbers on one line, with one comma (or semicolon) in every gap, "
    "found ";

void expect_understood(const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    EXPECT_TRUE(prints(spiral()({}, input), right_row))
        << testing::PrintToString(input.substr(0, 80));
  }
}

// Each input with the start of its message.
void expect_refused(const Program& program,
                    const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [input, message] : cases) {
    EXPECT_TRUE(says(program, program({}, input), 2, message)) << message;
  }
}

TEST(Accepts, AnyLineEnd) {
  expect_understood({"-1 -2 -1 1\n", "-1 -2 -1 1\r\n", "-1 -2 -1 1\r", "-1 -2 -1 1",
                     "-1 -2 -1 1\x1A", "-1 -2 -1 1\r\n\x1A", "\n \r\n\t\n-1 -2 -1 1\n",
                     "-1\n-2\r\n\r\n-1\r1", "-1 -2\u2028-1 1\u2029x"});
}

TEST(Accepts, Utf8AndUtf16) {
  const std::u32string text = U"\uFEFF-1 \u22122 -1\r\n1";
  expect_understood({utf8(text), utf16(text, true), utf16(text, false), utf16(text + U"\r\n", true),
                     utf16(text + U"\x1A", false), utf16(text, true) + "\x1A"});
  // U+200A holds the byte of an LF, and U+FF0D that of a CR.
  expect_understood({utf16(U"\uFEFF\uFF0D1\u200A-2 -1 1\n", true)});
}

// Checks `text`, with each character in turn for its underscores, in all three encodings.
void expect_understood_with(const std::u32string& characters, const std::u32string& text) {
  for (const char32_t character : characters) {
    std::u32string filled = text;
    std::replace(filled.begin(), filled.end(), U'_', character);
    expect_understood(
        {utf8(filled), utf16(U'\uFEFF' + filled, true), utf16(U'\uFEFF' + filled, false)});
  }
}

std::u32string range(char32_t first, char32_t last) {
  std::u32string characters;
  for (char32_t character = first; character <= last; ++character) characters += character;
  return characters;
}

TEST(Accepts, EveryLineEnd) {
  expect_understood_with(U"\n\r\x85\u2028\u2029", U"_-1_-2 -1 1_not read");
}

TEST(Accepts, EverySpace) {
  expect_understood_with(U" \t\v\f\u00A0\u1680\u202F\u205F\u3000" + range(0x2000, 0x200A),
                         U"_-1_,_-2,__-1,   1_");
}

TEST(Accepts, EveryZeroWidthCharacterBesideANumber) {
  expect_understood_with(
      U"\u061C\u180E\uFEFF" + range(0x200B, 0x200F) + range(0x202A, 0x202E) + range(0x2060, 0x2069),
      U"_\n_-1_,__-2 _, _ -1,1__\n");
}

TEST(Accepts, EverySignAndSeparator) {
  expect_understood_with(U"\u2212\u2013\uFF0D", U"_1 _2 _1 1");
  expect_understood_with(U"+\uFF0B", U"-1 -2 -1 _1");
  expect_understood_with(U",;\uFF0C\uFF1B", U"-1_-2_-1_1");
}

TEST(Accepts, EveryFullWidthDigit) {
  EXPECT_TRUE(contains(spiral()({"--explain"}, "0 " + utf8(range(0xFF10, 0xFF19))).out,
                       "(0, 123456789) is on ring"));
}

TEST(Accepts, AnySpellingOfANumber) {
  expect_understood({"-1 -2 -1 +1", "-01 -" + std::string(5000, '0') + "2 -1 +001",
                     "\u22121 \u20132 \u22121 1",
                     "\uFF0D\uFF11 -\uFF12 \uFF0D1 \uFF0B\uFF10\uFF11"});
  EXPECT_TRUE(
      prints(spiral()({}, "-0 +0 00 010"), "  1   2  11  28  53  86 127 176 233 298 371\n"));
}

TEST(Accepts, AListOnOneLine) {
  expect_understood({"-1,-2,-1,1", "-1, -2, -1, 1\r\n", "\n-1;-2;-1;1\n", "-1 ; -2 ;-1;\t1",
                     "-1\uFF0C-2\uFF0C-1\uFF0C1"});
}

TEST(Accepts, AnythingOnLaterLines) {
  expect_understood({"-1 -2 -1 1\nSample output\n18  5  4  3\n", "-1 -2 -1 1\n\xFF\0"s,
                     "-1 -2 -1 1\n" + std::string(100'000, 'x')});
}

TEST(Accepts, Arguments) {
  EXPECT_TRUE(prints(spiral()({"-1", "-2", "-1", "+1"}, "0 0 0 0\n"), right_row));
  EXPECT_TRUE(prints(spiral()({"-1 -2", "-1\n1"}), right_row));
  EXPECT_TRUE(prints(spiral()({"-1,", "-2,", "-1,", "1"}), right_row));
  EXPECT_TRUE(prints(diamond()({"3", "2", "0", "2", "4"}), "cbabc\n"));
}

TEST(Accepts, TheSameFormsForTheDiamond) {
  EXPECT_TRUE(
      prints(diamond()({}, utf16(U"\uFEFF\r\n+3;\u22123;0;\u22123;\uFF14\r\n", true)), "cbabc\n"));
}

TEST(Accepts, Exactly64KiB) {
  const std::string query = "-1 -2 -1 1\n";
  const std::string padded = std::string(65'536 - query.size(), '\n') + query;
  expect_understood({padded});
  expect_refused(spiral(), {{" " + padded, "input: expected a whole query within 64 KiB"}});
}

TEST(Refuses, TooFewNumbers) {
  expect_refused(spiral(),
                 {{"", "r1: expected an integer, found the end of the input\n"},
                  {" \r\n\n", "r1: expected an integer, found the end of the input\n"},
                  {"0 0 1\n", "c2: expected an integer, found the end of the input\n"},
                  {"0 0\x1A 1 1", "r2: expected an integer, found the end of the input"}});
  EXPECT_TRUE(says(spiral(), spiral()({"0", "0", "0"}, "0\n"), 2, "c2: expected an integer"));
}

TEST(Refuses, MoreOnTheLastLine) {
  expect_refused(spiral(),
                 {{"0 0 0 0 #\n", "c2: expected nothing after it, found \"#\" (see --help)\n"},
                  {"0 0\n0 0 1 2\n", "c2: expected nothing after it, found \"1\"\n"}});
  EXPECT_TRUE(says(spiral(), spiral()({"0 0 0 0\n", "x"}), 2, "c2: expected nothing after it"));
}

TEST(Refuses, TheOtherSolversQueryWithAHint) {
  const std::string to_diamond = " (5 numbers are a query for alphabet-diamond)\n";
  const std::string to_spiral = " (4 numbers are a query for spiral-print)\n";
  expect_refused(spiral(),
                 {{"5 3 18 10 46\n", "c2: expected nothing after it, found \"46\"" + to_diamond},
                  {"5,3,18,10,46\n", "c2: expected nothing after it, found \"46\"" + to_diamond}});
  expect_refused(
      diamond(),
      {{"-3 -3 2 0\n", "C2: expected an integer, found the end of the input" + to_spiral},
       {"-3,-3,2,0\n", list_message + std::string("\"-3,-3,2,0\"") + to_spiral}});
}

TEST(Refuses, WhatIsNotAnInteger) {
  for (const std::string word :
       {"1e3", "3.0", "0x10", "3-4", "+-3", "++3", "-", "+", "3x", "1_000", "'3'"}) {
    expect_refused(spiral(), {{"0 0 2 " + word, "c2: expected an integer, found \"" + word + '"'}});
  }
  expect_refused(spiral(),
                 {{"Input\n0 0 0 0\n", "r1: expected an integer, found \"Input\""},
                  {"0 0 0 1\u200B2", "c2: expected an integer, found a zero-width character"},
                  {"\u20143 0 0 0", R"(r1: expected an integer, found "\xE2\x80\x943" (retype)"}});
}

TEST(Refuses, AListThatIsPartialMixedOrSplit) {
  for (const std::string input :
       {"0,0 1,1", "0,0\n1,1", "0,0,\n1,1", "0 0\n1,1", "0\n0,1,1", "0\n0,0,1,1", "0,,0,1,1",
        ",0,0,1,1", "0,0,1,1,", "0;0;1,1", "1,000 0 2000 0", "0 0 2 1,000", "0 0 2 3,"}) {
    expect_refused(spiral(), {{input, list_message}});
  }
  expect_refused(spiral(), {{"0,,,1,1", R"(c1: expected an integer, found ",")"}});
}

TEST(Refuses, OtherEncodings) {
  const auto foreign = [](const std::string& name, const std::string& shown) {
    return name + ": expected an integer, found \"" + shown +
           "\" (retype it, or save the input as UTF-8)";
  };
  expect_refused(
      spiral(),
      {{"0\xA0 0 0 0", foreign("r1", R"(0\xA0)")},                // Latin-1 no-break space
       {"0 \x96 0 0", foreign("c1", R"(\x96)")},                  // Windows-1252 en dash
       {"0 0 0 \xA3\xB1", foreign("c2", R"(\xA3\xB1)")},          // EUC-KR full-width 1
       {"0 0 0 \xE0\x80\xB0", foreign("c2", R"(\xE0\x80\xB0)")},  // overlong 0
       {"0 0 0 0\xE2\x80", foreign("c2", R"(0\xE2\x80)")},        // a space, cut short
       {"\xFF 0 0 0 0", foreign("r1", R"(\xFF)")},                // half a mark
       {utf16(U"\uFEFF0 0 0 ", true) + "1", foreign("c2", R"(\xEF\xBF\xBD)")},  // half a unit
       {utf16(U"0 0 0 0\n", true), foreign("r1", R"(0\x00)")},                  // no mark
       {utf16(U"\uFEFF\0"s + U"0\0"s, true), foreign("r1", R"(\x000\x00)")}});  // UTF-32
}

TEST(Refuses, NumbersBeyond64Bits) {
  const std::string expected = ": expected an integer that fits 64 bits, found \"";
  expect_refused(spiral(), {{"0 0 0 9223372036854775808", "c2" + expected + "9223372036854775808"},
                            {"-9223372036854775809 0 0 0", "r1" + expected},
                            {"0 18446744073709551616 0 0", "c1" + expected}});
}

TEST(Refuses, ReversedCornersAndEmptyTiles) {
  expect_refused(spiral(), {{"1 0 0 0", "r2: expected at least 1, found 0\n"},
                            {"0 0 0 -1", "c2: expected at least 0, found -1\n"}});
  expect_refused(diamond(), {{"0 0 0 0 0", "N: expected at least 1, found 0\n"},
                             {"-9223372036854775808 0 0 0 0", "N: expected at least 1"},
                             {"1 5 0 4 0", "R2: expected at least 5, found 4\n"}});
}

TEST(Refuses, MoreThanATrillionCells) {
  const std::string message = "window: expected at most 10^12 cells, found ";
  const std::string ends = "-9223372036854775808 -9223372036854775808 9223372036854775807 ";
  expect_refused(spiral(), {{"0 0 0 1000000000000", message + "1000000000001\n"},
                            {"1 1 4294967296 4294967296", message + "18446744073709551616\n"},
                            {ends + "-9223372036854775808", message + "18446744073709551616\n"},
                            {ends + "9223372036854775807",
                             message + "340282366920938463463374607431768211456\n"}});
  expect_refused(diamond(), {{"1 1 1 1000000 1000001", message + "1000001000000\n"}});
}

TEST(Refuses, WithQuotesThatAreShortAndHarmless) {
  expect_refused(spiral(),
                 {{"\x1B[2J\"\\\x7F", R"(r1: expected an integer, found "\x1B[2J\"\\\x7F")"},
                  {std::string(60'000, '9'), "r1: expected an integer that fits 64 bits"},
                  {utf8(std::u32string(1000, U'\U0010FFFF')) + ",", "input: "}});
}

}  // namespace
