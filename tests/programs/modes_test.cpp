// --check, --validate, --generate and --explain, through the real executables.
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judge/process/scratch.hpp"
#include "support/saved_answers.hpp"
#include "support/solvers.hpp"

namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

// Each output with the start of its message.
void expect_verdicts(const Program& program, const std::string& input, int exit_code,
                     const Cases& cases) {
  Scratch scratch;
  for (const auto& [output, message] : cases) {
    const Outcome outcome =
        program({"--check", scratch.write("in", input), scratch.write("out", output)});
    EXPECT_TRUE(says(program, outcome, exit_code, message))
        << testing::PrintToString(output.substr(0, 80));
  }
}

constexpr const char* spiral_input = "0 1 1 2\n";     // " 2 11\n 9 10\n"
constexpr const char* diamond_input = "2 0 0 1 2\n";  // ".b.\nbab\n"

TEST(Check, AcceptsAndForgives) {
  for (const std::string& output : std::vector<std::string>{
           " 2 11\n 9 10\n", " 2 11 \t\n 9 10 \n", " 2 11\r\n 9 10\r\n", " 2 11\n 9 10",
           " 2 11\n 9 10\n\n \r\n ", " 2 11" + std::string(100'000, ' ') + "\n 9 10\n"}) {
    expect_verdicts(spiral(), spiral_input, 0, {{output, "accepted\n"}});
  }
  expect_verdicts(diamond(), diamond_input, 0, {{".b. \r\nbab", "accepted\n"}});
}

TEST(Check, JudgesAnAnswerHoweverItWasSaved) {
  const auto expect_saved = [](const Program& program, const char* input, const std::string& answer,
                               int exit_code, const std::string& message) {
    for (const std::string& bytes : saved_forms(answer)) {
      expect_verdicts(program, input, exit_code, {{bytes, message}});
    }
  };
  expect_saved(spiral(), spiral_input, " 2 11\n 9 10\n", 0, "accepted");
  expect_saved(spiral(), spiral_input, " 2 11\n 9 12\n", 1, "wrong answer: cell (1, 2)");
  expect_saved(spiral(), spiral_input, " 2 11\n9 10\n", 2,
               "presentation error: before cell (1, 1)");
  expect_saved(spiral(), spiral_input, " 2 11\n\n 9 10\n", 2, "presentation error");
  expect_saved(diamond(), diamond_input, ".b.\nbab\n", 0, "accepted");
}

TEST(Check, ForgivesNoLookAlikes) {
  const std::u32string full_width = U"\uFEFF \uFF12 11\n 9 10\n";
  expect_verdicts(spiral(), spiral_input, 1,
                  {{utf8(full_width), "wrong answer: cell (0, 1)"},
                   {utf16(full_width, true), "wrong answer: cell (0, 1)"},
                   {" 2 11\n\uFEFF 9 10\n", "wrong answer: cell (1, 1)"}});
}

TEST(Check, MarksAWrongNumberThatItCutsShort) {
  const std::string digits(44, '7');
  const std::string message = R"(wrong answer: cell (0, 0): expected "1", found ")" + digits + '"';
  expect_verdicts(spiral(), "0 0 0 0", 1,
                  {{digits, message + "\n"}, {digits + '7', message + "...\n"}});
}

TEST(Check, StopsAfter16MiBOfBlanks) {
  const std::string blanks(16 << 20, '\n');
  expect_verdicts(spiral(), "0 0 0 0", 0, {{"1" + blanks, "accepted"}});
  expect_verdicts(spiral(), "0 0 0 0", 2,
                  {{"1 " + blanks,
                    "presentation error: after row 0: expected the end of the output, "
                    "found over 16 MiB of blanks"}});
}

TEST(Check, TakesEitherFileFromStdin) {
  Scratch scratch;
  const std::string in = scratch.write("in", "0 0 0 0");
  EXPECT_TRUE(says(spiral(), spiral()({"--check", in, "-"}, "1\n"), 0, "accepted"));
  EXPECT_TRUE(says(spiral(), spiral()({"--check", "-", scratch.write("out", "2")}, "0 1 0 1"), 0,
                   "accepted"));
  EXPECT_TRUE(says(spiral(), spiral()({"--check", "-", "-"}, "0 0 0 0\n1\n"), 3, "cannot judge"));
}

TEST(Check, WritesTheVerdictToTheReportFile) {
  Scratch scratch;
  const std::string in = scratch.write("in", "0 0 0 0");
  const std::string report = scratch.folder() + "/report";
  EXPECT_TRUE(says(spiral(), spiral()({"--check", in, "-", "unread", report}, "1"), 0, "accepted"));
  EXPECT_EQ(read_file(report), "accepted\n");
  EXPECT_EQ(spiral()({"--check", in, "-", "unread", report}, "2").exit_code, 1);
  EXPECT_EQ(read_file(report), "wrong answer: cell (0, 0): expected \"1\", found \"2\"\n");
  EXPECT_EQ(spiral()({"--check", in, "missing", "unread", report}).exit_code, 3);
  EXPECT_TRUE(contains(read_file(report), "cannot judge: OUTPUT \"missing\": cannot open: "));
  EXPECT_TRUE(says(spiral(), spiral()({"--check", in, "-", "unread", scratch.folder()}, "1"), 3,
                   "cannot judge: REPORT \""));
}

TEST(Check, ReplacesAnEmptyReportOrAnEarlierVerdict) {
  Scratch scratch;
  const std::string in = scratch.write("in", "0 0 0 0");
  for (const std::string& earlier : std::vector<std::string>{
           "", "accepted\n", "wrong answer: a reason\n", "presentation error: a reason\n",
           "cannot judge: " + std::string(100'000, 'x') + '\n'}) {
    const std::string report = scratch.write("report", earlier);
    EXPECT_TRUE(says(spiral(), spiral()({"--check", in, "-", "-", report}, "1"), 0, "accepted"));
    EXPECT_EQ(read_file(report), "accepted\n");
  }
}

// As in `--check official-*`, where the fourth file is an answer.
TEST(Check, LeavesAnyOtherFileInTheReportsPlaceUntouched) {
  Scratch scratch;
  const std::string in = scratch.write("in", "0 0 0 0");
  for (const std::string& data : std::vector<std::string>{
           "18  5  4  3\n", "1", "\n", std::string(1, '\0'), "accepted by 3 of us\n",
           "accepted\nand my notes\n", "wrong answer: a\nwrong answer: b\n", "wrong answer: why",
           "not a wrong answer: a\n", "ok 1 number(s)\n"}) {
    const std::string file = scratch.write("mine", data);
    for (const std::string& output : {scratch.write("out", "1"), std::string("missing")}) {
      const Outcome outcome = spiral()({"--check", in, output, in, file});
      EXPECT_TRUE(says(spiral(), outcome, 3, "cannot judge: REPORT \""));
      EXPECT_TRUE(verdict(contains(outcome.err, "mine\": not overwritten: "), outcome));
      EXPECT_EQ(read_file(file), data);
    }
  }
}

TEST(Check, TakesNoStdinForAReportNamedByADash) {
  Scratch scratch;
  const std::string file = scratch.write("-", "mine\n");
  const Command check{paths::spiral_print,       "--check", scratch.write("in", "0 0 0 0"),
                      scratch.write("out", "1"), "-",       "-"};
  EXPECT_EQ(run(check, "accepted\n", {}, {scratch.folder(), {}}).exit_code, 3);
  EXPECT_EQ(read_file(file), "mine\n");
}

TEST(Check, NamesAFileWholeAndReadably) {
  std::vector<std::pair<std::string, std::string>> names{
      {std::string(200, 'x') + "/end", std::string(200, 'x') + "/end"},
      {"a\x1B\nb", R"(a\x1B\nb)"}};
#ifndef _WIN32  // where arguments are in the code page
  names.emplace_back("백준/출력.txt", "백준/출력.txt");
  names.emplace_back("\u009B\u00A9", "\\xC2\\x9B\u00A9");
#endif
  for (const auto& [path, shown] : names) {
    const Outcome as_input = spiral()({"--check", path, "-"});
    EXPECT_TRUE(verdict(contains(as_input.err, "INPUT \"" + shown + "\": cannot open"), as_input));
    const Outcome as_output = spiral()({"--check", "-", path}, "0 0 0 0");
    EXPECT_TRUE(verdict(contains(as_output.err, "OUTPUT \"" + shown + '"'), as_output));
  }
}

TEST(Check, NamesTheFirstWrongCell) {
  expect_verdicts(spiral(), spiral_input, 1,
                  {{" 2 11\n 8 12\n", R"(wrong answer: cell (1, 1): expected "9", found "8")"},
                   {"02 11\n09 10\n", R"(wrong answer: cell (0, 1): expected "2", found "02")"},
                   {" 211\n 910\n", R"(wrong answer: cell (0, 1): expected "2", found "211")"},
                   {std::string(100'000, '\0'), "wrong answer: cell (0, 1)"}});
  expect_verdicts(diamond(), diamond_input, 1,
                  {{".b.\nbAb\n", R"(wrong answer: cell (1, 1): expected "a", found "A")"}});
}

TEST(Check, SaysWhatStandsInPlaceOfACell) {
  const std::string wrong = "wrong answer: cell ";
  expect_verdicts(diamond(), diamond_input, 1,
                  {{" b\nbab\n", wrong + R"((0, 0): expected ".", found a blank, then "b")"},
                   {".b.\nb b\n", wrong + R"((1, 1): expected "a", found a blank, then "b")"}});
  expect_verdicts(
      spiral(), "-2 0 0 0", 1,
      {{"\n\n 1\n", wrong + R"((-2, 0): expected "15", found an empty line, then "1")"},
       {"15\n\n 1\n", wrong + R"((-1, 0): expected "4", found an empty line, then "1")"},
       {"15\n 5\n 1\n", wrong + R"((-1, 0): expected "4", found "5")"},
       {"15\n\n\n", wrong + R"((-1, 0): expected "4", found the end of the output)"}});
  expect_verdicts(spiral(), "0 1 0 3", 1,
                  {{" 2    28\n", wrong + R"((0, 2): expected "11", found a blank, then "28")"},
                   {" 2  7 28\n", wrong + R"((0, 2): expected "11", found "7")"}});
}

TEST(Check, FindsMissingAndExtraCells) {
  const std::string wrong = "wrong answer: ";
  expect_verdicts(
      spiral(), spiral_input, 1,
      {{"", wrong + R"(cell (0, 1): expected "2", found the end of the output)"},
       {" 2 11\n", wrong + R"(cell (1, 1): expected "9", found the end of the output)"},
       {" 2\n11\n 9 10\n", wrong + R"(cell (0, 2): expected "11", found the end of the row)"},
       {" 2 11  9 10\n", wrong + R"(after cell (0, 2): expected the end of the row, found "9")"},
       {" 2 11\n 9 10 27", wrong + R"(after cell (1, 2): expected the end of the row, found "27")"},
       {" 2 11\n 9 10\n\n24",
        wrong + R"(after row 1: expected the end of the output, found "24")"}});
  expect_verdicts(
      diamond(), diamond_input, 1,
      {{".b\nbab\n", wrong + "cell (0, 2)"}, {".b..\nbab\n", wrong + "after cell (0, 2)"}});
}

TEST(Check, TellsSpacingFromWrongCells) {
  const std::string before = "presentation error: before cell ";
  expect_verdicts(spiral(), spiral_input, 2,
                  {{"2 11\n9 10\n", before + R"((0, 1): expected " ", found "")"},
                   {" 2 11\n  9 10\n", before + R"((1, 1): expected " ", found "  ")"},
                   {" 2\t11\n 9 10\n", before + R"((0, 2): expected " ", found "\t")"},
                   {" 2\r11\n 9 10\n", before + R"((0, 2): expected " ", found "\r")"},
                   {" 2 \r11\n 9 10\n", before + R"((0, 2): expected " ", found " \r")"},
                   {" 2 11\n\n 9 10\n", before + R"((1, 1): expected " ", found an empty line)"},
                   {"\n 2 11\n 9 10\n", before + "(0, 1)"},
                   {std::string(100'000, ' ') + "2 11\n 9 10\n", before + "(0, 1)"}});
  expect_verdicts(diamond(), diamond_input, 2,
                  {{". b .\nb a b\n", before + "(0, 1)"},
                   {".b\r.\nbab\n", before + "(0, 2)"},
                   {".b.\n bab\n", before + "(1, 0)"}});
  expect_verdicts(spiral(), spiral_input, 1,
                  {{"2 11\n9 11\n", "wrong answer: cell (1, 2)"},
                   {"2 11\n9 10\n1\n", "wrong answer: after row 1"}});
}

TEST(Check, ReachesTheEndOfThePlane) {
  const std::string input =
      "-9223372036854775808 -9223372036854775808 "
      "-9223372036854775808 -9223372036854775808";
  expect_verdicts(spiral(), input, 0, {{"340282366920938463463374607431768211457", "accepted"}});
  expect_verdicts(spiral(), input, 1, {{"3402823669209384634633746074317682114570", "wrong"}});
}

TEST(Check, IgnoresTheAnswerFile) {
  Scratch scratch;
  const Outcome outcome = spiral()({"--check", scratch.write("in", "0 0 0 0"),
                                    scratch.write("out", "2\n"), scratch.write("answer", "2\n")});
  EXPECT_TRUE(says(spiral(), outcome, 1, "wrong answer"));
}

TEST(Check, CannotJudgeWithoutGoodFilesAndUsage) {
  EXPECT_TRUE(says(spiral(), spiral()({"--check", "-", "unread"}, "1 0 0 0"), 3,
                   "cannot judge: INPUT \"-\": r2: expected at least"));
  Scratch scratch;
  const std::string in = scratch.write("in", "0 0 0 0");
  const std::string missing = scratch.folder() + "/missing";
  for (const Command& arguments : std::vector<Command>{{"--check"},
                                                       {"--check", in},
                                                       {"--check", in, in, in, in, "-appes"},
                                                       {"--check", missing, in},
                                                       {"--check", in, missing},
                                                       {"--check", in, scratch.folder()}}) {
    EXPECT_TRUE(says(spiral(), spiral()(arguments), 3, "cannot judge: "));
  }
}

void expect_valid(const Program& program, const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    EXPECT_TRUE(prints(program({"--validate"}, input), "")) << input;
  }
}

void expect_invalid(const Program& program, const Cases& cases) {
  for (const auto& [input, message] : cases) {
    EXPECT_TRUE(says(program, program({"--validate"}, input), 2, message)) << input;
  }
}

TEST(Validate, KnowsTheSpiralsLimits) {
  expect_valid(spiral(), {"-5000 -5000 -4951 -4996\n", "5000 5000 5000 5000\n"});
  expect_invalid(spiral(),
                 {{"-5001 0 -5001 0\n", "r1: expected -5000 to 5000 on Baekjoon, found -5001"},
                  {"0 5001 0 5001\n", "c1: expected -5000 to 5000"},
                  {"5000 0 5001 0\n", "r2: expected 5000 to 5000"},
                  {"0 0 50 0\n", "r2: expected 0 to 49"},
                  {"0 0 0 5\n", "c2: expected 0 to 4"},
                  {"0 0 0 -1\n", "c2: expected at least 0"}});
}

TEST(Validate, KnowsTheDiamondsLimits) {
  expect_valid(diamond(), {"1 0 0 0 20000\n", "1 0 0 20000 0\n", "20000 0 0 199 199\n",
                           "7 20000 20000 20000 20000\n", "1 0 1 1 20000\n"});
  expect_invalid(diamond(), {{"0 0 0 0 0\n", "N: expected at least 1"},
                             {"20001 0 0 0 0\n", "N: expected 1 to 20000"},
                             {"1 -1 0 0 0\n", "R1: expected 0 to 20000"},
                             {"1 1 0 20001 0\n", "R2: expected 1 to 20000"},
                             {"1 0 0 199 200\n", "C2: expected 0 to 199"},
                             {"1 0 0 1 20000\n", "C2: expected 0 to 19999"}});
}

TEST(Validate, WantsTheExactFormat) {
  for (const char* input : {"0 0 0 1", "0 0 0 1\r\n", "0 0 0 1\n\n", "0 0 0 1 \n", " 0 0 0 1\n",
                            "0  0 0 1\n", "0\t0 0 1\n", "0 0\n0 1\n", "0,0,0,1\n", "0 0 0 +1\n",
                            "-0 0 0 1\n", "0 0 0 01\n", "\uFEFF0 0 0 1\n", "0 0 0 1\n\x1A"}) {
    expect_invalid(spiral(), {{input, R"(input: expected exactly "0 0 0 1\n", found ")"}});
  }
  expect_invalid(spiral(), {{"", "r1: expected an integer"}});
}

TEST(Validate, TakesAFile) {
  Scratch scratch;
  const std::string valid = scratch.write("valid", "0 0 0 0\n");
  EXPECT_TRUE(prints(spiral()({"--validate", valid}), ""));
  EXPECT_TRUE(prints(spiral()({"--validate", "-"}, "0 0 0 0\n"), ""));
  EXPECT_TRUE(
      says(spiral(), spiral()({"--validate", scratch.write("bad", "0 0 0 9\n")}), 2, "INPUT \""));
  EXPECT_TRUE(
      says(spiral(), spiral()({"--validate", "missing"}), 1, "INPUT \"missing\": cannot open"));
  EXPECT_TRUE(says(spiral(), spiral()({"--validate", valid, valid}), 2, "--validate: "));
}

TEST(Generate, RepeatsWithASeedAndVariesWithout) {
  for (const Program& program : {diamond(), spiral()}) {
    const std::string seeded = program({"--generate", "7"}).out;
    EXPECT_TRUE(prints(program({"--generate", "7"}), seeded));
    expect_valid(program, {seeded, program({"--generate", "-9223372036854775808"}).out});
    std::set<std::string> fresh;
    for (int i = 0; i < 10; ++i) fresh.insert(program({"--generate"}).out);
    EXPECT_GT(fresh.size(), 1U);
  }
}

TEST(Generate, RefusesABadSeed) {
  EXPECT_TRUE(says(spiral(), spiral()({"--generate", "x"}), 2, "SEED: expected an integer"));
  EXPECT_TRUE(
      says(spiral(), spiral()({"--generate", "1", "2"}), 2, "SEED: expected nothing after"));
}

TEST(Explain, ShowsTheStepsToASpiralCell) {
  EXPECT_TRUE(prints(spiral()({"--explain", "-2", "3"}),
                     "(-2, 3) is on ring k = 3, on its right side.\n"
                     "That side ends in the corner (-3, 3) = (2k - 1)^2 + 2k = 31.\n"
                     "The cell is 1 step back from it, so it holds 30.\n"));
  for (const auto& [cell, part] :
       Cases{{"-2 1", "top side.\nThat side ends in the corner (-2, -2) = (2k - 1)^2 + 4k = 17."},
             {"0 -2", "left side.\nThat side ends in the corner (2, -2) = (2k - 1)^2 + 6k = 21."},
             {"2 -1",
              "(2, 2) = (2k - 1)^2 + 8k = 25.\nThe cell is 3 steps back from it, so it holds 22."},
             {"0 0", "corner (0, 0) = (2k - 1)^2 + 8k = 1."},
             {"0 -9223372036854775808", "corner (9223372036854775808, -9223372036854775808)"}}) {
    const Outcome outcome = spiral()({"--explain", cell});
    EXPECT_TRUE(verdict(contains(outcome.out, part), outcome));
  }
}

TEST(Explain, ShowsTheStepsToADiamondCell) {
  EXPECT_TRUE(prints(diamond()({"--explain", "30", "-30", "60"}),
                     "Tiles have side 2N - 1 = 59, so (-30, 60) is at (29, 1) in its tile.\n"
                     "Its distance from the centre (29, 29) is 0 + 28 = 28.\n"
                     "That is below N, and mod 26 it is 2, so the cell is 'c'.\n"));
  EXPECT_TRUE(contains(diamond()({"--explain", "2", "0", "0"}).out,
                       "1 + 1 = 2.\nThat is not below N, so the cell is '.'.\n"));
}

TEST(Explain, RefusesABadCell) {
  EXPECT_TRUE(says(spiral(), spiral()({"--explain", "1"}), 2, "COL: expected an integer"));
  EXPECT_TRUE(
      says(diamond(), diamond()({"--explain", "0", "0", "0"}), 2, "N: expected at least 1"));
}

}  // namespace
