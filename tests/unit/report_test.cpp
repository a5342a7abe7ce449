// The text of a rejection.
#include "judge/report/report.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "support/solvers.hpp"

namespace judge {
namespace {

std::string report_on(const Query& query, const std::string& out, const std::string& err = "") {
  Outcome outcome;
  outcome.out = out;
  outcome.err = err;
  const Solution solution({"./mine"}, {});
  const Trial trial = check_outcome(query, outcome);
  return rejection(solution, trial, "samples/my.in");
}

TEST(Report, CutsALargeAnswerToWhereItDiffers) {
  const Query query = diamond::Query{150, {0, 0, 199, 199}};
  std::string out = answer_to(query);
  out[100 * 201 + 120] = '\x1B';
  std::string err;
  for (int i = 0; i < 100; ++i) err += std::to_string(i) + '\n';
  const Source source{"mine.c", "a();\r\n\tb();\r\n", nullptr, ""};
  const std::string report =
      report_on(query, out, err) + finding_lines(source, {Finding::Kind::fault, 2, "a fault"});
  EXPECT_TRUE(contains(report, "\nexpected, from line 98, from character 91:\n")) << report;
  EXPECT_TRUE(contains(report, "\\x1B")) << report;
  EXPECT_TRUE(contains(report, "\nmine.c:2: a fault\n  b();\n")) << report;
  EXPECT_LT(report.size(), 2000U);
}

TEST(Report, TellsBlanksFromNothing) {
  const Query query = spiral::Query{};
  EXPECT_TRUE(contains(report_on(query, ""), "\nactual: nothing\n"));
  EXPECT_TRUE(contains(report_on(query, "\n\r\n"), "\nactual: only blank lines\n"));
  EXPECT_TRUE(contains(report_on(query, "  "), "\nactual: only blanks\n"));
}

TEST(Report, SaysWhenTheOutputIsTheSameAndWhenBlanksAreMostOfIt) {
  const Query column = diamond::Query{1, {0, 0, 19'999, 0}};
  const std::string answer = answer_to(column);
  const std::string note =
      "\n  (and trailing blanks or blank lines, which are most of the output)\n";
  for (const std::string& harmless : {answer, replaced(answer, "\n", " \r\n") + "\n\n"}) {
    const std::string report = report_on(column, harmless);
    EXPECT_TRUE(contains(report, "\nactual: the same as expected\n") && !contains(report, note))
        << report;
  }
  for (const std::string& padded :
       {answer + std::string(99'999, '\n'), replaced(answer, "\n", "      \n")}) {
    EXPECT_TRUE(contains(report_on(column, padded), "\nactual: the same as expected" + note));
  }
  EXPECT_TRUE(contains(report_on(column, 'a' + std::string(9'999, ' ')), "\nactual:\n  a" + note));
}

TEST(Report, NamesACharacterThatMayPassForAnother) {
  const Query padded = spiral::Query{{0, 1, 0, 2}};      // " 2 11\n"
  const Query letter = diamond::Query{1, {0, 0, 0, 0}};  // "a\n"
  EXPECT_TRUE(contains(report_on(padded, "\u00A02 11\n"), "character U+00A0, which is not ASCII"));
  EXPECT_TRUE(contains(report_on(padded, " 2 11\u200B\n"), "U+200B"));
  EXPECT_TRUE(contains(report_on(letter, "\u0430\n"), "U+0430"));
  EXPECT_TRUE(contains(report_on(letter, "a\n\uFEFF"), "U+FEFF"));
  for (const char* plain : {"입력: a\n", "b\u0430\n", "\xA0\n", "\u009B\n", ""}) {
    EXPECT_FALSE(contains(report_on(letter, plain), "U+")) << plain;
  }
}

TEST(Report, NamesTheCharactersBetweenHanAndHangulButNotTheirs) {
  const Query letter = diamond::Query{1, {0, 0, 0, 0}};
  for (const char* other : {"\u4DFF", "\uA000", "\uA731", "\uABFF", "\uD7A4"}) {
    EXPECT_TRUE(contains(report_on(letter, other), "U+")) << other;
  }
  for (const char* word : {"\u4E00", "\u9FFF", "\uAC00", "\uD7A3"}) {
    EXPECT_FALSE(contains(report_on(letter, word), "U+")) << word;
  }
}

// The lines under each title, for each small change at each place in a large answer.
TEST(Report, NeverShowsTwoExcerptsAlike) {
  for (const Query& query : {Query{spiral::Query{{-9, 1, 9, 2}}},
                             {diamond::Query{1, {0, 0, 19, 0}}},
                             {diamond::Query{1, {0, 0, 0, 129}}}}) {
    const std::string answer = answer_to(query);
    for (std::size_t at = 0; at < answer.size(); ++at) {
      for (const char* change : {"", " ", "  ", "\t", "\r", "\n", "\n\n", "7"}) {
        Trial crashed{query, {}, Verdict::runtime_error, "", {}};
        crashed.outcome.out = std::string(answer).replace(at, 1, change);
        for (const Trial& trial : {crashed, check_outcome(query, crashed.outcome)}) {
          const std::string text = expected_and_actual(trial);
          const std::size_t middle = text.find("\nactual");
          const std::size_t start = text.find('\n');
          ASSERT_NE(text.substr(start, middle + 1 - start),
                    text.substr(text.find('\n', middle + 1)))
              << text;
        }
      }
    }
  }
}

TEST(Report, ClaimsOnlyTheSamplesThatWereCompared) {
  EXPECT_TRUE(starts_with(likeness({"a mistake", 9, 9}), "On every sample it behaves like"));
  EXPECT_TRUE(
      starts_with(likeness({"a mistake", 4, 9}), "On every sample compared (4 of 9) it behaves"));
}

TEST(Report, ShowsWholeCharactersInItsFirstLine) {
  const auto found = [](const Query& query, const std::string& out) {
    const std::string line = lines_of(report_on(query, out))[0];
    return line.substr(line.find("found "));
  };
  const Query letter = diamond::Query{1, {0, 0, 0, 0}};
  const Query number = spiral::Query{{0, 0, 0, 0}};
  EXPECT_EQ(found(letter, "숫자 입력: a\n"), R"(found "숫")");
  EXPECT_EQ(found(letter, "a\n끝\n"), R"(found "끝")");
  EXPECT_EQ(found(letter, "b끝\n"), R"(found "b")");
  EXPECT_EQ(found(letter, "\xBC\xFD\n"), R"(found "\xBC")");
  EXPECT_EQ(found(number, "숫자 입력: 1\n"), R"(found "숫자")");
  EXPECT_EQ(found(number, "r1을입력하세요: 1\n"), R"(found "r1을입력하세요:")");
  EXPECT_EQ(found(number, "가나다라마바사아자차카타파하거너더\n"),
            R"(found "가나다라마바사아자차카타파하"...)");
}

TEST(Report, NamesAPairOnlyIfItIsBeyondTheLimits) {
  const std::string beyond = report_on(spiral::Query{{-3, -3, 3, 3}}, "");
  EXPECT_TRUE(contains(beyond, "\ninput: -3 -3 3 3\nThat is beyond Baekjoon's limits")) << beyond;
  EXPECT_TRUE(contains(beyond, " samples/my.in\nran: ./mine (2 s, 128 MB)\n")) << beyond;
  EXPECT_FALSE(contains(report_on(spiral::Query{{-3, -3, 3, 1}}, ""), "my.in"));
}

TEST(Report, NamesTheLimitThatACompilerWentOver) {
  Outcome compiler;
  compiler.excess = Excess::time;
  EXPECT_EQ(compiler_failure(compiler), "the compiler went over its time limit of 60 s");
  compiler.excess = Excess::memory;
  EXPECT_EQ(compiler_failure(compiler), "the compiler went over its memory limit of 2048 MB");
}

TEST(Report, ShowsBothEndsOfStderrAndFoldsRepeats) {
  std::string overflow = "java.lang.StackOverflowError\r\n\r\n";
  for (int i = 0; i < 1000; ++i) overflow += "\tat Main.f\r\n";
  EXPECT_EQ(ends_of_messages(overflow, 2, 1),
            "  java.lang.StackOverflowError\n    at Main.f (repeated)\n");
  EXPECT_EQ(ends_of_messages("1\n2\n3\n4\n", 2, 1), "  1\n  2\n  3\n  4\n");
  EXPECT_EQ(ends_of_messages("1\n2\n3\n4\n5\n", 2, 1), "  1\n  2\n  (more lines)\n  5\n");
}

TEST(Report, KeepsTheLearnersInnermostFrameOfALongTrace) {
  const auto middle_of = [](const std::string& frame) {
    std::string trace;
    for (int i = 1; i <= 30; ++i) {
      const std::string file = i == 12 || i == 18 ? "mine" : "library";
      trace += replaced(frame, "PLACE", file + ':' + std::to_string(i)) + '\n';
    }
    const std::vector<std::string> lines = lines_of(ends_of_messages(trace, 6, 4, "mine"));
    EXPECT_EQ(lines.size(), 11U);
    return joined(words_of(lines.at(6) + lines.at(7) + lines.at(8)));
  };
  EXPECT_EQ(middle_of("\tat PLACE"), "(more lines) at mine:12 (more lines)");
  EXPECT_EQ(middle_of("    at PLACE"), "(more lines) at mine:12 (more lines)");
  EXPECT_EQ(middle_of("  File \"PLACE"), "(more lines) File \"mine:18 (more lines)");
}

TEST(Report, SplitsNoCharacter) {
  for (std::size_t shift = 0; shift < 4; ++shift) {
    std::string line(shift, 'x');
    for (int i = 0; i < 100; ++i) line += "한\U0001F600";
    line.append(shift, 'x');
    const std::string text = message_line(line) + excerpt("", line, {0, 100});
    EXPECT_TRUE(contains(text, " ... ") && contains(text, "한")) << text;
    EXPECT_FALSE(contains(text, "\\x")) << text;
  }
}

TEST(Report, EscapesControlsAndInvalidBytes) {
  EXPECT_EQ(printable("\"한\u00A9\\\""), "\"한\u00A9\\\"");
  EXPECT_EQ(printable("\x1B[2J\x7F\u009B"), R"(\x1B[2J\x7F\xC2\x9B)");
  EXPECT_EQ(printable("\xC7\xD1 \x9B \xC0\xAF \xED\xA0\x80 \xED\x95"),
            R"(\xC7\xD1 \x9B \xC0\xAF \xED\xA0\x80 \xED\x95)");
}

}  // namespace
}  // namespace judge
