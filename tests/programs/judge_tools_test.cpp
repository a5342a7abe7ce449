// A verdict must not depend on the machine. Shell scripts stand in for its tools. POSIX only.
#include <gtest/gtest.h>

#include <string>

#include "support/source_files.hpp"

namespace {

// As Windows' python3 and macOS's javac are, before anything is installed.
constexpr const char* stub = "echo 'Visit the store' >&2; exit 49";

testing::AssertionResult blames_the_tools(const Outcome& outcome) {
  testing::AssertionResult result =
      says(judge_command(), outcome, 2, "even a trivial program fails in `");
  return result ? verdict(contains(outcome.err, "`: Visit the store ("), outcome) : result;
}

TEST_F(SourceCpp, IsAcceptedByClangWithLibcxx) {
  const std::string probe = tools.write("probe.cpp", "#include <vector>\nint main() {}");
  if (!works({"clang++", "-stdlib=libc++", probe, "-o", tools.folder() + "/probe"})) {
    GTEST_SKIP() << "no Clang with libc++ here";
  }
  stand_in("g++", R"(exec clang++ -stdlib=libc++ "$@")");
  const char* const habits = R"(
    register long long wide = std::gcd(4, 6);
    std::vector<int> narrow{wide};
    std::cout << std::setw(0) << std::string(std::map<int, int>().size(), 'x');)";
  EXPECT_TRUE(accepts(judge_file("mine.cpp", "#include <bits/stdc++.h>" + right(habits))));
}

TEST_F(SourceCpp, GetsTheRealHeaderWhereThereIsOne) {
  tools.write("include/bits/stdc++.h", "int from_the_real_one;");
  stand_in("g++", R"(exec g++ "$@" -isystem "${0%/*}/include")");
  for (const std::string header : {"#include <bits/stdc++.h>", "#include \"bits/stdc++.h\""}) {
    EXPECT_TRUE(passes(judge_once("mine.cpp", header + right("++from_the_real_one;"))));
  }
}

TEST_F(SourceCpp, ShowsItsOwnErrorsWhereNewerStandardsAreUnknown) {
  stand_in("g++", R"(case "$*" in *gnu++2*) echo 'g++: error: unknown option' >&2; exit 1; esac
                     exec g++ "$@")");
  const Outcome outcome = judge_file("mine.cpp", right("first; second;"));
  EXPECT_TRUE(rejects(outcome, "compile error: "));
  EXPECT_TRUE(shows(outcome, "\n  mine.cpp:14:"));
}

TEST_F(SourceCpp, HasASignedCharOnArmToo) {
  stand_in("g++", R"(exec g++ -funsigned-char "$@")");
  EXPECT_TRUE(passes(judge_once("mine.cpp", right("static_assert(char(EOF) == EOF);"))));
}

TEST_F(SourceCpp, NamesTheCompilersOwnLimit) {
  stand_in("g++", "exec yes $(printf %0999d 0)");
  EXPECT_TRUE(rejects(judge_file("mine.cpp", right()),
                      "compile error: the compiler went over its output limit of 16 MiB\n"));
}

// GCC 14 and Clang 16 made errors of these. CI also runs this with a new GCC.
TEST_F(SourceC, MayBeWrittenInTheOldWay) {
  const std::string code = R"(
    #include <stdio.h>
    void qsort(void*, size_t, size_t, int (*)(const void*, const void*));
    int compare(int* a, int* b) { return *a - *b; }
    int nothing() { return; }
    main() {
      char line[99];
      int n[5], r, c, unused[] = {2, 1};
      long address = unused;
      qsort(unused, 2, sizeof(int), compare);
      gets(line);
      sscanf(line, "%d %d %d %d %d", n, n + 1, n + 2, n + 3, n + 4);
      for (r = n[1]; r <= n[3]; ++r, puts("")) for (c = n[2]; c <= n[4]; ++c) {
        int d = abs(r % (2 * *n - 1) - *n + 1) + abs(c % (2 * *n - 1) - *n + 1);
        putchar(d < *n ? 'a' + d % 26 : '.');
      }
    })";
  folder.write("mine.c", code);
  const Command words{"1262", "mine.c", "--seeds", "0", "--time", "60"};
  EXPECT_TRUE(accepts(judge_in(folder, words, machine)));
  if (!works({"clang", "--version"})) GTEST_SKIP() << "no Clang here";
  stand_in("gcc", R"(exec clang "$@")");
  EXPECT_TRUE(accepts(judge_in(folder, words, machine)));
}

TEST_F(SourceJava, GoesFarDownWithoutTheVariableThatJdk8Ignores) {
  stand_in("java", R"(unset JDK_JAVA_OPTIONS; exec java "$@")");
  EXPECT_TRUE(passes(judge_once("mine.java", right("dive(200000);"))));
}

TEST_F(SourceJava, GetsNoVerdictFromBrokenTools) {
  stand_in("java", stub);
  EXPECT_TRUE(blames_the_tools(judge_file("mine.java", right())));
  stand_in("javac", stub);
  EXPECT_TRUE(blames_the_tools(judge_file("mine.java", right())));
}

TEST_F(SourcePython, IsRunByWhicheverNameWorks) {
  const char* const real = R"(exec python3 "$@")";
  stand_in("py", real);
  hide_the_real_tools();
  EXPECT_TRUE(passes(judge_once("mine.py", right())));
  stand_in("python3", stub);
  stand_in("python", real);
  EXPECT_TRUE(passes(judge_once("mine.py", right())));
  const Outcome outcome = judge_file("mine.py", right("print 'two'"));
  EXPECT_TRUE(rejects(outcome, "compile error: "));
  EXPECT_TRUE(shows(outcome, "\nran: python -m py_compile mine.py && python -W ignore mine.py ("));
  EXPECT_TRUE(shows(outcome, "SyntaxError"));
}

TEST_F(SourcePython, GetsNoVerdictFromAStubOrFromPython2) {
  stand_in("python3", stub);
  stand_in("python", R"([ "$1" != -X ] || exit 2)");
  hide_the_real_tools();
  EXPECT_TRUE(blames_the_tools(judge_file("mine.py", right())));
}

TEST_F(SourcePython, ShowsNoScratchFolderWithWindowsSlashes) {
  const char* const tell =
      R"(import os; exit('File ' + os.path.abspath(__file__).replace('/', '\\')))";
  EXPECT_TRUE(shows(judge_once("mine.py", tell), "\n  File mine.py\n"));
}

TEST_F(SourceNode, GetsNoVerdictFromAStub) {
  stand_in("node", stub);
  EXPECT_TRUE(blames_the_tools(judge_file("mine.js", right())));
}

TEST_F(SourceNode, IsNotColoured) {
  machine.variables["FORCE_COLOR"] = "1";
  const Outcome outcome = judge_once("mine.js", "console.log(12345)");
  EXPECT_TRUE(shows(outcome, "\n  12345\n"));
}

TEST_F(SourceNode, IgnoresAPackageAboveTheScratchFolder) {
  temporary.write("package.json", R"({"type": "module"})");
  EXPECT_TRUE(passes(judge_once("mine.js", right())));
  const std::string module = "import fs from 'fs';" + replaced(right(), "require('fs')", "fs");
  if (!works({"node", tools.write("probe.js", "import 'fs'")})) GTEST_SKIP() << "an old Node";
  EXPECT_TRUE(passes(judge_once("mine.js", module)));
}

TEST_F(SourceNode, ReadsItsInputAsOnLinux) {
  const auto reading = [&](const std::string& path) {
    return judge_once("mine.js", replaced(right(), "'./dev/stdin'", path));
  };
  const std::string idiom = "process.platform === 'linux' ? '/dev/stdin' : './input.txt'";
  EXPECT_TRUE(passes(reading(idiom)));
  EXPECT_TRUE(shows(reading("'./input.txt'"), "runtime error: "));

  tools.write("windows.cjs", R"(
    Object.defineProperty(process, 'platform', {value: 'win32'});
    const fs = require('fs'), read = fs.readFileSync;
    fs.readFileSync = (path, ...rest) => read(path === '/dev/stdin' ? '/no/such' : path, ...rest);)");
  stand_in("node", R"(exec node --require "${0%/*}/windows.cjs" "$@")");
  EXPECT_TRUE(passes(reading(idiom)));
  EXPECT_TRUE(passes(reading("'/dev/stdin'")));
  EXPECT_TRUE(shows(reading("'./input.txt'"), "runtime error: "));
}

}  // namespace
