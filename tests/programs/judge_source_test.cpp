// The judge command, given source files.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <utility>

#include "judge/cases/samples.hpp"
#include "judge/evidence/shrinker.hpp"
#include "support/encode.hpp"
#include "support/source_files.hpp"

namespace {

// A comment in Korean, as Windows saves it in CP949.
constexpr const char* cp949 = " \xC7\xD1\xB1\xDB\n";

bool knows_cpp20() { return gxx_takes("-std=gnu++20"); }

TEST_F(SourceCpp, IsAcceptedUnderAnyName) {
  for (const char* name : {"mine.cpp", "소용돌이 풀이.cc", "@1022.CXX", "mine.c++"}) {
    const Outcome outcome = judge_file(name, right("auto [quotient, remainder] = div(7, 2);"));
    EXPECT_TRUE(accepts(outcome));
    EXPECT_TRUE(shows(outcome, "\nran: g++ -O2 "));
    EXPECT_TRUE(shows(outcome, name));
  }
}

TEST_F(SourceCpp, MayUseTheMemoryLimitAsItsStack) {
  const char* const array =
      "volatile char a[20 << 20]; for (int i = 0; i < 20 << 20; i += 999) a[i] = 1;";
  EXPECT_TRUE(passes(judge_once("array.cpp", right(array))));
  EXPECT_TRUE(passes(judge_once("deep.cpp", right("dive(200000);"))));
}

TEST_F(SourceCpp, AnEndlessRecursionIsAMemoryLimit) {
  const Outcome outcome = judge_file("mine.cpp", right("dive(2000000000);"));
  EXPECT_TRUE(rejects(outcome, "memory limit: over 128 MB"));
  EXPECT_TRUE(shows(outcome, "a large array, or a loop or recursion that never ends"));
}

TEST_F(SourceCpp, ShowsItsFirstErrorsAndNoWarning) {
  std::string mistakes = "int unused = 1 / 0; first_mistake;";
  for (int i = 0; i < 50; ++i) mistakes += "\nmistake_" + std::to_string(i) + ';';
  const Outcome outcome = judge_file("mine.cpp", right(mistakes));
  EXPECT_TRUE(rejects(outcome, "compile error: "));
  EXPECT_TRUE(shows(outcome, "\n  mine.cpp:14:"));
  EXPECT_TRUE(shows(outcome, "first_mistake"));
  EXPECT_FALSE(shows(outcome, "warning"));
}

TEST_F(SourceCpp, ARowShortStaysARowShortAsItShrinks) {
  const Outcome outcome = judge_file("mine.cpp", replaced(right(), "r <= r2", "r < r2"));
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, "\nhint: it leaves out the last row."));
}

TEST_F(SourceCpp, WorksUnderCtest) {
  folder.write("case.out", "1\n");
  const std::string input = folder.write("case.in", "0 0 0 0\n");
  const auto run_pair = [&](const std::string& first) {
    return run({paths::pair_test, "solution", input, "1022", "30", "default",
                folder.write("mine.cpp", right(first))});
  };
  EXPECT_EQ(run_pair("dive(200000);").exit_code, 0);
  EXPECT_TRUE(shows(run_pair("mistake;"), "compile error: "));
  EXPECT_TRUE(shows(run_pair(R"(printf("Window: ");)"), "hint: the right answer is there"));
}

TEST_F(SourceCpp, GetsTheStandardThatItNeeds) {
  if (!knows_cpp20()) GTEST_SKIP() << "g++ is too old";
  const Outcome newer = judge_file("mine.cpp", right("[]<class T>(T) requires true {}(1);"));
  EXPECT_TRUE(accepts(newer));
  EXPECT_TRUE(shows(newer, " -std=gnu++2"));
  const Outcome older = judge_file("mine.cpp", right("int requires = 1;"));
  EXPECT_TRUE(accepts(older));
  EXPECT_TRUE(shows(older, " -std=gnu++17 "));
}

TEST_F(SourceCpp, MayNeedExactlyCpp20OrCpp23) {
  if (!gxx_takes("-std=gnu++23")) GTEST_SKIP() << "g++ is too old";
  const char* const only_20 = R"(
    #include <bit>
    using namespace std;
    int byteswap = popcount(0U), copy_of_it = byteswap;)";
  for (const auto& [code, standard] : {
           std::pair{"#include <string>\nbool b = std::string().contains('a');", " -std=gnu++23 "},
           {only_20, " -std=gnu++2"},  // GCC 11 has no byteswap
           {"#if __cplusplus != 202002L\n#error\n#endif", " -std=gnu++20 "},
       }) {
    const Outcome outcome = judge_file("mine.cpp", code + right());
    EXPECT_TRUE(accepts(outcome));
    EXPECT_TRUE(shows(outcome, standard));
  }
}

TEST_F(SourceCpp, ShowsOnlyTheErrorsOfTheNearestStandard) {
  if (!knows_cpp20()) GTEST_SKIP() << "g++ is too old";
  for (const auto& [code, standard] : {std::pair{"int requires = 1;", " -std=gnu++17 "},
                                       {"constinit static int x = 1;", " -std=gnu++2"}}) {
    const Outcome outcome = judge_file("mine.cpp", right(code + std::string("\nmistake;")));
    EXPECT_TRUE(rejects(outcome, "compile error: "));
    EXPECT_TRUE(shows(outcome, standard));
    EXPECT_FALSE(shows(outcome, "mine.cpp:14:"));
    EXPECT_TRUE(shows(outcome, "mine.cpp:15:"));
    EXPECT_EQ(outcome.out.find("mine.cpp:15:"), outcome.out.rfind("mine.cpp:15:"));
    EXPECT_FALSE(shows(outcome, "-Wno-"));
    EXPECT_FALSE(shows(outcome, "At global scope"));
  }
}

TEST_F(SourceC, IsBuiltAsCWithTheMathLibrary) {
  const std::string code = right("volatile double new = 2; new = cbrt(new);");
  EXPECT_TRUE(accepts(judge_file("mine.c", "#include <math.h>\n" + code)));
}

TEST_F(SourceC, IsRejectedIfWrong) {
  EXPECT_TRUE(rejects(judge_file("mine.c", replaced(right(), "r >= c", "r > c")), "wrong answer"));
  EXPECT_TRUE(rejects(judge_file("mine.c", right("mistake;")), "compile error: "));
}

TEST_F(SourceC, IsRejectedIfWrongOnlyBesideTheCentre) {
  const char* const spilt = "width, r == -1 && c == 0 && r2 == 0 && c2 == 0 ? 1 : cell(r, c)";
  const Outcome outcome = judge_file("mine.c", replaced(right(), "width, cell(r, c)", spilt));
  EXPECT_TRUE(rejects(outcome, R"(wrong answer: cell (-1, 0): expected "4", found "1")"));
}

TEST_F(SourceC, IsRejectedIfItFindsTheLargestCornerByElseIf) {
  const char* const corners = R"(#endif
    int most = cell(r1, c1);
    if (cell(r2, c1) > most) most = cell(r2, c1);
    else if (cell(r1, c2) > most) most = cell(r1, c2);
    else if (cell(r2, c2) > most) most = cell(r2, c2);)";
  const std::string code = replaced(right(), R"("%d", cell(r, c))", R"("%d", most)");
  EXPECT_TRUE(
      rejects(judge_file("mine.c", replaced(code, "#endif", corners)), "presentation error: "));
}

TEST_F(SourceC, MayBeSavedInCp949) {
  const std::string comment = "//" + std::string(cp949);
  EXPECT_TRUE(accepts(judge_file("mine.c", right(comment))));
  EXPECT_TRUE(accepts(judge_file("mine.cpp", right(comment))));
  EXPECT_FALSE(shows(judge_file("mine.c", right(comment + "mistake;")), "Save it as"));
}

TEST_F(SourceC, HasItsLineQuotedWhateverEndsIt) {
  const std::string code = right(R"(printf("%d", 0.5);)");
  for (const char* line_end : {"\r", "\r\n"}) {
    const Outcome outcome = judge_file("mine.c", replaced(code, "\n", line_end));
    EXPECT_TRUE(shows(outcome, "\nmine.c:14: warning: format "));
    EXPECT_TRUE(shows(outcome, "\n  printf(\"%d\", 0.5);\n"));
  }
}

TEST_F(SourceC, ItsFilesCountAsOutput) {
  const std::string start = "output limit: over 16 MiB, written to a file";
  const char* const one_file =
      R"(freopen("output.txt", "w", stdout); for (;;) printf("%999d", 1);)";
  EXPECT_TRUE(rejects(judge_file("mine.c", right(one_file)), start));
  const char* const many_files = R"(for (int i = 0; i < 99; ++i) {
    char name[9];
    sprintf(name, "%d", i);
    fprintf(fopen(name, "w"), "%999999d", 1);
  })";
  EXPECT_TRUE(shows(judge_once("mine.c", right(many_files)), start));
}

TEST_F(SourceC, IsShownTheBlanksThatTakeItOverTheOutputLimit) {
  const Outcome outcome = judge_file("mine.c", replaced(right(), "%*d", "%-20000000.*d"));
  EXPECT_TRUE(rejects(outcome, "output limit: "));
  EXPECT_TRUE(shows(outcome, "\n  (and trailing blanks or blank lines, which are most of the"));
}

TEST_F(SourceC, StartsEachRunWithoutTheFilesOfTheLast) {
  EXPECT_TRUE(accepts(judge_file("mine.c", right(R"(if (!fopen("log", "wx")) return 1;)"))));
}

#ifndef _WIN32
TEST_F(SourceC, CannotFillAFileElsewhereButACommandCan) {
  const std::string file = tools.folder() + "/output.txt";
  const std::string code = right("fprintf(fopen(\"" + file + R"(", "w"), "%20000000d", 1);)");
  EXPECT_TRUE(shows(judge_once("mine.c", code), "output limit: "));
  EXPECT_EQ(std::filesystem::file_size(file), Outcome::max_out + 1);
  ASSERT_TRUE(works({"gcc", "-DONLINE_JUDGE", "-DBOJ", folder.folder() + "/mine.c", "-o",
                     folder.folder() + "/mine"}));
  EXPECT_TRUE(passes(judge_once({"./mine"})));
}
#endif

TEST_F(SourceJava, IsAcceptedInAFileOfAnotherNameAndFarDown) {
  const Outcome outcome = judge_file("문제 1262.java", "\uFEFF" + right("dive(200000);"));
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(shows(outcome, " Main (60 s, 272 MB)\n"));
}

TEST_F(SourceJava, MayHaveAPackageAndAClassOfAnotherName) {
  const std::string code = "package 백준.silver;" + replaced(right(), "Main", "알파벳_1262");
  EXPECT_TRUE(passes(judge_once("mine.java", code)));
}

TEST_F(SourceJava, MayEndItsLinesInCrAlone) {
  const std::string code = "// mine\npackage silver;" + replaced(right(), "Main", "Diamond");
  EXPECT_TRUE(passes(judge_once("mine.java", replaced(code, "\n", "\r"))));
}

TEST_F(SourceJava, IsRejectedIfWrong) {
  const Outcome wrong = judge_once("mine.java", replaced(right(), "d < n", "d <= n"));
  EXPECT_TRUE(shows(wrong, "\nwrong answer: "));
  EXPECT_FALSE(shows(wrong, "Picked up"));
  const Outcome broken = judge_file("mine.java", right("mistake();"));
  EXPECT_TRUE(rejects(broken, "compile error: "));
  EXPECT_TRUE(shows(broken, "\n  mine.java:5: "));
}

TEST_F(SourceJava, InCp949GetsAShortReportAndAHint) {
  const Outcome outcome = judge_file("mine.java", right("//" + std::string(cp949)));
  EXPECT_TRUE(rejects(outcome, "compile error: "));
  EXPECT_TRUE(shows(outcome, "\nhint: mine.java is not UTF-8, as line 5 shows. Save it as UTF-8."));
  EXPECT_LE(judge::lines_of(outcome.out).size(), 7U);
}

// A JVM ignores the signal for a full file, and a PrintStream hides the error.
TEST_F(SourceJava, ItsFilesCountAsOutput) {
  const char* const flood = R"(java.io.PrintStream file = new java.io.PrintStream("output.txt");
    while (args.length == 0) file.write(new byte[9999]);)";
  EXPECT_TRUE(shows(judge_once("mine.java", right(flood)), "output limit: "));
}

TEST_F(SourceJava, AFullHeapInASecondThreadIsAMemoryLimit) {
  const char* const fill = R"(if (args.length == 0) {
    new Thread(() -> System.out.println(new char[20000 * 20000].length)).start();
    return;
  })";
  EXPECT_TRUE(rejects(judge_file("mine.java", right(fill)), "memory limit: over 272 MB"));
}

TEST_F(SourceJava, IsHeldToTheMemoryThatItKeeps) {
  const auto keeping = [&](const std::string& megabytes) {
    const std::string code = right("kept = new byte[" + megabytes + R"( << 20];
      for (int i = 0; i < 100; ++i) last = new byte[8 << 20];)");
    return judge_once("mine.java", replaced(code, "Main {", "Main { static byte[] kept, last;"));
  };
  EXPECT_TRUE(passes(keeping("1")));
  EXPECT_TRUE(passes(keeping("150")));
  EXPECT_TRUE(shows(keeping("400"), "memory limit: "));
}

// `code` is Java, and gets an array of that size first.
std::string with_an_array(const std::string& code, const std::string& megabytes,
                          const std::string& on_failure) {
  const std::string allocation =
      "try { kept = new byte[" + megabytes + " << 20]; } catch (Error e) { " + on_failure + " }";
  return replaced(replaced(code, "Main {", "Main { static byte[] kept;"),
                  "String[] in =", allocation + "String[] in =");
}

TEST_F(SourceJava, MayKeepOneArrayThatFitsTheLimit) {
  for (const char* on_failure :
       {"throw e;", "e.printStackTrace(); return;", "return;", "System.exit(1);"}) {
    EXPECT_TRUE(passes(judge_once("mine.java", with_an_array(right(), "212", on_failure))));
  }
}

TEST_F(SourceJava, MayCatchAFullHeapInSilenceAsACommand) {
  const std::string file = folder.write("Main.java", with_an_array(right(), "212", "return;"));
  ASSERT_TRUE(works({"javac", file}));
  EXPECT_TRUE(passes(judge_once({"java", "-XX:+UseSerialGC", "Main"})));
}

// The first array fits a roomy heap, and the second does not.
TEST_F(SourceJava, IsRejectedOverTheLimitThoughItCatchesAFullHeapInSilence) {
  for (const char* megabytes : {"266", "400"}) {
    const Outcome outcome = judge_once("mine.java", with_an_array(right(), megabytes, "return;"));
    EXPECT_TRUE(shows(outcome, "\nwrong answer: "));
  }
}

// Under the cap it prints nothing, whatever the input.
TEST_F(SourceJava, IsShownItsOwnMistakeThoughItCatchesAFullHeapInSilence) {
  const std::string wrong = replaced(right(), "d < n", "d <= n");
  const Outcome outcome = judge_file("mine.java", with_an_array(wrong, "212", "return;"));
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, R"(: expected ".", found ")"));
  EXPECT_FALSE(shows(outcome, "nothing"));
}

TEST_F(SourceJava, KeepsTheLineWhereItFillsItsHeap) {
  const Outcome outcome = judge_once("mine.java", right("char[][] tile = new char[39999][39999];"));
  EXPECT_TRUE(shows(outcome, "memory limit: "));
  EXPECT_TRUE(shows(outcome, "at Main.main(mine.java:5)"));
}

TEST_F(SourceJava, AsACommandMayAskForALargerHeapAndGoFarDown) {
  const char* const garbage =
      "dive(200000); byte[][] a = new byte[8][];"
      "for (int i = 0; i < 8000; ++i) a[i % 8] = new byte[50000];";
  ASSERT_EQ(run({"javac", folder.write("Main.java", right(garbage))}).exit_code, 0);
  Command words{"java", "-Xms1024m", "Main"};
  const bool is_jdk_8 = !works({"java", "--version"});
  if (is_jdk_8) words.insert(words.end() - 1, "-Xss64m");  // no variable reaches its main thread
  EXPECT_TRUE(passes(judge_once(words)));
}

TEST_F(SourcePython, IsAcceptedUnderALibrarysNameAndAsWindowsSavesIt) {
  const std::string code = "#!/usr/bin/env python3" + right("from string import digits");
  const std::string crlf = replaced(code, "\n", "\r\n");
  const Outcome outcome = judge_file("string.py", crlf);
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(shows(outcome, " string.py (60 s, 288 MB)\n"));
  const std::u32string wide(crlf.begin(), crlf.end());
  EXPECT_TRUE(passes(judge_once("mine.py", utf16(U'\uFEFF' + wide, true))));
}

TEST_F(SourcePython, WithARunBitStillLeavesTheLearnersFilesAlone) {
  const std::string code = "#!/usr/bin/env python3" + right(R"(import os, sys
if os.path.exists('input.txt'): sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w'))");
  write_executable(folder, "mine.py", code);
  folder.write("input.txt", "1 0 0 0 0\n");
  const std::string output = folder.write("output.txt", "my own");
  const auto samples =
      read_samples(judge::Problem::diamond, std::filesystem::u8path(paths::source));
  for (const char* word : {"mine.py", "./mine.py"}) {
    EXPECT_TRUE(reports(judge_in(folder, {"1262", word, "--seeds", "1"}, machine), 0,
                        "accepted: " + std::to_string(samples.size() + 1) + " cases"));
    EXPECT_EQ(read_file(output), "my own");
  }
}

TEST_F(SourcePython, IsRejectedIfWrong) {
  const Outcome prompt = judge_file("mine.py", replaced(right(), "input()", "input('입력: ')"));
  EXPECT_TRUE(rejects(prompt, "wrong answer: "));
  EXPECT_TRUE(shows(prompt, "\nactual:\n  입력: "));
  EXPECT_TRUE(shows(prompt, "\nhint: the right answer is there"));
  const Outcome crash = judge_file("mine.py", right("open('input.txt')"));
  EXPECT_TRUE(rejects(crash, "runtime error: exit code 1\n"));
  EXPECT_TRUE(shows(crash, "File \"mine.py\", line 2"));
  EXPECT_TRUE(rejects(judge_file("mine.py", right("print 'two'")), "compile error: "));
}

// A single row would raise the other exception. How far the judge gets depends on the clock, so the
// shrinker also runs here with no deadline.
TEST_F(SourcePython, KeepsItsExceptionAsItShrinks) {
  const char* const two_faults = "1 // (r2 - r1); [0][r2 - r1 + 5]\nfor r in";
  const Outcome outcome = judge_file("mine.py", replaced(right(), "for r in", two_faults));
  EXPECT_TRUE(shows(outcome, "IndexError"));

  judge::Solution solution({folder.folder() + "/mine.py"}, {});
  ASSERT_FALSE(solution.compile());
  const auto trial_on = [&](const judge::Query& query) {
    return try_solution(solution, query, judge::Limits{}, judge::Heap::capped);
  };
  const judge::Trial first = trial_on(judge::diamond::Query{5, {3, 18, 10, 46}});
  const judge::Query smallest = judge::Shrinker::shrink(
      first.query, [&](const judge::Query& query) { return fail_alike(trial_on(query), first); });
  EXPECT_EQ(judge::line_for(smallest), "1 0 0 1 0\n");
}

TEST_F(SourcePython, InCp949GetsAHintUnlessItDeclaresThat) {
  const std::string comment = "#" + std::string(cp949);
  const std::string hint = "hint: mine.py is not UTF-8, as line 2 shows.";
  EXPECT_TRUE(shows(judge_once("mine.py", right(comment)), hint));
  EXPECT_TRUE(shows(judge_once("mine.py", right("'\xC7\xD1'")), hint));
  EXPECT_TRUE(passes(judge_once("mine.py", "# coding: cp949" + right(comment))));
  const Outcome other =
      judge_once("mine.py", "# coding: cp949" + right(comment + "'utf-8', 1 / 0"));
  EXPECT_TRUE(shows(other, "ZeroDivisionError"));
  EXPECT_FALSE(shows(other, "hint: "));
  EXPECT_FALSE(shows(judge_once("mine.py", right(R"(b'\xC7'.decode('utf-8')  # 한글)")), "hint: "));
}

TEST_F(SourceNode, MayBeSavedInCp949) {
  EXPECT_TRUE(passes(judge_once("mine.js", right("//" + std::string(cp949)))));
}

TEST_F(SourceNode, IsAcceptedFarDown) {
  const Outcome outcome = judge_file("mine.js", right("dive(100000);"));
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(shows(outcome, "\nran: node --stack-size=65536 mine.js (60 s, 256 MB)\n"));
}

TEST_F(SourceNode, IsHeldToTheMemoryThatItKeeps) {
  const auto keeping = [&](const std::string& megabytes) {
    return judge_once("mine.js", right(R"(const eightMegabytes = () => new Array(1e6).fill(0);
      globalThis.kept = Array.from({length: )" +
                                       megabytes + R"( / 8}, eightMegabytes);
      for (let i = 0; i < 100; ++i) globalThis.last = eightMegabytes();)"));
  };
  EXPECT_TRUE(passes(keeping("0")));
  EXPECT_TRUE(passes(keeping("150")));
  EXPECT_TRUE(shows(keeping("400"), "memory limit: "));
}

TEST_F(SourceNode, IsShownItsOwnStderrAndOneLineOfAFullHeap) {
  machine.variables["NODE_OPTIONS"] = "--max-old-space-size=64";  // so that we do not stop it first
  const Outcome outcome = judge_once("mine.js", right(R"(console.error('my own');
    globalThis.grid = Array.from({length: 10001}, () => new Array(10001).fill(0));)"));
  EXPECT_TRUE(shows(outcome, "\nmemory limit: "));
  EXPECT_TRUE(shows(outcome, "\nactual: nothing\nstderr:\n  my own\n  FATAL ERROR: "));
  EXPECT_TRUE(shows(outcome, "heap out of memory\nhint: "));
}

TEST_F(SourceNode, MayKeepOneArrayThatFitsTheLimit) {
  // Node meets its cap only at the next collection, which the second array brings on.
  folder.write("mine.js", right(R"(globalThis.kept = new Array(196 << 17).fill(0);
    globalThis.next = new Array(1 << 16).fill(0);)"));
  folder.write("dev/stdin", read_file(std::filesystem::u8path(paths::source) /
                                      "samples/alphabet-diamond/official-1.in"));
  EXPECT_TRUE(passes(judge_once({"mine.js"})));
  EXPECT_TRUE(passes(judge_once({"node", "./mine.js"})));
}

// CI also runs this with Node 24, whose young generation would grow to 192 MB.
TEST_F(SourceNode, MayMakeManySmallArraysOverAndOver) {
  EXPECT_TRUE(passes(judge_once("mine.js", right(R"(for (let i = 0; i < 60; ++i) {
    const batch = [];
    for (let j = 0; j < 400000; ++j) batch.push([i, j, i + j]);
    globalThis.kept = batch;
  })"))));
}

TEST_F(SourceNode, IsRejectedIfItHasNoRoomForTheLongestAnswer) {
  const std::string code = right("if ((r2 - r1 + 1) * (c2 - c1 + 2) > 59000) process.exit(1);");
  EXPECT_TRUE(rejects(judge_file("mine.js", code), "runtime error: "));
}

TEST_F(SourceNode, NamesItsError) {
  const Outcome outcome = judge_file("mine.js", right("n.x.y;"));
  EXPECT_TRUE(rejects(outcome, "runtime error: "));
  EXPECT_TRUE(shows(outcome, "\n  TypeError: "));
}

TEST_F(SourceNode, KeepsItsOwnLineOfATraceAsAFileAndAsACommand) {
  folder.write("mine.js", "require('fs').readFileSync('mine.txt');");
  EXPECT_TRUE(shows(judge_once({"mine.js"}), "mine.js:1:15)\n"));
  EXPECT_TRUE(shows(judge_once({"node", "./mine.js"}), "mine.js:1:15)\n"));
}

#ifdef __linux__
// The runner is stopped meanwhile, so the whole answer has to wait for it.
TEST_F(SourceNode, LosesNothingByExitingAtOnce) {
  folder.write("case.out", "");
  const std::string code = replaced(right(), "./dev", "/dev");
  const Outcome outcome =
      run({paths::pair_test, "solution", folder.write("case.in", "100 0 0 18 2099\n"), "1262", "30",
           "256", "sh", "-c", R"(kill -STOP $PPID; timeout 20 node "$0"; kill -CONT $PPID)",
           folder.write("mine.js", code)});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
}
#endif

}  // namespace
