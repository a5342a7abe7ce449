// A verdict must not depend on the machine. Shell scripts stand in for its tools. POSIX only.
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "support/source_files.hpp"

namespace {

// As Windows' python3 and macOS's javac are, before anything is installed.
constexpr const char* stub = "echo 'Visit the store' >&2; exit 49";

testing::AssertionResult blames_the_tools(const Outcome& outcome) {
  testing::AssertionResult result =
      says(judge_command(), outcome, 2, "even a trivial program fails in `");
  return result ? verdict(contains(outcome.err, "`: Visit the store ("), outcome) : result;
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

// CI also runs this with a GCC whose header has no assert.
TEST_F(SourceCpp, HasAnAssertUnlessItHasItsOwn) {
  const std::string code = "#include <bits/stdc++.h>\nOWN" + right("assert(dive(0) == 0);");
  EXPECT_TRUE(passes(judge_once("mine.cpp", replaced(code, "OWN", "// no void assert here"))));
  tools.write("include/bits/stdc++.h", "");
  stand_in("g++", R"(exec g++ "$@" -isystem "${0%/*}/include")");
  for (const char* own : {"", "void assert(bool) {}", "long assert(long x) { return x; }"}) {
    EXPECT_TRUE(passes(judge_once("mine.cpp", replaced(code, "OWN", own))));
  }
  EXPECT_TRUE(shows(judge_once("mine.cpp", right("assert(true);")), "compile error: "));
}

TEST_F(SourceCpp, HasAnAssertWhateverFollowsIt) {
  tools.write("include/bits/stdc++.h", "");
  stand_in("g++", R"(exec g++ "$@" -isystem "${0%/*}/include")");
  const std::string start = R"(#include <bits/stdc++.h>
    #define CHECK(x) assert(x)
    const int one = 1;
    template <class T> void check(T x) { CHECK(x); CHECK(one); })";
  EXPECT_TRUE(passes(judge_once("mine.cpp", start + right("check(1);"))));
  EXPECT_TRUE(shows(judge_file("mine.cpp", start + right("check(1); check(0);")),
                    "\nmine.cpp:4: it aborts: "));
}

// CI also runs this with a GCC that would refuse it, as they do from 15 on.
TEST_F(SourceCpp, MayHaveAMistakeInATemplateThatIsNeverUsed) {
  if (!gxx_is_gcc()) GTEST_SKIP() << "g++ is not GCC";
  const char* const unused = "template <class T> struct A { void f() { this->y = 1; } };";
  EXPECT_TRUE(passes(judge_once("mine.cpp", unused + right())));
}

// Likewise. There, the option that lets the last test pass would hide these errors.
TEST_F(SourceCpp, IsShownTheErrorInATemplateThatIsUsed) {
  for (const auto& [body, error] :
       {std::pair{"return x + step;", "step"}, {"return x", "expected"}}) {
    const std::string code = right("[](auto x) { " + std::string(body) + " }(1);");
    const Outcome outcome = judge_file("mine.cpp", code);
    ASSERT_TRUE(rejects(outcome, "compile error: "));
    const std::size_t first = outcome.out.find(": error: ");
    EXPECT_LT(outcome.out.find(error, first), outcome.out.find('\n', first)) << outcome.out;
  }
}

TEST_F(SourceCpp, IsCompiledTwiceForATypo) {
  stand_in("g++", R"(! grep -q dive Main.cpp || [ "$1" = --version ] || echo >>"${0%/*}/log"
                     exec g++ "$@")");
  for (const std::string& code :
       {right("int missing_semicolon"), right("constinit static int x = 1;\nint typo"),
        replaced(right(), "main", "mian")}) {
    const std::string log = tools.write("log", "");
    EXPECT_TRUE(rejects(judge_file("mine.cpp", code), "compile error: "));
    const bool knows_cpp23 = gxx_takes("-std=gnu++23");
    EXPECT_EQ(read_file(log).size(), knows_cpp23 ? 2U : 3U) << code;
  }
}

TEST_F(SourceCpp, HasItsWarningsReadInAnyLanguage) {
  const std::string code = right(R"(printf("%d\n", 0.5);)");
  for (const char* language : {"de", "ja"}) {
    machine.variables["LANGUAGE"] = language;
    EXPECT_TRUE(shows(judge_file("mine.cpp", code), "\nmine.cpp:14: warning: format "));
  }
  // For a GCC whose translations are not installed.
  stand_in("g++", R"([ -z "$LANGUAGE" ] || exec 2>/dev/null; exec g++ "$@")");
  EXPECT_TRUE(shows(judge_file("mine.cpp", code), "\nmine.cpp:14: warning: format "));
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

#ifdef __linux__
// The library refuses every change of mode, as a file system with no modes can. So the folder's
// mode is the one that it was made with.
TEST_F(SourceC, NeedsNoChangeOfModeToBeJudgedInPrivate) {
  if (!paths::solvers_are_static) GTEST_SKIP() << "a sanitizer's library must be loaded first";
  const std::string refusals = tools.write("no_modes.c", R"(#include <errno.h>
    int chmod() { errno = EPERM; return -1; }
    int fchmodat() { return chmod(); })");
  const std::string library = tools.folder() + "/no_modes.so";
  ASSERT_TRUE(works({"gcc", "-shared", "-fPIC", refusals, "-o", library}));
  const char* const start = R"(umask 0; export LD_PRELOAD=$0; exec "$@")";
  const char* const if_private = R"sh([ "$(stat -c %a "$TMPDIR"/*)" = 700 ] && exec "$0")sh";
  EXPECT_TRUE(accepts(run({"sh", "-c", start, library, paths::judge, "1022", "--seeds", "0",
                           "--time", "30", "sh", "-c", if_private, paths::spiral_print},
                          "", {300}, machine)));
}
#endif

TEST_F(SourceJava, GoesFarDownWithoutTheVariableThatJdk8Ignores) {
  stand_in("java", R"(unset JDK_JAVA_OPTIONS; exec java "$@")");
  EXPECT_TRUE(passes(judge_once("mine.java", right("dive(200000);"))));
}

// The stand-in collects for ever under the tight cap, as a JVM does whose heap is all but full.
TEST_F(SourceJava, RunsAgainIfAFullHeapUsesUpItsTime) {
  folder.write("case.out", "");
  stand_in("java", R"(case $JAVA_TOOL_OPTIONS in *Limit=32m*) exec sleep 30; esac; echo a)");
  const auto with_memory = [&](const char* megabytes) {
    return run({paths::pair_test, "solution", folder.write("case.in", "1 0 0 0 0\n"), "1262", "1",
                megabytes, "java"},
               "", {300}, machine);
  };
  EXPECT_TRUE(passes(with_memory("48")));
  EXPECT_TRUE(shows(with_memory("80"), "time limit: "));  // far from full
}

// The array makes it large enough for the roomy run to count.
TEST_F(SourceJava, IsRejectedIfItFailsOnlyOnce) {
  const std::string once = R"(byte[] large = new byte[150 << 20];
    if (new java.io.File("MARK").createNewFile()) return;)";
  const std::string code = right(replaced(once, "MARK", tools.folder() + "/mark"));
  EXPECT_TRUE(shows(judge_once("mine.java", code), "\nwrong answer: "));
  EXPECT_TRUE(passes(judge_once("mine.java", code)));
}

TEST_F(SourceJava, IsRejectedIfItIsSmallAndPassesEveryOtherRun) {
  const std::string in_turns = R"(java.io.File mark = new java.io.File("MARK");
    if (mark.createNewFile()) return;
    mark.delete();)";
  const std::string code = right(replaced(in_turns, "MARK", tools.folder() + "/mark"));
  EXPECT_TRUE(shows(judge_once("mine.java", code), "\nwrong answer: "));
}

TEST_F(SourceJava, KeepsItsWrongAnswerIfItIsSmallAndStallsInTheRoomyRun) {
  stand_in("java",
           R"(case $JAVA_TOOL_OPTIONS in *Limit=288m*) exec sleep 30; esac; "$1" | tr a b)");
  const Outcome outcome = judge_once_within("2", "default", {"java", paths::alphabet_diamond});
  EXPECT_TRUE(shows(outcome, "\nwrong answer: "));
  EXPECT_TRUE(shows(outcome, " in its tile"));
}

// A script has the 128 MB of any other command.
TEST_F(SourceJava, MayCatchAFullHeapInSilenceBehindAScript) {
  const char* const array = "try { byte[] a = new byte[68 << 20]; } catch (Error e) { return; }";
  ASSERT_TRUE(works({"javac", folder.write("Main.java", right(array))}));
  EXPECT_TRUE(passes(judge_once({"sh", "-c", "exec java -XX:+UseSerialGC Main"})));
}

// The stand-ins note their heaps. They print nothing, or an x if the heap is roomy and that is
// asked. A roomy one takes over half the limit.
TEST_F(SourceJava, AloneRunsAgainWithMoreHeapAndShrinksWithTheHeapThatCounts) {
  const std::string script = R"(case $JAVA_TOOL_OPTIONS in
      *Limit=206m*) printf R >>"${0%/*}/log"; printf "$1"; exec LARGE >/dev/null;;
      *Limit=142m*) printf c >>"${0%/*}/log";;
    esac)";
  const std::string large = judge::shell_line({paths::misbehave, "1262", "uses-100-MB"});
  const auto heaps_of = [&](const std::string& program, const std::string& if_roomy) {
    stand_in(program, replaced(script, "LARGE", large));
    const std::string log = tools.write("log", "");
    EXPECT_TRUE(rejects(judge_in(folder, {"1262", "--memory", "190", program, if_roomy}, machine),
                        "wrong answer: "));
    return read_file(log);
  };
  const auto starts_and_goes_on = [](const std::string& heaps, const std::string& start,
                                     char rest) {
    const bool is_so = heaps.size() > start.size() &&
                       heaps == start + std::string(heaps.size() - start.size(), rest);
    return testing::AssertionResult(is_so) << heaps;
  };
  EXPECT_TRUE(starts_and_goes_on(heaps_of("java", ""), "cR", 'c'));
  EXPECT_TRUE(starts_and_goes_on(heaps_of("java", "x"), "cRc", 'R'));
  EXPECT_TRUE(starts_and_goes_on(heaps_of("node", "x"), "c", 'c'));
}

// With the same 48 MB, any memory in use would pass for a full heap.
TEST_F(SourceC, HasNoHeapCapAndSoRunsOnceAsAFileAndAsACommand) {
  const std::string file = folder.write("mine.c", right(replaced(R"(FILE* log = fopen("LOG", "a");
    fputs("ran", log); fclose(log); for (;;) getchar();)",
                                                                 "LOG", tools.write("log", ""))));
  ASSERT_TRUE(works({"gcc", file, "-o", folder.folder() + "/mine"}));
  folder.write("case.out", "");
  machine.folder = folder.folder();
  for (const char* solution : {"mine.c", "./mine"}) {
    const std::string log = tools.write("log", "");
    const Outcome outcome = run({paths::pair_test, "solution", folder.write("case.in", "0 0 0 0\n"),
                                 "1022", "1", "48", solution},
                                "", {300}, machine);
    EXPECT_TRUE(shows(outcome, "time limit: "));
    EXPECT_EQ(read_file(log), "ran") << solution;
  }
}

// The stand-in is slow under the tight cap, and piles up garbage under the loose one.
TEST_F(SourceJava, KeepsItsTimeLimitIfALooseHeapGoesOverTheMemoryLimit) {
  folder.write("case.out", "");
  stand_in("java", R"(case $JAVA_TOOL_OPTIONS in *Limit=32m*) exec sleep 30; esac; exec )" +
                       judge::shell_line({paths::misbehave, "1262", "grows"}));
  const Outcome outcome = run({paths::pair_test, "solution", folder.write("case.in", "1 0 0 0 0\n"),
                               "1262", "1", "48", "java"},
                              "", {300}, machine);
  EXPECT_TRUE(shows(outcome, "time limit: "));
}

// CI also runs this with JDK 8.
TEST_F(SourceJava, IsToldOfAJdkOlderThan11) {
  const std::string hint = "\nhint: this JDK is older than 11. Baekjoon's may have differed.\n";
  const Outcome outcome = judge_once("mine.java", right(R"("".repeat(2);)"));
  const bool is_old = outcome.exit_code != 0;
  EXPECT_EQ(contains(outcome.out, hint), is_old) << outcome.out;
  EXPECT_EQ(contains(judge_once("mine.java", right("mistake();")).out, "hint: "), is_old);
  stand_in("javac", R"([ "$1" != -version ] || exec echo javac 1.8.0_402 >&2; exec javac "$@")");
  EXPECT_TRUE(shows(judge_once("mine.java", right("mistake();")), hint));
}

TEST_F(SourceJava, GetsNoVerdictFromBrokenTools) {
  stand_in("java", stub);
  EXPECT_TRUE(blames_the_tools(judge_file("mine.java", right())));
  stand_in("javac", stub);
  EXPECT_TRUE(blames_the_tools(judge_file("mine.java", right())));
}

// One warning needs a machine with no large pages. The other is that our young heap is too large.
TEST_F(SourceJava, IsNotFailedByAWarningOfTheJvm) {
  ASSERT_TRUE(works({"javac", folder.write("Main.java", right())}));
  machine.variables["JAVA_TOOL_OPTIONS"] = "-XX:+UseLargePages";
  EXPECT_TRUE(passes(judge_once({"Main.java"})));
  const Command with_a_small_heap{"java", "-XX:+UseSerialGC", "-Xmx10m", "Main"};
  EXPECT_TRUE(passes(judge_once(with_a_small_heap)));

  if (!works({"java", "--version"})) return;  // JDK 8 does not give the second warning
  ASSERT_TRUE(works({"javac", folder.write("Main.java", replaced(right(), "d < n", "d <= n"))}));
  const Outcome wrong = judge_once(with_a_small_heap);
  EXPECT_TRUE(contains(wrong.out.substr(wrong.out.find("\nstderr:\n")), "[warning]")) << wrong.out;
}

// That hint needs an empty stderr.
testing::AssertionResult blames_the_exit_code(const Outcome& outcome) {
  return shows(outcome, "\nactual: the same as expected\nhint: the output is right, but the exit");
}

std::string with_exit_code_3(const std::string& java) {
  return replaced(java, "print(out);", "print(out); System.exit(3);");
}

TEST_F(SourceJava, ShowsNoNoticeOfOursFromAScriptThatStartsTwoJvms) {
  folder.write("Main.java", with_exit_code_3(right()));
  const Command script{"sh", "-c", "javac Main.java && java Main"};
  EXPECT_TRUE(blames_the_exit_code(judge_once_within("60", "512", script)));
}

// The words are those that OpenJ9's own tests expect.
TEST_F(SourceJava, ShowsNoComplaintOfOpenJ9AboutOurOptions) {
  stand_in("java", R"(for option in $JDK_JAVA_OPTIONS; do
      case $option in -Xlog:*) echo "JVMJ9VM007W Command-line option unrecognised: $option"; esac
    done >&2; exec java "$@")");
  EXPECT_TRUE(blames_the_exit_code(judge_once("Main.java", with_exit_code_3(right()))));
  ASSERT_TRUE(works({"javac", folder.folder() + "/Main.java"}));
  EXPECT_TRUE(blames_the_exit_code(judge_once({"java", "Main"})));
}

TEST_F(SourceJava, KeepsALineThatOnlyQuotesANotice) {
  ASSERT_TRUE(works({"javac", folder.write("Main.java", right("int none = 1 / dive(0);"))}));
  const Outcome outcome = judge_once({"sh", "-c", "echo failed: $(java Main 2>&1) >&2"});
  EXPECT_TRUE(shows(outcome, "\nstderr:\n  failed: "));
  EXPECT_TRUE(shows(outcome, "Picked up J"));
  EXPECT_TRUE(shows(outcome, " / by zero at Main.main(Main.java:5)\n"));
}

TEST_F(SourceJava, IsToldWhyItsToolsFail) {
  machine.variables["JAVA_TOOL_OPTIONS"] = "-XX:+UseG1GC";
  const Outcome outcome = judge_file("mine.java", right());
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_TRUE(judge::contains_any(
      outcome.err, {"Multiple garbage collectors selected", "Conflicting collector combinations"}))
      << outcome.err;
  EXPECT_EQ(judge::lines_of(outcome.err).size(), 1U) << outcome.err;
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

// With a PYTHONPATH of their own, the first two stand-ins are not bypassed.
TEST_F(SourcePython, IsTriedByEachNameThoughTwoRefuseIt) {
  const char* const too_old =
      R"(! grep -qs range Main.py || exit 1; PYTHONPATH=/old exec python3 "$@")";
  stand_in("python3", too_old);
  stand_in("python", too_old);
  stand_in("py", R"(exec python3 "$@")");
  const Outcome outcome = judge_file("mine.py", right());
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(shows(outcome, "\nran: py -m py_compile "));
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

// The first is macOS's hard limit.
TEST_F(SourceNode, ReportsAFullStackItselfUnderAHardLimit) {
  folder.write("mine.js", right("dive(-1);"));
  machine.folder = folder.folder();
  for (const char* limit : {"65520", "8192"}) {
    const char* const script = R"(ulimit -s "$1"; exec "$0" 1262 --time 60 mine.js)";
    const Outcome outcome = run({"sh", "-c", script, paths::judge, limit}, "", {300}, machine);
    EXPECT_TRUE(shows(outcome, "RangeError: Maximum call stack size exceeded"));
    EXPECT_FALSE(shows(outcome, "--stack-size=65536"));
  }
}

// A script for a node that claims to be on another system.
std::string node_as_on(Scratch& tools, const std::string& platform, const std::string& version) {
  tools.write("elsewhere.cjs", "Object.defineProperty(process, 'platform', {value: '" + platform +
                                   "'}); Object.defineProperty(process, 'version', {value: '" +
                                   version + "'});");
  return R"(node --require "${0%/*}/elsewhere.cjs" "$@")";
}

TEST_F(SourceNode, ReportsAFullStackItselfOnWindows) {
  for (const auto& [version, kilobytes] : {std::pair{"v18.20.0", "1024"}, {"v19.0.0", "8192"}}) {
    stand_in("node", std::string("ulimit -s ") + kilobytes + "; exec " +
                         node_as_on(tools, "win32", version));
    EXPECT_TRUE(shows(judge_once("mine.js", right("dive(-1);")), "RangeError: Maximum call stack"));
  }
  EXPECT_TRUE(passes(judge_once("mine.js", right("dive(30000);"))));
}

TEST_F(SourceNode, NeedsNoReportOnWindows) {
  tools.write("crash.cjs", "process.report.getReport = () => process.exit(5);");
  stand_in("node", "exec " + node_as_on(tools, "win32", "v20.0.0"));
  machine.variables["NODE_OPTIONS"] = "--require \"" + tools.folder() + "/crash.cjs\"";
  EXPECT_TRUE(passes(judge_once("mine.js", right())));
}

// As Node 12 and 16 do.
TEST_F(SourceNode, MayRefuseTheCapOnItsYoungHeap) {
  stand_in("node", R"(case $NODE_OPTIONS in *semi-space*)
                        echo 'node: --max-semi-space-size= is not allowed in NODE_OPTIONS' >&2; exit 9
                      esac; exec node "$@")");
  EXPECT_TRUE(passes(judge_once("mine.js", right())));
}

// As Node 12 does.
TEST_F(SourceNode, MayWriteHalfOfItsDumpToStdout) {
  stand_in("node", R"(printf 'a\n\n<--- Last few GCs --->\n\n[64:0x55] 547 ms: Mark-sweep\n'
    printf 'FATAL ERROR: JavaScript heap out of memory\n 1: 0x7fb1\n' >&2; exit 134)");
  EXPECT_TRUE(
      shows(judge_once({"node"}),
            "\nactual:\n  a\nstderr:\n  FATAL ERROR: JavaScript heap out of memory\nhint: "));
}

// The pipe to cat is small, and is read late.
TEST_F(SourceNode, LosesNothingByExitingAtOnceOffLinux) {
  const std::string code = replaced(right(), "log(row)", "log(row + ' '.repeat(99999))");
  for (const char* platform : {"win32", "darwin"}) {
    stand_in("node", node_as_on(tools, platform, "v20.0.0") + " | (sleep 0.5; cat)");
    EXPECT_TRUE(passes(judge_once("mine.js", code))) << platform;
  }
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

// A script for a node that, as on Windows, finds no /dev/stdin by any call.
std::string node_without_dev_stdin(Scratch& tools) {
  tools.write("windows.cjs", R"(
    Object.defineProperty(process, 'platform', {value: 'win32'});
    const fs = require('fs'), {resolve} = require('path');
    const hide = (path) =>
        typeof path === 'string' && resolve(path) === '/dev/stdin' ? '/no/such' : path;
    for (const calls of [fs, fs.promises]) {
      for (const name of Object.keys(calls).filter((key) => /^(access|exists|open|read|stat)/.test(key))) {
        const original = calls[name];
        calls[name] = (path, ...rest) => original(hide(path), ...rest);
      }
    })");
  return R"(exec node --require "${0%/*}/windows.cjs" "$@")";
}

TEST_F(SourceNode, ReadsItsInputAsOnLinux) {
  const auto reading = [&](const std::string& path) {
    return judge_once("mine.js", replaced(right(), "'./dev/stdin'", path));
  };
  const std::string idiom = "process.platform === 'linux' ? '/dev/stdin' : './input.txt'";
  EXPECT_TRUE(passes(reading(idiom)));
  EXPECT_TRUE(shows(reading("'./input.txt'"), "runtime error: "));

  stand_in("node", node_without_dev_stdin(tools));
  EXPECT_TRUE(passes(reading(idiom)));
  EXPECT_TRUE(passes(reading("'/dev/stdin'")));
  EXPECT_TRUE(shows(reading("'./input.txt'"), "runtime error: "));
}

// Each must give the input on Linux, and the same on Windows.
TEST_F(SourceNode, FindsDevStdinByTheUsualCallsAndPaths) {
  const std::string solve = replaced(right(), "require('fs').readFileSync('./dev/stdin', 'utf8')",
                                     "String(await (READING))");
  const std::string code = R"(const fs = require('fs'), {promisify} = require('util');
    (async () => {)" + solve +
                           "})();";
  const auto expect_all_to_pass = [&](const char* system) {
    for (const char* reading : {
             "fs.readFileSync(fs.existsSync('/dev/stdin') ? '/dev/stdin' : 'input.txt')",
             "fs.readFileSync('/dev/../dev/stdin')",
             "fs.readFileSync(0)",
             "fs.readFileSync(await promisify(fs.open)('/dev/stdin', 'r'))",
             "fs.accessSync('/dev/stdin'), fs.statSync('/dev/stdin'), fs.readFileSync(0)",
             "fs.promises.readFile('/dev/stdin')",
             "(await fs.promises.open('/dev/stdin', 'r')).readFile()",
             "process.chdir('..'), fs.readFileSync('/dev/stdin')",
         }) {
      EXPECT_TRUE(passes(judge_once("mine.js", replaced(code, "READING", reading))))
          << system << ": " << reading;
    }
  };
  expect_all_to_pass("Linux");
  stand_in("node", node_without_dev_stdin(tools));
  expect_all_to_pass("Windows");
}

}  // namespace
