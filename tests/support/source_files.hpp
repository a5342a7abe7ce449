// A right solution in each language, and fixtures that judge variants of it. A test skips if its
// language's compiler is missing.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <iterator>
#include <string>
#include <utility>

#include "judge/process/environment.hpp"
#include "judge/text/text.hpp"
#include "support/judge_command.hpp"

using judge::replaced;

// Right solutions, with FIRST where a test puts code of its own.
inline constexpr const char* c_spiral = R"(
#include <stdio.h>
#include <stdlib.h>
int cell(int r, int c) {
  int k = abs(r) > abs(c) ? abs(r) : abs(c);
  return 4 * k * k + 1 + (r >= c ? 1 : -1) * (2 * k + r + c);
}
int dive(int depth) {
  volatile char frame[100] = {0};
  return depth == 0 ? 0 : dive(depth - 1) + frame[depth % 100];
}
int main(void) {
  int r1, c1, r2, c2, width = 0;
  FIRST
#if defined(ONLINE_JUDGE) && defined(BOJ)
  scanf("%d %d %d %d", &r1, &c1, &r2, &c2);
#endif
  for (int r = r1; r <= r2; ++r) for (int c = c1; c <= c2; ++c) {
    int digits = snprintf(NULL, 0, "%d", cell(r, c));
    if (digits > width) width = digits;
  }
  for (int r = r1; r <= r2; ++r) for (int c = c1; c <= c2; ++c)
    printf("%*d%c", width, cell(r, c), c < c2 ? ' ' : '\n');
})";

inline constexpr const char* java_diamond = R"(
public class Main {
  static int dive(int depth) { return depth == 0 ? 0 : dive(depth - 1) + 1; }
  public static void main(String[] args) throws Exception {
    FIRST
    String[] in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in))
        .readLine().split(" ");
    int n = Integer.parseInt(in[0]), side = 2 * n - 1;
    StringBuilder out = new StringBuilder();
    for (int r = Integer.parseInt(in[1]); r <= Integer.parseInt(in[3]); ++r, out.append('\n'))
      for (int c = Integer.parseInt(in[2]); c <= Integer.parseInt(in[4]); ++c) {
        int d = Math.abs(r % side - n + 1) + Math.abs(c % side - n + 1);
        out.append(d < n ? (char) ('a' + d % 26) : '.');
      }
    System.out.print(out);
  }
})";

inline constexpr const char* python_diamond = R"(
FIRST
n, r1, c1, r2, c2 = map(int, input().split())
for r in range(r1, r2 + 1):
    row = [abs(r % (2 * n - 1) - n + 1) + abs(c % (2 * n - 1) - n + 1) for c in range(c1, c2 + 1)]
    print("".join(chr(97 + d % 26) if d < n else "." for d in row))
)";

inline constexpr const char* node_diamond = R"(
const [n, r1, c1, r2, c2] = require('fs').readFileSync('./dev/stdin', 'utf8').split(' ').map(Number);
const dive = (depth) => depth === 0 ? 0 : dive(depth - 1) + 1;
FIRST
for (let r = r1; r <= r2; ++r) {
  let row = '';
  for (let c = c1; c <= c2; ++c) {
    const d = Math.abs(r % (2 * n - 1) - n + 1) + Math.abs(c % (2 * n - 1) - n + 1);
    row += d < n ? String.fromCharCode(97 + d % 26) : '.';
  }
  console.log(row);
}
process.exit();
)";

inline bool works(const Command& command) try {
  return run(command).exit_code == 0;
} catch (const judge::CannotStart&) {
  return false;
}

inline bool gxx_takes(const std::string& option) {
  return works({"g++", option, "-E", "-xc++", "-"});
}

inline bool gxx_is_gcc() { return works({"g++", "-dumpspecs"}); }

class SourceFile : public testing::Test {
 protected:
  SourceFile(Command version, const char* problem, const char* right)
      : version_(std::move(version)), problem_(problem), right_(right) {}

  void SetUp() override {
    if (!works(version_)) GTEST_SKIP() << version_[0] << " does not work here";
  }

  [[nodiscard]] std::string right(const std::string& first = "") const {
    return replaced(right_, "FIRST", first);
  }

  // Nothing may be left beside the file, nor among the temporary files.
  Outcome judge_file(const std::string& name, const std::string& code,
                     const std::string& seconds = "60") {
    write_executable(folder, name, code);  // as every file is on a Windows drive under WSL
    const auto files_before = count_files(folder) + count_files(temporary);
    Outcome outcome =
        judge_in(folder, {problem_, name, "--seeds", "0", "--time", seconds}, machine);
    EXPECT_EQ(count_files(folder) + count_files(temporary), files_before);
    return outcome;
  }

  // As under ctest, on the first official sample alone. That spares many slow starts.
  Outcome judge_once_within(const char* seconds, const char* megabytes, Command solution) {
    const std::string sample = paths::source + ("/samples/" + problem_) + "/official-1.in";
    solution.insert(solution.begin(),
                    {paths::pair_test, "solution", sample, problem_, seconds, megabytes});
    machine.folder = folder.folder();
    return run(solution, "", {300}, machine);
  }

  Outcome judge_once(const Command& solution) {
    return judge_once_within("60", "default", solution);
  }

  Outcome judge_once(const std::string& name, const std::string& code) {
    folder.write(name, code);
    return judge_once({name});
  }

  // Puts a shell script first on the PATH. Within it, the PATH is the real one.
  void stand_in(const std::string& tool, const std::string& script) {
    const std::string path = judge::get_variable("PATH").value_or("");
    write_executable(tools, tool,
                     "#!/bin/sh\nPATH=" + judge::shell_line({path}) + '\n' + script + '\n');
    machine.variables["PATH"] = tools.folder() + ':' + path;
  }

  void hide_the_real_tools() { machine.variables["PATH"] = tools.folder(); }

  Scratch folder;  // the user's
  Scratch temporary;
  Scratch tools;
  judge::Surroundings machine{"", {{"TMPDIR", temporary.folder()}, {"LC_ALL", "C"}}};

 private:
  static std::ptrdiff_t count_files(const Scratch& scratch) {
    namespace fs = std::filesystem;
    return std::distance(fs::directory_iterator(fs::u8path(scratch.folder())), {});
  }

  Command version_;
  std::string problem_;
  const char* right_;
};

inline testing::AssertionResult passes(const Outcome& outcome) {
  return testing::AssertionResult(outcome.exit_code == 0) << outcome.out << outcome.err;
}

struct SourceCpp : SourceFile {
  SourceCpp() : SourceFile({"g++", "--version"}, "spiral-print", c_spiral) {}
};

struct SourceC : SourceFile {
  SourceC() : SourceFile({"gcc", "--version"}, "spiral-print", c_spiral) {}
};

struct SourceJava : SourceFile {
  SourceJava() : SourceFile({"javac", "-version"}, "alphabet-diamond", java_diamond) {}
};

struct SourcePython : SourceFile {
  SourcePython() : SourceFile({"python3", "--version"}, "alphabet-diamond", python_diamond) {}
};

struct SourceNode : SourceFile {
  SourceNode() : SourceFile({"node", "--version"}, "alphabet-diamond", node_diamond) {}
};
