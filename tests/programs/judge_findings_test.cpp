// The line that the judge points at in a rejected C or C++ file. POSIX only.
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "support/source_files.hpp"

namespace {

// FIRST is on line 14.
testing::AssertionResult points_at(const Outcome& outcome, const std::string& verdict,
                                   const std::string& finding) {
  const testing::AssertionResult rejected = rejects(outcome, verdict);
  return rejected ? shows(outcome, '\n' + finding) : rejected;
}

bool has_sanitizers() {
  Scratch folder;
  const std::string program = folder.folder() + "/probe";
  const std::string code = folder.write("probe.c", "int main() {}");
  return works({"gcc", "-fsanitize=address,undefined", code, "-o", program}) &&
         works({"env", "ASAN_OPTIONS=detect_leaks=0", program});
}

struct SourceCppFinding : SourceCpp {
  void SetUp() override {
    if (!has_sanitizers()) GTEST_SKIP() << "no sanitizers here";
    SourceCpp::SetUp();
  }

  // The last statement makes it a wrong answer, whatever the undefined behaviour does.
  Outcome judge_with(const std::string& mistake, const std::string& header = "stdio.h") {
    return judge_file("mine.cpp", "#include <" + header + '>' + right(mistake + " puts(\"0\");"));
  }
};

TEST_F(SourceCppFinding, AnIndexOutOfBounds) {
  EXPECT_TRUE(points_at(judge_with("static volatile int a[5]; a[dive(0) + 99999999] = 1;"),
                        "runtime error: signal 11",
                        "mine.cpp:14: index 99999999 out of bounds for type "));
  const Outcome heap = judge_with("volatile int* a = new int[2]; a[2] = 1;");
  EXPECT_TRUE(points_at(heap, "wrong answer", "mine.cpp:14: it reads or writes outside an array"));
  EXPECT_TRUE(shows(heap, "\n  volatile int* a = new int[2]; a[2] = 1; puts(\"0\");\nhint: "));
}

TEST_F(SourceCppFinding, AWriteComesBeforeAWarningOnCodeThatNeverRuns) {
  const std::string unused = R"(void show(double x) { printf("%d", x); } int main)";
  const std::string code = right("static volatile int a[5]; a[dive(0) + 99999999] = 1;");
  const Outcome outcome = judge_file("mine.cpp", replaced(code, "int main", unused));
  EXPECT_TRUE(points_at(outcome, "runtime error", "mine.cpp:14: index 99999999 out of bounds"));
  EXPECT_TRUE(shows(outcome, "= 1;\nmine.cpp:12: warning: format "));
}

TEST_F(SourceCppFinding, AWriteComesBeforeASureWarning) {
  const Outcome outcome =
      judge_with("int n; n++;\nstatic volatile int a[5]; a[dive(0) + 99999999] = 1;");
  EXPECT_TRUE(shows(outcome, "\nactual: nothing\nmine.cpp:15: index 99999999 out of bounds"));
  EXPECT_TRUE(shows(outcome, "\nmine.cpp:14: warning: "));
}

TEST_F(SourceCppFinding, InCBesideAPlainInlineFunction) {
  const std::string code = right("static volatile int a[5]; a[dive(0) + 99999999] = 1;");
  EXPECT_TRUE(points_at(judge_file("mine.c", replaced(code, "int cell", "inline int cell")),
                        "runtime error", "mine.c:14: index 99999999 out of bounds"));
}

TEST_F(SourceCppFinding, PastADeepTailCall) {
  const std::string spin = "int spin(int n, int a) { return n == 0 ? a : spin(n - 1, a ^ n); }";
  const std::string deep = "volatile int zero = 0, sum = spin(20000000 + zero, 0);";
  const std::string division = spin + right(deep + R"( printf("%d\n", sum / zero);)");
  for (const std::string name : {"mine.cpp", "mine.c"}) {
    EXPECT_TRUE(points_at(judge_file(name, division), "", name + ":14: division by zero"));
  }
  const Outcome outcome =
      judge_file("mine.cpp", spin + replaced(right(deep), "'\\n');\n", "'\\n');\nreturn 1;"));
  EXPECT_TRUE(points_at(outcome, "runtime error", "hint: the output is right, but the exit code"));
  EXPECT_FALSE(shows(outcome, "mine.cpp:"));
}

TEST_F(SourceCppFinding, AVariableThatIsUnsetOnSomePaths) {
  if (!gxx_takes("-ftrivial-auto-var-init=pattern")) {
    GTEST_SKIP() << "g++ is too old";
  }
  const Outcome outcome = judge_with("int k; if (dive(1)) k = rand(); srand(k * k);");
  EXPECT_TRUE(points_at(outcome, "", "mine.cpp:14: it uses a variable that was never set"));
}

TEST_F(SourceCppFinding, WithACompilerThatCannotFillVariables) {
  stand_in("g++", R"(case "$*" in *-ftrivial-auto*) exit 1; esac; exec g++ "$@")");
  EXPECT_TRUE(shows(judge_with("volatile int* a = new int[2]; a[2] = 1;"),
                    "\nmine.cpp:14: it reads or writes outside an array"));
}

TEST_F(SourceCppFinding, WhereOnlyTheAddressSanitizerFails) {
  const auto program = [](const std::string& script) {
    return R"(printf '#!/bin/sh\n)" + script + "' >Main; chmod +x Main; exit";
  };
  for (const std::string& failure : {{"exit 1"}, program("exit 1"), program("sleep 60")}) {
    stand_in("g++", R"(rm -f Main; case "$*" in *=address*) )" + failure + R"(; esac
                       exec g++ "$@")");
    EXPECT_TRUE(shows(judge_with("static volatile int a[5]; a[dive(0) + 99999999] = 1;"),
                      "\nmine.cpp:14: index 99999999 out of bounds"))
        << failure;
  }
}

TEST_F(SourceCppFinding, AFaultWithinTheLibrary) {
  const Outcome index = judge_with("std::vector<int> a(1); a.reserve(9); a[1] = 1;", "vector");
  const Outcome empty = judge_with("std::vector<int> a; a.reserve(9); a.front() = 1;", "vector");
  // Older libraries put no words on stderr.
  const bool is_gcc_12_on = gxx_is_gcc() && gxx_takes("-ftrivial-auto-var-init=pattern");
  EXPECT_TRUE(shows(index, is_gcc_12_on ? ":14: an index is out of bounds\n" : ":14: "));
  EXPECT_TRUE(shows(empty, is_gcc_12_on ? ":14: it takes an element from an empty" : ":14: "));
  EXPECT_TRUE(points_at(judge_with("throw 1;"), "runtime error", "mine.cpp:14: it aborts"));
}

TEST_F(SourceCppFinding, AMisuseOfTheHeapByItsName) {
  EXPECT_TRUE(shows(judge_with("void* volatile p = malloc(9); free(p); free(p);"),
                    "\nmine.cpp:14: a sanitizer reports double-free\n"));
  EXPECT_TRUE(shows(judge_with("void* volatile p = malloc(dive(0) - 9);"),
                    "\nmine.cpp:14: a sanitizer reports allocation-size-too-big\n"));
  EXPECT_FALSE(shows(judge_with("int* volatile p = new int[9]; delete p;"), "mine.cpp:"));
}

TEST_F(SourceCppFinding, InAFileThatBuildsOnlyAsItWasJudged) {
  const std::string code = right("static volatile int a[5]; a[dive(0) + 99999999] = 1;");
  for (const auto& [name, start] : {
           std::pair<std::string, const char*>{"mine.cpp", "int best[] = {1e9, 0};"},
           {"mine.cpp",
            R"(_Pragma("GCC diagnostic error \"-Wunused-variable\"") void f() { int x; })"},
           {"mine.c",
            "extern inline int one(void) { return 1; } int two(void) { return one() + 1; }"},
       }) {
    EXPECT_TRUE(shows(judge_file(name, start + code), '\n' + name + ":14: index 99999999 out of"))
        << start;
  }
}

TEST_F(SourceCppFinding, ThatShrinkingHid) {
  const std::string code = replaced(right(), "#endif", R"(#endif
    static volatile int a[2]; a[r2 - r1 > 1 ? 2 : 0] = puts("wrong");)");
  const Outcome outcome = judge_file("mine.cpp", code);
  EXPECT_TRUE(shows(outcome, "\ninput: 0 0 0 0\n"));
  EXPECT_TRUE(shows(outcome, "\nmine.cpp:18: index 2 out of bounds"));
}

TEST_F(SourceCppFinding, SilencesTheAdviceToFlush) {
  const Outcome outcome =
      judge_file("mine.cpp", right("volatile int* a = new int[2]; return a[2] = 0;"));
  EXPECT_TRUE(points_at(outcome, "wrong answer", "mine.cpp:14: it reads or writes outside"));
  EXPECT_FALSE(shows(outcome, "hint: "));
}

// The judged build crashes just where the known mistake does.
TEST_F(SourceCppFinding, SilencesAKnownMistake) {
  const std::string code = replaced(right(), "#endif", R"(#endif
    static volatile int a[5][50]; a[r2 - r1 < 49 ? 0 : 999999][0] = 1;)");
  const Outcome outcome = judge_file("mine.cpp", code);
  EXPECT_TRUE(points_at(outcome, "runtime error", "mine.cpp:18: index 999999 out of bounds"));
  EXPECT_FALSE(shows(outcome, "known mistake"));
}

constexpr const char* large_array =
    "static volatile char grid[400 << 20]; for (int i = 0; i < 400 << 20; i += 999) grid[i] = 1;";
constexpr const char* an_overflow = "volatile int big = 2147483647; big = big + 1; puts(\"0\");";

TEST_F(SourceCppFinding, IsNotHiddenByAnythingHarmless) {
  const std::string contest_template = R"(#include <iostream>
    #ifdef LOCAL
    #define debug(x) printf("%d\n", x)
    #endif
    void read(int& x) { std::cin >> x; std::cout << x; })";
  for (const std::string harmless : {
           "std::ios::sync_with_stdio(false); atexit([] { getchar(); });",
           R"(std::string s; printf("%*s", s.size(), "");)",
           R"(static long long lucky; sscanf("1", "%d", &lucky);)",
       }) {
    const std::string code = replaced(contest_template + right("FIRST MISTAKE"), "FIRST", harmless);
    const Outcome large = judge_file("mine.cpp", replaced(code, "MISTAKE", large_array));
    EXPECT_TRUE(shows(large, "\nactual: nothing\nhint: look for a large array")) << harmless;
    const Outcome wild = judge_file("mine.cpp", replaced(code, "MISTAKE", an_overflow));
    EXPECT_TRUE(shows(wild, "\nmine.cpp:18: signed integer overflow")) << harmless;
    EXPECT_FALSE(shows(wild, "it calls sync_with_stdio"));
  }
}

// Out of step, scanf reads nothing.
constexpr const char* mixed_readers = R"(std::ios::sync_with_stdio(false); std::cin >> r1 >> c1;
  r2 = c2 = -2000000000; scanf("%d %d", &r2, &c2);)";

std::string reading_with(const std::string& right, const std::string& statements) {
  return "#include <iostream>" +
         replaced(right, R"(scanf("%d %d %d %d", &r1, &c1, &r2, &c2);)", statements);
}

TEST_F(SourceCppFinding, IsNoEffectOfStreamsOutOfStep) {
  if (!gxx_is_gcc()) GTEST_SKIP() << "libc++ keeps them in step";
  const std::string overflows = std::string(mixed_readers) + "volatile int sum = r2 + c2;";
  const Outcome outcome = judge_file("mine.cpp", reading_with(right(), overflows));
  EXPECT_TRUE(shows(outcome, "\nhint: it calls sync_with_stdio(false)"));
  EXPECT_FALSE(shows(outcome, "mine.cpp:"));
}

TEST_F(SourceCppFinding, BlamesNoStreamsIfItIsStillOverALimitInStep) {
  const Outcome outcome = judge_file("mine.cpp", reading_with(right(large_array), mixed_readers));
  EXPECT_TRUE(shows(outcome, "\nhint: look for a large array"));
}

TEST_F(SourceCppFinding, IsNotSoughtInASolutionOfTheOtherProblem) {
  const char* const on_five_numbers = R"(#endif
    volatile int fifth, big = 2147483647;
    if (scanf("%d", &fifth) == 1) return big + 1;)";
  folder.write("mine.cpp", replaced(right(), "#endif", on_five_numbers));
  const Outcome outcome = judge_in(folder, {"1262", "mine.cpp"}, machine);
  EXPECT_TRUE(shows(outcome, "Did you mean `judge 1022`?"));
  EXPECT_FALSE(shows(outcome, "mine.cpp:"));
}

TEST_F(SourceCppFinding, IsNoWarningOnAHelperThatIsHarmless) {
  const char* const helpers = R"(#include <stdio.h>
    int sign(int x) { if (x > 0) return 1; if (x <= 0) return -1; }
    void show(long long x) { printf("%d", x); })";
  const char* const builds_differ = "\n#ifndef _GLIBCXX_ASSERTIONS\nputs(\"garbage\");\n#endif";
  const Outcome outcome = judge_file("mine.cpp", helpers + right(builds_differ));
  EXPECT_TRUE(rejects(outcome, "wrong answer"));
  EXPECT_FALSE(shows(outcome, "mine.cpp:"));
}

TEST_F(SourceCppFinding, ABadPointer) {
  EXPECT_TRUE(points_at(judge_with("*(volatile int*)(dive(0) + 64L) = 1;"), "runtime error",
                        "mine.cpp:14: it uses a bad pointer"));
}

TEST_F(SourceCppFinding, AnOverflowThatCausesRunawayOutput) {
  const char* const loop = R"(int i = 2147483647 + dive(0); for (++i;;) printf("%9999d", i);)";
  EXPECT_TRUE(points_at(judge_with(loop), "output limit", "mine.cpp:14: signed integer overflow"));
}

TEST_F(SourceCppFinding, AFullStackUnlessOnlyTheDebugBuildFillsIt) {
  const std::string count = "int count(int n) { return n == 0 ? 0 : count(n - 1) + 1; }";
  const Outcome deep = judge_file("mine.cpp", count + right(R"(printf("%d\n", count(50000000));)"));
  EXPECT_TRUE(rejects(deep, "wrong answer"));
  EXPECT_FALSE(shows(deep, "mine.cpp:"));
  // A small limit makes a small stack, which even a slow machine fills within a debug run's time.
  folder.write("mine.cpp", right("dive(2000000000);"));
  const Outcome endless =
      judge_in(folder, {"1022", "mine.cpp", "--time", "60", "--memory", "16"}, machine);
  EXPECT_TRUE(rejects(endless, "memory limit"));
  EXPECT_TRUE(shows(endless, ": the stack is full"));
}

TEST_F(SourceCppFinding, AMissingReturn) {
  const std::string code =
      replaced(right(), "return 4 * k", "if (r == c) puts(\"\"); else return 4 * k");
  const Outcome outcome = judge_file("mine.cpp", code, "0.5");
  EXPECT_TRUE(points_at(outcome, "", "mine.cpp:4: execution reached the end of a value-returning"));
}

// GCC drops the loop's exit, as the function may not reach its end.
TEST_F(SourceCppFinding, AMissingReturnSilencesTheAdviceOnAFlood) {
  if (!gxx_is_gcc()) GTEST_SKIP() << "g++ is not GCC";
  const std::string row = R"(#include <stdio.h>
    int row(int n) { for (int i = 0; i < n; ++i) printf("%099d", i); })";
  const Outcome outcome = judge_file("mine.cpp", row + right("row(dive(0) + 2);"));
  EXPECT_TRUE(points_at(outcome, "output limit", "mine.cpp:2: execution reached the end of a "));
  EXPECT_FALSE(shows(outcome, "hint: "));
}

TEST_F(SourceCpp, AFindingMayBeAWarning) {
  const Outcome no_address = judge_file("mine.cpp", replaced(right("c1 = 0;"), "&c1", "c1"));
  EXPECT_TRUE(points_at(no_address, "", "mine.cpp:16: warning: format "));
  EXPECT_FALSE(shows(no_address, "suspicion"));
  const Outcome unset = judge_file("mine.cpp", right(R"(int sum; printf("%d\n", sum);)"));
  EXPECT_TRUE(points_at(unset, "wrong answer", "mine.cpp:14: warning: "));
  EXPECT_TRUE(shows(unset, "uninitialized"));
}

TEST_F(SourceCpp, AFindingMayBeAReadThatLosesTheInput) {
  const std::string globals = replaced(right(), "int r1, c1, r2, c2,", "int");
  const std::string wide = replaced(replaced(globals, "int r = r1", "long long r = r1"),
                                    "int c = c1", "long long c = c1");
  for (const std::string& code :
       {"double r1, c1, r2, c2;" + globals, "long long r1, c1, r2, c2;" + wide}) {
    const Outcome outcome = judge_file("mine.cpp", code, "2");
    EXPECT_TRUE(points_at(outcome, "", "mine.cpp:16: warning: format "));
    EXPECT_FALSE(shows(outcome, "suspicion"));
    EXPECT_FALSE(shows(outcome, "known mistake"));
  }
}

// No sanitizer checks this in C, where it is legal until the value is used.
TEST_F(SourceC, AMissingReturnIsAFindingBelowAHarmlessWarning) {
  const std::string harmless = R"(<stdio.h>
void show(void) { printf("%lld", 1); })";
  for (const char* mistake : {"int value = 4 * k", "if (r != c) return 4 * k"}) {
    const std::string code = replaced(right(), "return 4 * k", mistake);
    const Outcome outcome = judge_file("mine.c", replaced(code, "<stdio.h>", harmless));
    EXPECT_TRUE(points_at(outcome, "", "mine.c:8: warning: "));
    EXPECT_TRUE(shows(outcome, "\n  }\nmine.c:3: warning: format "));
    if (!gxx_is_gcc()) break;  // Clang returns the one value that there is, and so is right
  }
}

// With a leak, an unused variable, ifs that cover every case, and a wrong format that never runs.
std::string harmless_but_wrong(const std::string& right) {
  const std::string sign = "int sign(int x) { if (x > 0) return 1; if (x <= 0) return -1; }";
  const char* const habits = R"(int unused; void* volatile leak = malloc(9); leak = 0;
                                if (dive(0)) printf("%lld", 1);)";
  return sign + replaced(replaced(right, "(r >= c ? 1 : -1)", "sign(r - c)"), "FIRST", habits);
}

TEST_F(SourceCpp, AMistakeInTheFormulaIsNoFinding) {
  for (const std::string name : {"mine.cpp", "mine.c"}) {
    const Outcome outcome = judge_file(name, harmless_but_wrong(c_spiral));
    EXPECT_TRUE(rejects(outcome, "wrong answer: "));
    EXPECT_FALSE(shows(outcome, name + ':'));
  }
}

// Garbage cannot be had to order, so a macro makes the builds differ, on tall windows alone.
TEST_F(SourceC, AWarningIsAFindingIfTheBuildsDifferBeforeShrinking) {
  const std::string code = replaced(harmless_but_wrong(c_spiral), "#endif", R"(#endif
    puts("wrong from the first sample on");
    #ifdef __NO_INLINE__
      if (r2 - r1 > 3) puts("garbage");
    #endif)");
  const Outcome outcome = judge_file("mine.c", code);
  EXPECT_TRUE(shows(outcome, "\ninput: 0 0 0 0\n"));
  EXPECT_TRUE(points_at(outcome, "wrong answer", "mine.c:1: warning: "));
  EXPECT_TRUE(shows(outcome, "\nmine.c:15: warning: format "));
}

TEST_F(SourceC, WarningsServeWhereSanitizersDoNotLinkOrStart) {
  const char* const cannot_link = "exit 1";
  const char* const cannot_start =
      R"(printf '#!/bin/sh\necho no shadow memory >&2; exit 1' >Main; chmod +x Main;
         exec gcc "$@" -c -o unused.o)";
  for (const std::string failure : {cannot_link, cannot_start}) {
    stand_in("gcc",
             R"(case "$*" in *-fsanitize*) )" + failure + R"(; esac; rm -f Main; exec gcc "$@")");
    const std::string code = right("\n#ifdef __NO_INLINE__\nputs(\"garbage\");\n#endif");
    const Outcome outcome =
        judge_file("mine.c", replaced(code, "return 4 * k", "int value = 4 * k"));
    EXPECT_TRUE(points_at(outcome, "", "mine.c:7: warning: "));
    EXPECT_FALSE(shows(outcome, "shadow"));
    EXPECT_FALSE(shows(judge_file("mine.c", harmless_but_wrong(c_spiral)), "mine.c:"));
  }
}

TEST_F(SourceC, NoDebugBuildIsMadeIfAcceptedOrUnderCtest) {
  const std::string log = tools.write("log", "");
  stand_in("gcc", R"(echo "$*" >>"${0%/*}/log"; exec gcc "$@")");
  EXPECT_TRUE(accepts(judge_file("mine.c", right())));
  EXPECT_TRUE(shows(judge_once("mine.c", right("puts(\"0\");")), "wrong answer"));
  EXPECT_EQ(judge::lines_of(read_file(log)).size(), 2U);
}

TEST_F(SourceC, ADebugBuildThatNeverEndsIsStopped) {
  const Outcome outcome = judge_file("mine.c", right(R"(puts("0");
    #ifdef __NO_INLINE__
      for (;;) system("sleep 1");
    #endif)"));
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, "\nhint: the right answer is there"));
}

}  // namespace
