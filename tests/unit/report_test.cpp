// The text of a rejection.
#include "judge/report.hpp"

#include <gtest/gtest.h>

#include <string>

#include "support/solvers.hpp"

namespace judge {
namespace {

std::string report_on(const Query& query, const std::string& out, const std::string& err = "") {
  Outcome outcome;
  outcome.out = out;
  outcome.err = err;
  return rejection(Solution({"./mine"}, {}), check_outcome(query, outcome), "samples/my.in");
}

TEST(Report, CutsALargeAnswerToWhereItDiffersAndFits40Lines) {
  const Query query = diamond::Query{150, {0, 0, 199, 200}};  // just beyond the limits
  std::string out = answer_to(query);
  out[100 * 202 + 120] = '\x1B';
  std::string err;
  for (int i = 0; i < 100; ++i) err += std::to_string(i) + '\n';
  const std::string report = report_on(query, out, err) + likeness("a mistake");
  EXPECT_TRUE(contains(report, "\nexpected, from line 98, from character 91:\n")) << report;
  EXPECT_TRUE(contains(report, "\\x1B")) << report;
  EXPECT_LE(lines_of(report).size(), 40U);
  EXPECT_LT(report.size(), 2000U);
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
