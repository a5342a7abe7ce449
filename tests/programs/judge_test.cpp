// The judge command, given commands.
#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judge/cases/samples.hpp"
#include "judge/solution/languages.hpp"
#include "support/source_files.hpp"

namespace {

namespace fs = std::filesystem;

constexpr const char* spiral_name = "spiral-print";
constexpr const char* diamond_name = "alphabet-diamond";
constexpr const char* likeness = "known mistake, though the cause may differ:\n  ";

Outcome judge_habit(const std::string& problem, const std::string& habit,
                    Command options = {"--time", "30"}) {
  options.insert(options.begin(), problem);
  options.insert(options.end(), {paths::misbehave, problem, habit});
  Scratch folder;
  return judge_in(folder, options);
}

TEST(Judge, AcceptsARightProgram) {
  for (const std::string problem : {spiral_name, diamond_name}) {
    const Outcome outcome = judge_habit(problem, "none", {"--time", "30", "--seeds", "3"});
    const auto samples = read_samples(judge::parse_problem(problem), fs::u8path(paths::source));
    const std::string cases = std::to_string(samples.size() + 3);
    EXPECT_TRUE(reports(outcome, 0, "accepted: " + cases + " cases, longest time "));
    EXPECT_TRUE(shows(outcome, " s, peak memory "));
    EXPECT_TRUE(shows(outcome, " MB\nran: "));
    EXPECT_TRUE(shows(outcome, ' ' + problem + " none (30 s, 128 MB)\n"));
  }
}

TEST(Judge, ShowsAWrongCellAndExplainsIt) {
  const Outcome outcome = judge_habit("1262", "no % 26");
  EXPECT_TRUE(rejects(outcome, "wrong answer: cell ("));
  EXPECT_TRUE(shows(outcome, "): expected \"a\", found \"{\"\ninput: 27 "));
  EXPECT_TRUE(
      shows(outcome, " 1262 'no % 26' (30 s, 128 MB)\nexpected:\n  a\nactual:\n  {\nTiles have"));
  EXPECT_TRUE(shows(outcome, likeness + std::string("no % 26\n")));
}

TEST(Judge, ShowsBadSpacing) {
  const Outcome outcome = judge_habit("1022", "the first column is never padded");
  EXPECT_TRUE(rejects(outcome, "presentation error: "));
  EXPECT_TRUE(shows(outcome, "\nexpected (_ is a space):\n  "));
  EXPECT_TRUE(shows(outcome, "\nhint: the numbers are right. The widest is "));
  EXPECT_TRUE(shows(outcome, likeness + std::string("the first column is never padded\n")));
}

TEST(Judge, KeepsANoisyProgramsReportShortAndGuessesNothing) {
  const Outcome outcome = judge_habit(spiral_name, "prints-debug-lines");
  EXPECT_TRUE(rejects(outcome, "wrong answer: "));
  EXPECT_TRUE(shows(outcome, "\ninput: 0 0 0 0\n"));
  EXPECT_TRUE(shows(outcome, "\nexpected:\n  1\nactual:\n  debug 1\n"));
  EXPECT_TRUE(shows(outcome, "\nstderr:\n  trace 1\n"));
  EXPECT_TRUE(shows(outcome, "\n  trace 49999\n  trace 50000\nhint: the right answer is there"));
  EXPECT_FALSE(shows(outcome, "known mistake"));
  EXPECT_FALSE(shows(outcome, "ring k"));
}

TEST(Judge, RejectsACrashEvenAfterARightAnswer) {
  const Outcome exited = judge_habit(spiral_name, "exits-7");
  EXPECT_TRUE(rejects(exited, "runtime error: exit code 7\n"));
  EXPECT_TRUE(shows(exited, "\nhint: the output is right, but the exit code must be 0."));
  const Outcome outcome = judge_habit(diamond_name, "aborts");
  EXPECT_TRUE(rejects(outcome, "runtime error: "));
  EXPECT_FALSE(shows(outcome, "known mistake"));
}

TEST(Judge, StopsAnEndlessProgram) {
  const std::string start = "time limit: over 0.3 s (--time changes that)\ninput: ";
  const Outcome asleep = judge_habit(spiral_name, "hangs", {"--time", "0.3"});
  EXPECT_TRUE(rejects(asleep, start + "0 0 0 0\n"));
  EXPECT_TRUE(shows(asleep, "\nhint: it used little processor time"));
  EXPECT_TRUE(rejects(judge_habit(spiral_name, "floods-stderr", {"--time", "0.3"}), start));
  EXPECT_TRUE(rejects(judge_habit(spiral_name, "floods"), "output limit: "));
}

TEST(Judge, RejectsAProgramThatHoldsTheWholeGrid) {
  const Outcome outcome = judge_habit(spiral_name, "fills the whole grid");
  EXPECT_TRUE(
      rejects(outcome, "memory limit: over 128 MB (--memory changes that)\ninput: 0 0 0 0\n"));
  EXPECT_TRUE(shows(outcome, "There is no need to hold the grid"));
}

TEST(Judge, TakesAMemoryLimit) {
  EXPECT_TRUE(rejects(judge_habit(diamond_name, "uses-100-MB", {"--time", "30", "--memory", "80"}),
                      "memory limit: over 80 MB"));
}

TEST(Judge, RefusesBadUsageInOneLine) {
  Scratch folder;
  for (const char* file : {"a.cpp", "b.cpp", "mine.rs", "my file.py", "work/a.c", "old.cpp/a.c"}) {
    folder.write(file, "");
  }
  for (const auto& [words, message] : std::vector<std::pair<Command, std::string>>{
           {{}, "usage: "},
           {{spiral_name}, "usage: "},
           {{spiral_name, "--time", "1"}, "usage: "},
           {{"spiral", "x"}, "problem: expected 1022 (spiral-print) or 1262 (alphabet-diamond)"},
           {{"a.cpp"}, "problem: "},
           {{spiral_name, "--time"}, "--time: expected a number above 0"},
           {{spiral_name, "--time", "0", "x"}, "--time: "},
           {{spiral_name, "--memory", "5MB", "x"}, "--memory: "},
           {{spiral_name, "--seeds", "-1", "x"}, "--seeds: "},
           {{spiral_name, "a.cpp", "--seeds", "x"}, "--seeds: "},
           {{spiral_name, "--fast", "x"}, "option: "},
           {{spiral_name, "a.cpp", "b.cpp"}, "solution: expected one source file, found \"b.cpp\""},
           {{spiral_name, "mine.rs"},
            "cannot build or start mine.rs: give a kind of file that --help lists"},
           {{spiral_name, "work"}, "cannot start work: it is a folder"},
           {{spiral_name, "./work/"}, "cannot start ./work/: it is a folder"},
           {{spiral_name, "old.cpp"}, "cannot start old.cpp: it is a folder"},
           {{spiral_name, "./mine.rs"}, "cannot build or start ./mine.rs: "},
           {{spiral_name, "missing.cpp"}, "cannot start missing.cpp: "},
           {{spiral_name, "./no-such-program"}, "cannot start ./no-such-program"}}) {
    EXPECT_TRUE(says(judge_command(), judge_in(folder, words), 2, message));
  }
  EXPECT_TRUE(contains(judge_in(folder, {"1022", "python3 a.py"}).err, "without the quotes"));
  EXPECT_TRUE(contains(judge_in(folder, {"1022", "my", "file.py"}).err, "name in quotes"));
}

TEST(Judge, GivesHelpAnywhereBeforeACommand) {
  Scratch folder;
  folder.write("a.cpp", "");
  for (const Command& words : {Command{"--help"},
                               {"1022", "-h"},
                               {"1262", "--time", "3", "--help", "./mine"},
                               {"1022", "a.cpp", "--help"}}) {
    const Outcome help = judge_in(folder, words);
    EXPECT_TRUE(reports(help, 0, "Usage: judge "));
    for (const char* part :
         {"$ judge 1022 mine.cpp", ".java", "5 s, 272 MB", "compile error", "not a sandbox"}) {
      EXPECT_TRUE(shows(help, part));
    }
  }
}

// The name alone decides, so a copy of a right solver stands in for each interpreter.
TEST(Judge, GoesByTheCommandsNameAndStartsAKoreanOne) {
  Scratch folder;
  const std::string suffix = fs::u8path(paths::spiral_print).extension().u8string();
  for (const auto& [name, limits] : {std::pair{"kotlin", "(5 s, 272 MB)"},
                                     {"python3", "(8 s, 288 MB)"},
                                     {"풀이", "(2 s, 128 MB)"}}) {
    const std::string program = std::string("./") + name + suffix;
    fs::copy_file(fs::u8path(paths::spiral_print), fs::u8path(folder.folder() + '/' + program));
    const Outcome outcome = judge_in(folder, {"1022", "--seeds", "0", program});
    EXPECT_TRUE(accepts(outcome));
    EXPECT_TRUE(shows(outcome, "\nran: " + program + ' ' + limits + '\n'));
  }
}

#ifndef _WIN32
TEST(Judge, GivesCleanLinesInOrderAndLeavesTheWordsAlone) {
  Scratch folder;
  const Outcome outcome =
      judge_in(folder, {spiral_name, "--time", "30", "--seeds", "2", "sh", "-c",
                        R"(tee -a -- "$1" | "$0")", paths::spiral_print, "--seeds; *", "--help"});
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(shows(outcome, " '--seeds; *' --help (30 s, 128 MB)\n"));
  const std::string log = read_file(folder.folder() + "/--seeds; *");
  EXPECT_EQ(log.rfind("-3 -3 2 0\n", 0), 0U);
  EXPECT_LT(log.find("\n1 1 1 1\n"), log.find("\n5000 5000 5000 5000\n"));
  EXPECT_LT(log.find("\n1 1 1 2\n"), log.find("\n-2 4996 2 5000\n"));
  const std::string seeds = spiral()({"--generate", "1"}).out + spiral()({"--generate", "2"}).out;
  EXPECT_TRUE(contains(log, '\n' + seeds));
}

TEST(Judge, RunsAScriptOfAnotherKindInPlace) {
  Scratch folder;
  write_executable(folder, "mine.sh",
                   std::string("#!/bin/sh\ntouch \"$1\"; exec '") + paths::spiral_print + "'\n");
  const Outcome outcome = judge_in(folder, {"1022", "--seeds", "0", "./mine.sh", "was here"});
  EXPECT_TRUE(shows(outcome, "\nran: ./mine.sh 'was here' (2 s, 128 MB)\n"));
  EXPECT_TRUE(fs::exists(folder.folder() + "/was here"));
}

// The whole block, as it would be pasted.
std::string readmes_loop_over(const std::string& patterns) {
  const std::string readme = read_file(fs::u8path(paths::source) / "README.md");
  const std::string fence = "```sh\n";
  const std::size_t start = readme.rfind(fence, readme.find("; do\n")) + fence.size();
  const std::string loop = readme.substr(start, readme.find("```", start) - start);
  return judge::replaced(loop, "samples/solutions/spiral*", patterns);
}

// A script that names what it is given stands in for the judge.
void expect_only_sources_from_the_readmes_loop(const std::string& shell) {
  const std::string loop = readmes_loop_over("mistyped/*.cpp solutions/*");
  Scratch folder;
  write_executable(folder, "build/tests/judge", "#!/bin/sh\necho \"judged $2\"\n");
  std::multiset<std::string> sources{"solutions/my file.CPP"};
  for (const judge::Language& language : judge::languages) {
    for (const std::string& extension : judge::words_of(language.extensions)) {
      sources.insert("solutions/a" + extension);
    }
  }
  folder.write("solutions/folder.js/a.cpp", "");
  std::multiset<std::string> expected{"mistyped/*.cpp: skipped", "solutions/folder.js: skipped"};
  for (const std::string& source : sources) {
    folder.write(source, "");
    expected.insert(judge::replaced("FILE: judged FILE", "FILE", source));
  }
  for (const char* other : {"clean.sh", "a.out", "a.json", "a.py.bak", "calc", "Jiho.kt"}) {
    const std::string file = std::string("solutions/") + other;
    write_executable(folder, file, "#!/bin/sh\n");
    expected.insert(file + ": skipped");
  }
  const Command strict{shell, "-u", "-c", loop};  // an unset variable is then an error
  const auto lines = judge::lines_of(run(strict, "", {}, {folder.folder(), {}}).out);
  EXPECT_EQ(std::multiset<std::string>(lines.begin(), lines.end()), expected);
}

TEST(SourceFolder, IsJudgedByTheReadmesLoopInBashAndZsh) {
  for (const char* shell : {"bash", "zsh"}) {
    if (!works({shell, "--version"})) GTEST_SKIP() << "no " << shell << " here";
    expect_only_sources_from_the_readmes_loop(shell);
  }
}

TEST(Judge, SaysWhyAnExecutableDoesNotStart) {
  Scratch folder;
  write_executable(folder, "mine", "#!/no/such/shell\n");
  write_executable(folder, "mine.rs", "fn main() {}\n");
  EXPECT_TRUE(contains(judge_in(folder, {"1022", "mine"}).err, "(did you mean ./mine?)"));
  EXPECT_TRUE(contains(judge_in(folder, {"1022", "./mine"}).err, "its #! line"));
  EXPECT_TRUE(contains(judge_in(folder, {"1022", "./mine.rs"}).err, "build it yourself"));
}

TEST(Judge, NamesAMissingCompiler) {
  Scratch folder;
  for (const auto& [file, compiler] : {std::pair{"a.cc", "g++"},
                                       {"a.c", "gcc"},
                                       {"a.java", "javac"},
                                       {"a.py", "python3"},
                                       {"a.js", "node"}}) {
    folder.write(file, "");
    const Outcome outcome = judge_in(folder, {"1022", file}, {"", {{"PATH", folder.folder()}}});
    EXPECT_TRUE(says(judge_command(), outcome, 2, std::string("cannot start ") + compiler + ": "));
  }
}

TEST(Judge, NamesTmpdirIfItCannotBeUsed) {
  for (const std::string folder : {"/no/such", "/dev/null", "/dev/fd"}) {
    const Outcome outcome =
        run({"env", "TMPDIR=" + folder, paths::judge, "1022", paths::spiral_print});
    EXPECT_TRUE(says(judge_command(), outcome, 2, "cannot make a temporary folder: "));
    EXPECT_TRUE(contains(outcome.err, "TMPDIR"));
  }
}

TEST(Judge, ForcesNoColourOnACommand) {
  Scratch folder;
  const char* const tell = R"(printf %s "$FORCE_COLOR$CLICOLOR_FORCE$PYTHON_COLORS"; exec "$0")";
  EXPECT_TRUE(accepts(judge_in(
      folder, {"1022", "--seeds", "0", "--time", "30", "sh", "-c", tell, paths::spiral_print},
      {"", {{"FORCE_COLOR", "1"}, {"CLICOLOR_FORCE", "1"}, {"PYTHON_COLORS", "1"}}})));
}

TEST(Judge, SparesAChildThatItsShellHandedIt) {
  const char* const start = R"(sleep 300 & exec "$@" $!)";
  const char* const if_alive = R"(kill -0 "$1" && exec "$0")";
  EXPECT_TRUE(accepts(run({"sh", "-c", start, "sh", paths::judge, "1262", "--seeds", "0", "--time",
                           "30", "sh", "-c", if_alive, paths::alphabet_diamond})));
}

TEST(Judge, LetsACommandReopenItsOutput) {
  const char* const by_rows = R"("$0" | while IFS= read -r row; do echo "$row" >/dev/stdout; done)";
  EXPECT_TRUE(accepts(judge_command()(
      {"1022", "--time", "30", "--seeds", "0", "sh", "-c", by_rows, paths::spiral_print})));
}

// The judge is stopped meanwhile, so it cannot see the memory while it is in use.
TEST(Judge, CountsAPeakThatItDidNotSee) {
  const char* const unseen = R"(kill -STOP $PPID; "$0" spiral-print uses-100-MB; kill -CONT $PPID)";
  EXPECT_TRUE(rejects(judge_command()({spiral_name, "--time", "30", "--memory", "80", "--seeds",
                                       "0", "sh", "-c", unseen, paths::misbehave}),
                      "memory limit: over 80 MB"));
}

TEST(Judge, ReportsAVerdictThatItCannotWrite) {
  if (!fs::exists("/dev/full")) GTEST_SKIP() << "no /dev/full here";
  for (const char* solution : {paths::spiral_print, paths::alphabet_diamond}) {
    const Outcome outcome = run({"sh", "-c", R"(exec "$@" >/dev/full)", "sh", paths::judge,
                                 spiral_name, "--time", "30", "--seeds", "0", solution});
    EXPECT_TRUE(says(judge_command(), outcome, 2, "cannot write the verdict\n"));
  }
}
#endif

}  // namespace
