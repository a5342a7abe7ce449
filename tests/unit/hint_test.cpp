// Each hint, and the failures that must not get it.
#include "judge/hint.hpp"

#include <gtest/gtest.h>

#include <string>

#include "support/solvers.hpp"

namespace judge {
namespace {

constexpr Query numbers = spiral::Query{{0, 0, 1, 2}};      // " 1  2 11\n 8  9 10\n"
constexpr Query letters = diamond::Query{2, {0, 0, 1, 2}};  // ".b.\nbab\n"

Hint hint_on(const Query& query, const std::string& output) {
  Outcome outcome;
  outcome.out = output;
  return hint_for(check_outcome(query, outcome));
}

void expect_hint(const Query& query, const std::string& output, const std::string& part) {
  const std::string lines = hint_on(query, output).lines;
  EXPECT_TRUE(contains(lines, part)) << output << lines;
}

TEST(Hint, ExplainsACellOnlyIfItsValueIsWrong) {
  expect_hint(numbers, " 1  2 11\n 8 -9 10\n", "(1, 1) is on ring k = 1");
  expect_hint(letters, ".b.\nbcb\n", "so (1, 1) is at (1, 1) in its tile");
  for (const char* output : {"Window:1 2 11\n8 7 10\n", "1 2 11 8 9 10\n",
                             "[1, 2, 11]\n[8, 9, 10]\n", "1211\n8910\n", "7 7 7\n"}) {
    EXPECT_EQ(hint_on(numbers, output).lines, "") << output;
  }
  EXPECT_EQ(hint_on(letters, "N? .b.\nbcb\n").lines, "");
}

TEST(Hint, FindsTheAnswerAmongOtherText) {
  for (const char* output : {"r1 c1 r2 c2:  1  2 11\n 8  9 10\n", "11\n 1  2 11\n 8  9 10\n",
                             " 1  2 11\nrow 1\n 8  9 10\nNone\n"}) {
    expect_hint(numbers, output, "hint: the right answer is there, with other text");
  }
  EXPECT_EQ(hint_on(letters, "Enter N: .b.\nbab\n").cause, Cause::other_text);
  EXPECT_EQ(hint_on(spiral::Query{{0, 0, 0, 0}}, "11\n").cause, Cause::wrong_value);
  EXPECT_EQ(hint_on(letters, "bab\n.b.\n").cause, Cause::wrong_value);
  EXPECT_NE(hint_on(diamond::Query{1, {0, 0, 1, 0}}, "a\n").cause, Cause::other_text);
}

TEST(Hint, NoOutput) {
  for (const char* output : {"", " \n\n"}) expect_hint(numbers, output, "-DONLINE_JUDGE");
}

TEST(Hint, NamesTheMissingRowOrColumn) {
  expect_hint(numbers, " 1  2 11\n", "hint: it leaves out the last row.");
  expect_hint(numbers, " 1  2\n 8  9\n", "the last column.");
  expect_hint(numbers, "1 2\n", "the last row and last column.");
  expect_hint(letters, "bab\n", "the first row.");
  expect_hint(letters, "b.\nab\n", "the first column.");
}

TEST(Hint, NamesTheWidestCell) {
  expect_hint(numbers, "1 2 11\n8 9 10\n",
              "The widest is 11, at (0, 2), so right-align each to a width of 2.");
  EXPECT_EQ(hint_on(numbers, " 1  2 11\n\n 8  9 10\n").lines, "");
  EXPECT_EQ(hint_on(letters, " .b.\n bab\n").lines, "");
}

TEST(Hint, TooMuchMemory) {
  EXPECT_TRUE(contains(hint_for({letters, {}, Verdict::memory_limit, "", {}}).lines,
                       "hint: the whole tile is too big to hold"));
}

TEST(Hint, TellsWaitingFromWorking) {
  Trial trial{numbers, {}, Verdict::time_limit, "", {}};
  trial.outcome.seconds = 2;
  trial.outcome.processor_seconds = 0.1;
  EXPECT_EQ(hint_for(trial).cause, Cause::waiting);
  trial.outcome.processor_seconds = 1.9;
  EXPECT_EQ(hint_for(trial).lines, "");
}

}  // namespace
}  // namespace judge
