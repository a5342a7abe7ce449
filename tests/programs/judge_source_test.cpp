// The judge command, given source files. Each test needs its language's compiler.
#include <gtest/gtest.h>

#include <filesystem>
#include <iterator>
#include <string>
#include <utility>

#include "judge/text.hpp"
#include "support/encode.hpp"
#include "support/judge_command.hpp"

namespace {

namespace fs = std::filesystem;
using judge::replaced;

// Right solutions, with FIRST where a test puts code of its own.
constexpr const char* c_spiral = R"(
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

constexpr const char* java_diamond = R"(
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

constexpr const char* python_diamond = R"(
FIRST
n, r1, c1, r2, c2 = map(int, input().split())
for r in range(r1, r2 + 1):
    row = [abs(r % (2 * n - 1) - n + 1) + abs(c % (2 * n - 1) - n + 1) for c in range(c1, c2 + 1)]
    print("".join(chr(97 + d % 26) if d < n else "." for d in row))
)";

constexpr const char* node_diamond = R"(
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

class Source : public testing::Test {
 protected:
  Source(Command version, const char* problem, const char* right)
      : version_(std::move(version)), problem_(problem), right_(right) {}

  void SetUp() override {
    try {
      if (run(version_).exit_code != 0) GTEST_SKIP() << version_[0] << " does not work here";
    } catch (const judge::CannotStart&) {
      GTEST_SKIP() << version_[0] << " is not installed";
    }
  }

  [[nodiscard]] std::string right(const std::string& first = "") const {
    return replaced(right_, "FIRST", first);
  }

  // Nothing may be left beside the file, nor among the temporary files.
  Outcome judge_file(const std::string& name, const std::string& code) {
    Scratch folder;
    const Scratch temporary;
    write_executable(folder, name, code);  // as every file is on a Windows drive under WSL
    Outcome outcome = judge_in(folder, {problem_, name, "--seeds", "0", "--time", "60"},
                               {"", {{"TMPDIR", temporary.folder()}, {"LC_ALL", "C"}}});
    EXPECT_EQ(std::distance(fs::directory_iterator(fs::u8path(folder.folder())), {}), 1);
    EXPECT_TRUE(fs::is_empty(fs::u8path(temporary.folder())));
    return outcome;
  }

 private:
  Command version_;
  const char* problem_;
  const char* right_;
};

struct SourceCpp : Source {
  SourceCpp() : Source({"g++", "--version"}, "1022", c_spiral) {}
};

struct SourceC : Source {
  SourceC() : Source({"gcc", "--version"}, "1022", c_spiral) {}
};

struct SourceJava : Source {
  SourceJava() : Source({"javac", "-version"}, "1262", java_diamond) {}
};

struct SourcePython : Source {
  SourcePython() : Source({"python3", "--version"}, "1262", python_diamond) {}
};

struct SourceNode : Source {
  SourceNode() : Source({"node", "--version"}, "1262", node_diamond) {}
};

TEST_F(SourceCpp, IsAcceptedUnderAnyName) {
  for (const char* name : {"mine.cpp", "소용돌이 풀이.cc", "@1022.CXX"}) {
    const Outcome outcome = judge_file(name, right("auto [quotient, remainder] = div(7, 2);"));
    EXPECT_TRUE(accepts(outcome));
    EXPECT_TRUE(shows(outcome, "\nran: g++ -O2 "));
    EXPECT_TRUE(shows(outcome, name));
  }
}

TEST_F(SourceCpp, MayUseTheMemoryLimitAsItsStack) {
  const char* const array =
      "volatile char a[20 << 20]; for (int i = 0; i < 20 << 20; i += 999) a[i] = 1;";
  EXPECT_TRUE(accepts(judge_file("array.cpp", right(array))));
  EXPECT_TRUE(accepts(judge_file("deep.cpp", right("dive(200000);"))));
}

TEST_F(SourceCpp, AnEndlessRecursionIsAMemoryLimit) {
  const Outcome outcome = judge_file("mine.cpp", right("dive(2000000000);"));
  EXPECT_TRUE(rejects(outcome, "memory limit: over 128 MB"));
  EXPECT_TRUE(shows(outcome, "a recursion never ends"));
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
  Scratch folder;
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

TEST_F(SourceC, IsBuiltAsCWithTheMathLibrary) {
  const std::string code = right("volatile double new = 2; new = cbrt(new);");
  EXPECT_TRUE(accepts(judge_file("mine.c", "#include <math.h>\n" + code)));
}

TEST_F(SourceC, IsRejectedIfWrong) {
  EXPECT_TRUE(rejects(judge_file("mine.c", replaced(right(), "r >= c", "r > c")), "wrong answer"));
  EXPECT_TRUE(rejects(judge_file("mine.c", right("mistake;")), "compile error: "));
}

TEST_F(SourceJava, IsAcceptedInAFileOfAnotherNameAndFarDown) {
  const Outcome outcome = judge_file("문제 1262.java", "\uFEFF" + right("dive(200000);"));
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(shows(outcome, " Main (60 s, 272 MB)\n"));
}

TEST_F(SourceJava, MayHaveAPackageAndAClassOfAnotherName) {
  const std::string code = "package 백준.silver;" + replaced(right(), "Main", "알파벳_1262");
  EXPECT_TRUE(accepts(judge_file("mine.java", code)));
}

TEST_F(SourceJava, IsRejectedIfWrong) {
  const Outcome wrong = judge_file("mine.java", replaced(right(), "d < n", "d <= n"));
  EXPECT_TRUE(rejects(wrong, "wrong answer: "));
  EXPECT_FALSE(shows(wrong, "Picked up"));
  const Outcome broken = judge_file("mine.java", right("mistake();"));
  EXPECT_TRUE(rejects(broken, "compile error: "));
  EXPECT_TRUE(shows(broken, "\n  mine.java:5: "));
}

TEST_F(SourceJava, AFullHeapInASecondThreadIsAMemoryLimit) {
  const char* const fill = R"(if (args.length == 0) {
    new Thread(() -> System.out.println(new char[20000 * 20000].length)).start();
    return;
  })";
  EXPECT_TRUE(rejects(judge_file("mine.java", right(fill)), "memory limit: over 272 MB"));
}

TEST_F(SourceJava, AsACommandMayAskForALargerHeapAndGoFarDown) {
  Scratch folder;
  const char* const garbage =
      "dive(200000); byte[][] a = new byte[8][];"
      "for (int i = 0; i < 8000; ++i) a[i % 8] = new byte[50000];";
  ASSERT_EQ(run({"javac", folder.write("Main.java", right(garbage))}).exit_code, 0);
  EXPECT_TRUE(accepts(
      judge_in(folder, {"1262", "--seeds", "0", "--time", "60", "java", "-Xms1024m", "Main"})));
}

TEST_F(SourcePython, IsAcceptedUnderALibrarysNameAndAsWindowsSavesIt) {
  const std::string code = "#!/usr/bin/env python3" + right("from string import digits");
  const std::string crlf = replaced(code, "\n", "\r\n");
  const Outcome outcome = judge_file("string.py", crlf);
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(shows(outcome, " string.py (60 s, 288 MB)\n"));
  const std::u32string wide(crlf.begin(), crlf.end());
  EXPECT_TRUE(accepts(judge_file("mine.py", utf16(U'\uFEFF' + wide, true))));
}

TEST_F(SourcePython, IsRejectedIfWrong) {
  const Outcome prompt = judge_file("mine.py", replaced(right(), "input()", "input('입력: ')"));
  EXPECT_TRUE(rejects(prompt, "wrong answer: "));
  EXPECT_TRUE(shows(prompt, "\nactual:\n  입력: a\nhint: the right answer is there"));
  const Outcome crash = judge_file("mine.py", right("open('input.txt')"));
  EXPECT_TRUE(rejects(crash, "runtime error: exit code 1\n"));
  EXPECT_TRUE(shows(crash, "File \"mine.py\", line 2"));
  EXPECT_TRUE(rejects(judge_file("mine.py", right("print 'two'")), "compile error: "));
}

TEST_F(SourceNode, IsAcceptedFarDown) {
  const Outcome outcome = judge_file("mine.js", right("dive(100000);"));
  EXPECT_TRUE(accepts(outcome));
  EXPECT_TRUE(shows(outcome, "\nran: node --stack-size=65536 mine.js (60 s, 256 MB)\n"));
}

TEST_F(SourceNode, NamesItsError) {
  const Outcome outcome = judge_file("mine.js", right("n.x.y;"));
  EXPECT_TRUE(rejects(outcome, "runtime error: "));
  EXPECT_TRUE(shows(outcome, "\n  TypeError: "));
}

#ifdef __linux__
// The runner is stopped meanwhile, so the whole answer has to wait for it.
TEST_F(SourceNode, LosesNothingByExitingAtOnce) {
  Scratch folder;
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
