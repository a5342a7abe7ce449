// Hints that need a real program, or more than one run of it. unit/hint_test.cpp has the others.
// The further runs share 6 s, so a test that needs them uses a program that starts at once.
#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "support/source_files.hpp"

namespace {

testing::AssertionResult names_a_neighbour(const Outcome& outcome, const std::string& name) {
  return shows(outcome, "\nhint: " + name + " is there, but a submission is one file.");
}

// It is the report's last line, and all that is said of the cause.
testing::AssertionResult hints_only(const Outcome& outcome, const std::string& hint) {
  const std::size_t at = outcome.out.find("\nhint: ");
  const bool is_last =
      at != std::string::npos && outcome.out.substr(at) == "\nhint: " + hint + '\n';
  return testing::AssertionResult(is_last && !contains(outcome.out, "\nmine.c")) << outcome.out;
}

// On a busy machine, that hint is the true one.
testing::AssertionResult hints_unless_busy(const Outcome& outcome, const std::string& part) {
  return shows(outcome, "the machine is busy") ? rejects(outcome, "time limit")
                                               : shows(outcome, part);
}

TEST_F(SourceC, IsToldThatItIgnoresStdin) {
  const Outcome outcome =
      judge_file("mine.c", replaced(right(), "scanf(", R"(sscanf("0 0 0 0", )"));
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, "\nhint: it printed the same for this input and "));
  EXPECT_FALSE(shows(outcome, " is on ring k"));
}

// Garbage can lead to any verdict, so the test also chooses some.
TEST_F(SourceC, IsToldOfAFreopenWhateverTheGarbage) {
  for (const std::string garbage :
       {"", "r1 = r2 = c1 = c2 = 99999;", "r1 = 1, r2 = c1 = c2 = 0;"}) {
    const std::string code = right(garbage + R"(freopen("input.txt", "r", stdin);)");
    for (const std::string name : {"mine.c", "mine.cpp"}) {
      const Outcome outcome = judge_file(name, code, "1");
      EXPECT_TRUE(shows(outcome, "\nhint: it calls freopen, "));
      EXPECT_EQ(outcome.out.find("hint: "), outcome.out.rfind("hint: ")) << outcome.out;
      EXPECT_FALSE(shows(outcome, name + ':'));
    }
  }
}

TEST_F(SourceC, IsToldOfAFreopenForLargeFiles) {
  const std::string code = "#define _FILE_OFFSET_BITS 64" + right(R"(freopen("in", "r", stdin);)");
  for (const std::string name : {"mine.c", "mine.cpp"}) {
    EXPECT_TRUE(shows(judge_file(name, code, "1"), "\nhint: it calls freopen, "));
  }
}

TEST_F(SourceC, IsNotToldOfAHarmlessFreopen) {
  const char* const harmless = R"(
    #ifndef ONLINE_JUDGE
      freopen("input.txt", "r", stdin);
    #endif
    freopen("dev/stdin", "r", stdin);
    freopen("log.txt", "w", stderr);)";
  const Outcome outcome = judge_file("mine.c", replaced(right(harmless), "r >= c", "r > c"));
  EXPECT_TRUE(shows(outcome, " is on ring k"));
  EXPECT_FALSE(shows(outcome, "hint: "));
}

TEST_F(SourceC, IsToldWhyItMayPrintNothing) {
  const auto changed = [&](const std::string& from, const std::string& to) {
    return judge_file("mine.c", replaced(right(), from, to));
  };
  const Outcome misread = changed("&r1, &c1, &r2, &c2", "&r2, &c2, &r1, &c1");
  EXPECT_TRUE(shows(misread, "\nhint: it printed nothing for this input, but more for another."));
  EXPECT_FALSE(shows(misread, "flush"));
  EXPECT_TRUE(shows(changed(" printf(", " snprintf(NULL, 0, "),
                    "\nactual: nothing\nhint: it printed nothing. Check that it reaches a print."));
}

TEST_F(SourcePython, IsToldWhichEdgeItLeavesOut) {
  for (const auto& [from, to, edge] : {std::tuple{"(r1, r2", "(r1 + 1, r2", "first row."},
                                       {"(c1, c2", "(c1 + 1, c2", "first column."},
                                       {"r2 + 1", "r2", "last row."},
                                       {"c2 + 1", "c2", "last column."}}) {
    EXPECT_TRUE(shows(judge_file("mine.py", replaced(right(), from, to)),
                      std::string("\nhint: it leaves out the ") + edge));
  }
}

TEST_F(SourceC, IsToldTheWidthIfItCountsDigitsByALogarithm) {
  const std::string code =
      replaced(right(), R"(snprintf(NULL, 0, "%d", cell(r, c)))", "ceil(log10(cell(r, c)))");
  const Outcome outcome = judge_file("mine.c", "#include <math.h>" + code);
  EXPECT_TRUE(shows(outcome, "\nhint: the numbers are right. The widest is 10"));
  EXPECT_TRUE(shows(outcome, ", with one space between them"));
}

TEST_F(SourceC, IsToldThatASpaceBeforeEachCellIsOneTooMany) {
  const std::string code =
      replaced(replaced(right(), "%*d%c", " %*d%s"), R"(' ' : '\n')", R"("" : "\n")");
  EXPECT_TRUE(shows(judge_file("mine.c", code), "between them, and print no other space.\n"));
}

// It prints the last row for each row, as Python does with [[0] * w] * h.
TEST_F(SourceC, IsToldThatACellIsRightAloneAndThenItsArithmetic) {
  const std::string shared_rows = replaced(right(), "width, cell(r, c)", "width, cell(r2, c)");
  EXPECT_TRUE(shows(judge_file("mine.c", shared_rows),
                    "\nhint: it gets (-1, 0) right in a window of that cell alone, so look at what "
                    "changes in a larger one.\n(-1, 0) is on ring k = 1"));
}

// The second fails in another way on any single cell, so its window shrinks to two cells.
TEST_F(SourceC, IsNotToldThatACellIsRightAloneIfItIsNot) {
  const std::string clockwise = replaced(right(), "width, cell(r, c)", "width, cell(-r, c)");
  const std::string never_one = "#endif\nif (r1 == r2 && c1 == c2) return 0;";
  for (const std::string& code : {clockwise, replaced(clockwise, "#endif", never_one)}) {
    const Outcome outcome = judge_file("mine.c", code);
    EXPECT_TRUE(shows(outcome, " is on ring k"));
    EXPECT_FALSE(shows(outcome, "hint: "));
  }
}

TEST_F(SourceC, IsToldThatItPrintsBlankLines) {
  for (const char* loop : {R"(puts(""); return 0;)", R"(for (;;) printf("%9999s\n", "");)"}) {
    const Outcome outcome = judge_file("mine.c", right(loop));
    EXPECT_TRUE(shows(outcome, "\nactual: only blank lines\nhint: it printed only blank lines."));
  }
}

// At the end of the input, scanf gives EOF, which is not 0.
TEST_F(SourceC, IsToldOfAnEndlessLoopIfItReadsCasesUntilAZero) {
  const Outcome outcome = judge_file("mine.c", right(R"(
    while (scanf("%d %d %d %d", &r1, &c1, &r2, &c2)) puts("a row of the window, once again");)"));
  EXPECT_TRUE(rejects(outcome, "output limit: "));
  EXPECT_TRUE(hints_only(outcome,
                         "look for a loop or recursion that never ends, or a print of far more "
                         "than the window. The input is one case, and then it ends."));
}

TEST_F(SourceC, IsNotToldOfAnEndlessLoopForAWildWidthOrAFile) {
  for (const char* mistake :
       {"width = 20000000;", R"(fprintf(fopen("log", "w"), "%020000000d", 1);)"}) {
    const Outcome outcome = judge_once("mine.c", right(mistake));
    EXPECT_TRUE(shows(outcome, "output limit: "));
    EXPECT_FALSE(shows(outcome, "hint: "));
  }
}

TEST_F(SourceCpp, IsToldOfStreamsThatAreOutOfStep) {
  if (!gxx_is_gcc()) GTEST_SKIP() << "libc++ keeps them in step";
  const std::string code = "#include <iostream>" + right(R"(const int most = 5'000;
    r2 = c2 = -most; std::ios::sync_with_stdio(); std::ios::sync_with_stdio(false);)");
  const std::string printers = replaced(replaced(code, "%*d%c", "%*d"), ", c < c2 ? ' ' : '\\n')",
                                        "), std::cout << (c < c2 ? ' ' : '\\n')");
  const std::string readers = replaced(code, R"(scanf("%d %d %d %d", &r1, &c1,)",
                                       R"(std::cin >> r1 >> c1; scanf("%d %d",)");
  for (const std::string& mixed : {printers, readers}) {
    const Outcome outcome = judge_file("mine.cpp", mixed);
    EXPECT_TRUE(shows(outcome, "\nhint: it calls sync_with_stdio(false), after which cin and"));
    EXPECT_EQ(outcome.out.find("hint: "), outcome.out.rfind("hint: ")) << outcome.out;
  }
}

// As under GCC 9, where the debug build's unset variables may be 0 and the judged build's are not.
TEST_F(SourceCpp, IsToldOfStreamsThoughTheDebugBuildIsRightOnZeros) {
  if (!gxx_is_gcc()) GTEST_SKIP() << "libc++ keeps them in step";
  const std::string code = "#include <iostream>" + right(R"(std::ios::sync_with_stdio(false);
    #ifdef _GLIBCXX_ASSERTIONS
      r2 = c2 = 0;
    #else
      r2 = c2 = -9999;
    #endif)");
  const Outcome outcome =
      judge_file("mine.cpp", replaced(code, R"(scanf("%d %d %d %d", &r1, &c1,)",
                                      R"(std::cin >> r1 >> c1; scanf("%d %d",)"));
  EXPECT_TRUE(shows(outcome, "\ninput: 0 0 0 0\n"));
  EXPECT_TRUE(shows(outcome, "\nhint: it calls sync_with_stdio(false)"));
}

// Garbage cannot be had to order, so a macro makes the debug build right.
TEST_F(SourceCpp, IsNotToldOfStreamsIfTheDebugBuildIsTheCure) {
  const Outcome outcome = judge_file("mine.cpp", "#include <iostream>" + right(R"(
    std::ios::sync_with_stdio(false);
    #ifndef _GLIBCXX_ASSERTIONS
      width = 9;
    #endif)"));
  EXPECT_TRUE(shows(outcome, "\nhint: the numbers are right."));
}

TEST_F(SourceC, IsToldOfTheOtherProblemAlone) {
  folder.write("spiral.c", right());
  const Outcome outcome = judge_in(folder, {"1262", "spiral.c"}, machine);
  EXPECT_TRUE(hints_only(
      outcome, "it is right on the first sample of the other problem. Did you mean `judge 1022`?"));
}

TEST_F(SourceCpp, IsToldOfACountOfCasesAlone) {
  const std::string code = right(R"(int cases; scanf("%d", &cases);)");
  EXPECT_TRUE(hints_only(judge_file("mine.cpp", code, "1"),
                         "it is right on the first sample if a line `1` comes before it. The input "
                         "has no count of cases: it is just `r1 c1 r2 c2`."));
}

TEST_F(SourceC, IsToldOfTheOrderOfTheNumbersAlone) {
  EXPECT_TRUE(hints_only(judge_file("mine.c", replaced(right(), "&c1, &r2", "&r2, &c1")),
                         "it is right on the first sample if both rows come before both columns. "
                         "The order is `r1 c1 r2 c2`."));
}

#ifndef _WIN32
// In the script, "$0" is our solver of 1262.
Outcome judge_script(const std::string& problem, const std::string& script) {
  return judge_command()({problem, "--time", "30", "sh", "-c", script, paths::alphabet_diamond});
}

// It prints x for each a, unless the window is one cell. Run 2 is the shrinker's first.
TEST(Judge, TriesNoCellAloneIfShrinkingRanOutOfTime) {
  Scratch folder;
  const std::string script = R"(read -r n r1 c1 r2 c2; echo >>"$1"
    [ $(wc -l <"$1") -ne "$2" ] || exec sleep 30
    [ "$r1 $c1" = "$r2 $c2" ] && a=a || a=x
    "$0" $n $r1 $c1 $r2 $c2 | tr a $a)";
  const auto hanging_in_run = [&](const char* number) {
    return judge_command()({"1262", "--time", "30", "sh", "-c", script, paths::alphabet_diamond,
                            folder.write("runs", ""), number});
  };
  EXPECT_TRUE(shows(hanging_in_run("0"), " right in a window of that cell alone"));
  const Outcome cut_short = hanging_in_run("2");
  EXPECT_TRUE(shows(cut_short, "\nTiles have side "));
  EXPECT_FALSE(shows(cut_short, "hint: "));
}

TEST(Judge, NamesEachMisreadingByASolutionOf1262) {
  EXPECT_TRUE(hints_only(
      judge_script("1022", R"(exec "$0")"),
      "it is right on the first sample of the other problem. Did you mean `judge 1262`?"));
  EXPECT_TRUE(hints_only(judge_script("1262", R"(read -r count; exec "$0")"),
                         "it is right on the first sample if a line `1` comes before it. The input "
                         "has no count of cases: it is just `N R1 C1 R2 C2`."));
  EXPECT_TRUE(hints_only(judge_script("1262", R"(read -r n r1 r2 c1 c2; "$0" $n $r1 $c1 $r2 $c2)"),
                         "it is right on the first sample if both rows come before both columns. "
                         "The order is `N R1 C1 R2 C2`."));
}
#endif

TEST_F(SourceCpp, IsToldOfAnArrayTooLargeToLink) {
  if (sizeof(void*) < 8) GTEST_SKIP() << "the compiler itself refuses such an array";
  const std::string globals = "int before; int tile[40000][40000]; int after;";
  const Outcome outcome = judge_file("mine.cpp", globals + right("tile[before][after] = rand();"));
  EXPECT_TRUE(rejects(outcome, "compile error: "));
  EXPECT_TRUE(hints_only(outcome,
                         "look for a large array. There is no need to hold the grid: work out only "
                         "the window's cells."));
  EXPECT_EQ(judge::lines_of(outcome.out).size(), 4U) << outcome.out;
}

TEST_F(SourcePython, IsNotToldToFlushIfAThreadDies) {
  const Outcome outcome =
      judge_file("mine.py", "import threading\nthreading.Thread(target=lambda: [][0]).start()\n");
  EXPECT_TRUE(shows(outcome, "IndexError"));
  EXPECT_FALSE(shows(outcome, "hint: "));
}

TEST_F(SourceJava, IsNotToldToFlushIfAThreadDies) {
  const char* const dies =
      "if (args.length == 0) { new Thread(() -> args[0].trim()).start(); return; }";
  const Outcome outcome = judge_once("mine.java", right(dies));
  EXPECT_TRUE(shows(outcome, "ArrayIndexOutOfBounds"));
  EXPECT_FALSE(shows(outcome, "hint: "));
}

TEST_F(SourceC, IsToldToReturn0) {
  const std::string code = replaced(right(), "'\\n');\n", "'\\n');\nreturn 1;");
  EXPECT_TRUE(shows(judge_file("mine.c", code), "\nhint: the output is right, but the exit code"));
}

TEST_F(SourceCpp, IsToldThatASubmissionIsOneFile) {
  folder.write("work/my cell.h", "");
  const Outcome outcome = judge_once("work/mine.cpp", "#include \"my cell.h\"" + right());
  EXPECT_TRUE(names_a_neighbour(outcome, "my cell.h"));
  EXPECT_FALSE(shows(judge_once("mine.cpp", "#include \"my cell.h\"" + right()), "is there"));
}

TEST_F(SourceCpp, IsToldWhichNamesTheLibraryHas) {
  const std::string start = "#include <algorithm>\n#include <cmath>\nusing namespace std;\n";
  EXPECT_TRUE(shows(judge_file("mine.cpp", start + "int x1, y1, count;" + right("++count;")),
                    "\nhint: the library has the name y1 too: rename yours."
                    "\nhint: the library has the name count too: rename yours.\n"));
}

TEST_F(SourceCpp, GetsNoHintOnATypoUnderGcc) {
  if (!gxx_is_gcc()) GTEST_SKIP() << "g++ is not GCC";
  for (const char* mistake : {"int missing_semicolon", "int twice; double twice;"}) {
    const Outcome outcome = judge_file("mine.cpp", right(mistake));
    EXPECT_TRUE(rejects(outcome, "compile error: "));
    EXPECT_FALSE(shows(outcome, "hint: "));
  }
}

TEST_F(SourceJava, IsToldThatASubmissionIsOneFile) {
  folder.write("Util.java", "");
  folder.write("out/notes.txt", "");
  EXPECT_TRUE(names_a_neighbour(judge_once("mine.java", right("Util.read();")), "Util"));
  EXPECT_FALSE(shows(judge_once("mine.java", right("out.println();")), "is there"));
}

TEST_F(SourceJava, HasItsErrorsReadInAnyLanguage) {
  folder.write("Util.java", "");
  machine.variables["JAVA_TOOL_OPTIONS"] = "-Duser.language=ja";  // as macOS would set it
  EXPECT_TRUE(names_a_neighbour(judge_once("mine.java", right("Util.read();")), "Util"));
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

TEST_F(SourceC, HasItsMistakeNamedThoughItHoldsTheGrid) {
  const char* const grid = R"(#endif
    static volatile char grid[400 << 20];
    if (abs(r1) > 1000) for (int i = 0; i < 400 << 20; i += 999) grid[i] = 1;)";
  const std::string clockwise = replaced(right(), "width, cell(r, c)", "width, cell(-r, c)");
  const Outcome outcome = judge_file("mine.c", replaced(clockwise, "#endif", grid));
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, "\nOn every sample compared ("));
  EXPECT_TRUE(shows(outcome, "may differ:\n  turns clockwise\n"));
}

}  // namespace
