// C and C++ files where g++ and gcc are Clang with libc++, as on a Mac. CI also runs these with the
// newest Clang. POSIX only.
#include <gtest/gtest.h>

#include <string>

#include "support/source_files.hpp"

namespace {

struct SourceMac : SourceCpp {
  void SetUp() override {
    if (!builds("#include <vector>")) GTEST_SKIP() << "no Clang with libc++ here";
    stand_in("g++", R"(exec clang++ -stdlib=libc++ "$@")");
    stand_in("gcc", R"(exec clang "$@")");
  }

  bool builds(const std::string& code) {
    const std::string probe = tools.write("probe.cpp", code + "\nint main() {}");
    return works({"clang++", "-stdlib=libc++", probe, "-o", tools.folder() + "/probe"});
  }
};

TEST_F(SourceMac, MayHaveTheHabitsThatGccAllows) {
  const char* const habits = R"(
    register long long wide = std::gcd(4, 6);
    std::vector<int> narrow{wide, 1e9};
    assert(0 <= wide <= 5000);
    std::cout << std::setw(0) << std::string(std::map<int, int>().size(), 'x');)";
  EXPECT_TRUE(accepts(judge_file("mine.cpp", "#include <bits/stdc++.h>" + right(habits))));
  EXPECT_TRUE(passes(judge_once("mine.c", right("if (0 <= width <= 5000) width = 0;"))));
}

TEST_F(SourceMac, MayUseANameThatOnlyCpp20BringsIn) {
  EXPECT_TRUE(passes(judge_once("mine.cpp", "#include <iostream>" + right("std::bit_width(0U);"))));
}

TEST_F(SourceMac, IsToldWhichNamesTheLibraryHas) {
  const std::string start = "#include <iostream>\nusing namespace std;\n";
  const auto expect_names = [&](const std::string& code, const Command& names) {
    const Outcome outcome = judge_file("mine.cpp", start + code);
    EXPECT_TRUE(rejects(outcome, "compile error: "));
    for (const std::string& name : names) {
      EXPECT_TRUE(shows(outcome, "\nhint: the library has the name " + name + " too: rename"));
    }
    EXPECT_FALSE(shows(outcome, "is Clang"));
  };
  expect_names("int y1, index, round;" + right(), {"y1", "index", "round"});
  expect_names(
      "#include <algorithm>\nint count, array, search;" + right("++count; ++array; ++search;"),
      {"count", "array", "search"});
  expect_names("\tint round(double x) { return x; }" + right(), {"round"});
}

TEST_F(SourceMac, IsToldOfClangOnAnyOtherError) {
  const std::string hint = " is Clang. Baekjoon's was GCC, which may have differed.\n";
  for (const std::string& code :
       {right("int a[dive(0) + 1] = {0};"), "#include <algorithm>" + right("std::__gcd(4, 6);"),
        replaced(right(), "int main", "main"), "int twice; double twice;" + right()}) {
    EXPECT_TRUE(shows(judge_file("mine.cpp", code), "\nhint: this g++" + hint));
  }
  EXPECT_TRUE(shows(judge_file("mine.c", right("mistake;")), "\nhint: this gcc" + hint));
}

// Named apart, because CI lets no Source test skip, and Debian's libc++ is too old.
using NewLibcxx = SourceMac;

TEST_F(NewLibcxx, AnIndexPastAShortStringIsAFinding) {
  if (!builds("#include <string>\nstatic_assert(_LIBCPP_VERSION >= 180000);")) {
    GTEST_SKIP() << "libc++ is too old";
  }
  const char* const mistake = R"(std::string s = "ab"; s[dive(0) + 5] = 'c'; puts("0");)";
  EXPECT_TRUE(shows(judge_file("mine.cpp", "#include <string>" + right(mistake)),
                    "\nmine.cpp:14: an index is out of bounds\n"));
  const char* const in_array = R"(std::array<int, 2> a[2]; a[0][dive(0) + 2] = 1; puts("0");)";
  EXPECT_TRUE(shows(judge_file("mine.cpp", "#include <array>" + right(in_array)),
                    "\nmine.cpp:14: an index is out of bounds\n"));
}

}  // namespace
