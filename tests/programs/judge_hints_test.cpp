// Hints that need a real program, or more than one run of it. unit/hint_test.cpp has the others.
#include <gtest/gtest.h>

#include <string>

#include "support/source_files.hpp"

namespace {

testing::AssertionResult names_a_neighbour(const Outcome& outcome, const std::string& name) {
  return shows(outcome, "\nhint: " + name + " is there, but a submission is one file.");
}

// On a busy machine, that hint is the true one.
testing::AssertionResult hints_unless_busy(const Outcome& outcome, const std::string& part) {
  return shows(outcome, "the machine is busy") ? rejects(outcome, "time limit")
                                               : shows(outcome, part);
}

TEST_F(SourceC, IsToldThatItIgnoresStdin) {
  const char* const from_a_file = R"(r1 = c1 = r2 = c2 = 0; freopen("input.txt", "r", stdin);)";
  const Outcome outcome = judge_file("mine.c", right(from_a_file));
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, "its output does not depend on stdin"));
  EXPECT_FALSE(shows(outcome, "ring k"));
}

TEST_F(SourceC, IsToldToReturn0) {
  const std::string code = replaced(right(), "'\\n');\n", "'\\n');\nreturn 1;");
  EXPECT_TRUE(shows(judge_file("mine.c", code), "\nhint: the output is right, but the exit code"));
}

TEST_F(SourceCpp, IsToldThatASubmissionIsOneFile) {
  folder.write("work/my cell.h", "");
  const Outcome outcome = judge_once("work/mine.cpp", "#include \"my cell.h\"" + right());
  EXPECT_TRUE(names_a_neighbour(outcome, "my cell.h"));
  EXPECT_FALSE(shows(judge_once("mine.cpp", "#include \"my cell.h\"" + right()), "hint: "));
}

TEST_F(SourceJava, IsToldThatASubmissionIsOneFile) {
  folder.write("Util.java", "");
  folder.write("out/notes.txt", "");
  EXPECT_TRUE(names_a_neighbour(judge_once("mine.java", right("Util.read();")), "Util"));
  EXPECT_FALSE(shows(judge_once("mine.java", right("out.println();")), "hint: "));
}

TEST_F(SourceJava, IsToldToFlushAndNotOfAMacro) {
  const std::string writer =
      "new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out))";
  const Outcome outcome =
      judge_once("mine.java", replaced(right(), "System.out.print", writer + ".append"));
  EXPECT_TRUE(shows(outcome, "flush the output"));
  EXPECT_FALSE(shows(outcome, "need -DONLINE_JUDGE"));
}

TEST_F(SourcePython, IsToldThatASubmissionIsOneFile) {
  folder.write("util.py", "");
  folder.write("lib/cells.py", "");
  EXPECT_TRUE(names_a_neighbour(judge_once("mine.py", right("import util")), "util"));
  EXPECT_TRUE(names_a_neighbour(judge_once("mine.py", right("import lib.cells")), "lib"));
  EXPECT_FALSE(shows(judge_once("absent.py", right("import absent")), "hint: "));
}

TEST_F(SourceNode, IsToldThatASubmissionIsOneFile) {
  folder.write("util.js", "");
  EXPECT_TRUE(names_a_neighbour(judge_once("mine.js", right("require('./util');")), "./util"));
}

// A limit of 6 s is not shrunk, so only the cases that have passed can tell.
TEST_F(SourcePython, IsToldWhyItIsOutOfTime) {
  const std::string walk = replaced(right(), "for r in", "while n > 1000: pass\nfor r in");
  EXPECT_TRUE(hints_unless_busy(judge_file("mine.py", walk, "6"), "each cell by a formula"));
}

TEST_F(SourceC, IsToldWhyItIsOutOfTime) {
  const Outcome outcome = judge_file("mine.c", right("for (;;) {}"), "0.3");
  EXPECT_TRUE(hints_unless_busy(outcome, "a loop that never ends"));
}

TEST_F(SourcePython, HasItsMistakeNamedThoughItHoldsTheTile) {
  const std::string tile = "tile = [['.'] * (2 * n - 1) for _ in range(2 * n - 1)]\nfor r in";
  const Outcome outcome =
      judge_file("mine.py", replaced(replaced(right(), "% 26", "% 25"), "for r in", tile));
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, "\nOn the first "));
  EXPECT_TRUE(shows(outcome, "may differ:\n  wraps early\n"));
}

}  // namespace
