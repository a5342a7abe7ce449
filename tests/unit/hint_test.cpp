// Each hint, and the failures that must not get it.
#include "judge/report/hint.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "judge/cases/samples.hpp"
#include "support/solvers.hpp"

namespace judge {
namespace {

constexpr Query numbers = spiral::Query{{0, 0, 1, 2}};      // " 1  2 11\n 8  9 10\n"
constexpr Query letters = diamond::Query{2, {0, 0, 1, 2}};  // ".b.\nbab\n"

std::string hint_for(const Evidence& evidence) {
  return hint_on(symptom_of(evidence.trial), evidence);
}

Trial printing(const Query& query, const std::string& output) {
  Outcome outcome;
  outcome.out = output;
  return check_outcome(query, outcome);
}

std::string hint_for(const Query& query, const std::string& output) {
  return hint_for({nullptr, printing(query, output)});
}

void expect_hint(const Query& query, const std::string& output, const std::string& part) {
  const std::string lines = hint_for(query, output);
  EXPECT_TRUE(contains(lines, part)) << output << lines;
}

TEST(Hint, ExplainsACellOnlyIfItsValueIsWrong) {
  expect_hint(numbers, " 1  2 11\n 8 -9 10\n", "(1, 1) is on ring k = 1");
  expect_hint(letters, ".b.\nbcb\n", "so (1, 1) is at (1, 1) in its tile");
  for (const char* output : {"Window:1 2 11\n8 7 10\n", "1 2 11 8 9 10\n",
                             "[1, 2, 11]\n[8, 9, 10]\n", "1211\n8910\n", "7 7 7\n"}) {
    EXPECT_EQ(hint_for(numbers, output), "") << output;
  }
  EXPECT_EQ(hint_for(letters, "N? .b.\nbcb\n"), "");
}

TEST(Hint, FindsTheAnswerAmongOtherText) {
  for (const char* output : {"r1 c1 r2 c2:  1  2 11\n 8  9 10\n", "11\n 1  2 11\n 8  9 10\n",
                             " 1  2 11\nrow 1\n 8  9 10\nNone\n"}) {
    expect_hint(numbers, output, "hint: the right answer is there, with other text");
  }
  EXPECT_EQ(symptom_of(printing(letters, "Enter N: .b.\nbab\n")), Symptom::other_text);
  EXPECT_EQ(symptom_of(printing(spiral::Query{{0, 0, 0, 0}}, "11\n")), Symptom::wrong_value);
  EXPECT_EQ(symptom_of(printing(letters, "bab\n.b.\n")), Symptom::wrong_value);
  EXPECT_NE(symptom_of(printing(diamond::Query{1, {0, 0, 1, 0}}, "a\n")), Symptom::other_text);
}

TEST(Hint, OnNoOutputAsksForAPrintAndThenForFlushing) {
  expect_hint(numbers, "", "it printed nothing. Check that it reaches a print. If it does, flush");
  const Source file{};
  EXPECT_FALSE(contains(hint_for({&file, printing(numbers, "")}), "ONLINE_JUDGE"));
  EXPECT_TRUE(contains(hint_for({nullptr, printing(numbers, "")}), "-DONLINE_JUDGE"));
}

TEST(Hint, TellsBlankLinesFromNothingAndFromPadding) {
  const std::string hint = "hint: it printed only blank lines. Look at the loops' bounds.\n";
  EXPECT_EQ(hint_for(numbers, " \r\n\n"), hint);
  EXPECT_EQ(hint_for(numbers, "   "), "");
  Trial endless = printing(numbers, "\n\n");
  endless.verdict = Verdict::output_limit;
  EXPECT_EQ(hint_for({nullptr, endless}), hint);
  endless.outcome.out = "   ";
  EXPECT_EQ(hint_for({nullptr, endless}), "");
}

// On `size` bytes of stdout that repeat `unit`.
std::string on_a_flood(const std::string& unit, std::size_t size = Outcome::max_out + 1) {
  Trial trial{numbers, {}, Verdict::output_limit, "", {}};
  std::string& out = trial.outcome.out = unit;
  while (out.size() < size) out += out;
  out.resize(size);
  return hint_for({nullptr, trial});
}

TEST(Hint, OnAFloodIsLeftOutForPaddingAndForAFile) {
  EXPECT_TRUE(contains(on_a_flood("         1\r\n"), "a loop or recursion that never ends"));
  constexpr std::size_t narrowest_wild_width = Outcome::max_out / 40'000;
  for (const char blank : {' ', '\t', '\n'}) {
    EXPECT_EQ(on_a_flood('a' + std::string(narrowest_wild_width, blank)), "");
  }
  EXPECT_EQ(on_a_flood("1\n", /*size=*/1000), "");
}

TEST(Hint, TakesUnderOneVisibleByteInAHundredForPadding) {
  const auto ending_in_visible = [](std::size_t visible) {
    return std::string(1000 - visible, ' ') + std::string(visible, '1');
  };
  EXPECT_TRUE(is_nearly_all_blanks(ending_in_visible(9)));
  EXPECT_FALSE(is_nearly_all_blanks(ending_in_visible(10)));
}

TEST(Hint, NamesTheMissingRowOrColumn) {
  expect_hint(numbers, " 1  2 11\n", "hint: it leaves out the last row.");
  expect_hint(numbers, " 1  2\n 8  9\n", "the last column.");
  expect_hint(numbers, "1 2\n", "the last row and last column.");
  expect_hint(letters, "bab\n", "the first row.");
  expect_hint(letters, "b.\nab\n", "the first column.");
}

TEST(Hint, NamesNoEdgeIfAnotherWouldExplainItToo) {
  EXPECT_EQ(hint_for(diamond::Query{1, {0, 0, 1, 0}}, "a\n"), "");
  EXPECT_EQ(hint_for(diamond::Query{1, {0, 0, 0, 1}}, "a\n"), "");
}

TEST(Hint, NamesTheWidestCell) {
  expect_hint(numbers, "1 2 11\n8 9 10\n",
              "The widest is 11, at (0, 2), so right-align each to a width of 2, with one space "
              "between them, and print no other space.");
  EXPECT_EQ(hint_for(numbers, " 1  2 11\n\n 8  9 10\n"), "");
  EXPECT_EQ(hint_for(letters, " .b.\n bab\n"), "");
}

TEST(Hint, GivesTheWholeRuleForAnyBadSpacing) {
  const Query digits = spiral::Query{{0, -1, 0, 1}};  // "6 1 2\n"
  for (const char* output : {"6  1  2\n", "6 1  2\n", "6\t1\t2\n", " 6 1 2\n", " 6  1  2\n"}) {
    expect_hint(digits, output, "a width of 1, with one space between them, and print no other");
  }
  for (const char* output : {" 1   2  11\n 8   9  10\n", "1  2  11\n8  9  10\n"}) {
    expect_hint(numbers, output, "a width of 2, with one space between");
  }
}

TEST(Hint, BlamesTheExitCodeOnlyIfAllElseIsRight) {
  const auto hint_after = [](int exit_code, const std::string& out, const std::string& err) {
    Trial trial{letters, {}, Verdict::runtime_error, "", {}};
    trial.outcome.exit_code = exit_code;
    trial.outcome.out = out;
    trial.outcome.err = err;
    return hint_for({nullptr, trial});
  };
  EXPECT_TRUE(contains(hint_after(1, ".b.\nbab\n", ""), "the output is right"));
  EXPECT_EQ(hint_after(1, ".b.\n", ""), "");
  EXPECT_EQ(hint_after(1, ".b.\nbab\n", "IndexError"), "");
  EXPECT_EQ(hint_after(-1, ".b.\nbab\n", ""), "");
}

TEST(Hint, TooMuchMemoryIsTrueOfAFixedArrayToo) {
  const Query one_cell = diamond::Query{1, {0, 0, 0, 0}};
  const std::string lines = hint_for({nullptr, {one_cell, {}, Verdict::memory_limit, "", {}}});
  EXPECT_TRUE(contains(lines, "hint: look for a large array, or a loop or recursion")) << lines;
  EXPECT_TRUE(contains(lines, "no need to hold the tile")) << lines;
}

std::string on_a_timeout(const Query& query, const std::vector<Query>& passed,
                         double processor = 1.9) {
  Trial trial{query, {}, Verdict::time_limit, "", {}};
  trial.outcome.seconds = 2;
  trial.outcome.processor_seconds = processor;
  Evidence evidence{nullptr, trial};
  for (const Query& earlier : passed) evidence.passed.add({earlier, {}, {}, "", {}});
  return hint_for(evidence);
}

TEST(Hint, TellsWaitingFromWorking) {
  EXPECT_TRUE(contains(on_a_timeout(numbers, {}, 0.1), "it was waiting"));
  EXPECT_FALSE(contains(on_a_timeout(numbers, {}, 1.9), "it was waiting"));
}

TEST(Hint, TellsAnEndlessLoopFromALongWalk) {
  for (const auto problem : {Problem::spiral, Problem::diamond}) {
    const Query first = read_samples(problem, std::filesystem::u8path(paths::source))[0].query;
    EXPECT_TRUE(contains(on_a_timeout(first, {}), "a loop that never ends"));
  }
  const Query wraps_twice = diamond::Query{54, {53, 0, 53, 4}};
  EXPECT_TRUE(contains(on_a_timeout(wraps_twice, {letters}), "a loop that never ends"));
  const Query far = spiral::Query{{4951, 4996, 5000, 5000}};
  EXPECT_TRUE(contains(on_a_timeout(far, {numbers}), "each cell by a formula"));
  EXPECT_EQ(on_a_timeout(far, {}), "");
  const Query large_tile = diamond::Query{20'000, {0, 0, 1, 2}};
  EXPECT_TRUE(contains(on_a_timeout(large_tile, {letters}), "fills the tile"));

  // Printing many cells slowly is another mistake.
  const Query many_cells = diamond::Query{2, {1000, 0, 1199, 199}};
  EXPECT_EQ(on_a_timeout(many_cells, {letters}), "");
  EXPECT_NE(on_a_timeout(many_cells, {diamond::Query{2, {0, 0, 199, 199}}}), "");
}

}  // namespace
}  // namespace judge
