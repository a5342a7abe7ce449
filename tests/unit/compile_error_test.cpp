// The hints on a compile error. The messages were recorded from GCC 12 and 16, Clang 23 and Linux's
// linkers. Those of a Mac's linker are as reported.
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "judge/report/diagnosis.hpp"

namespace judge {
namespace {

std::string clashes_in(const std::string& err, const std::string& code = "") {
  return joined(names_that_the_library_has({"a.cpp", code, nullptr, ""}, err));
}

TEST(CompileError, FindsTheNameInARedeclaration) {
  const std::string note = "\n/usr/include/math.h:224:1: note: previous declaration 'x'\n";
  for (const auto& [error, name] : {
           std::pair{"\u2018int y1\u2019 redeclared as different kind of entity", "y1"},
           {"'std::vector<std::pair<int, int> > index [5]' redeclared as different kind", "index"},
           {"'std::function<int(int)> y0' redeclared as different kind of entity", "y0"},
           {"'int (* y1)[5]' redeclared as different kind of entity", "y1"},
           {"ambiguating new declaration of 'int round(double)'", "round"},
           {"conflicting types for 'abs'; have 'int(long int)'", "abs"},
           {"redefinition of 'y1' as different kind of symbol", "y1"},
           {"redefinition of 'bool operator<(A, A)'", ""},
           {"functions that differ only in their return type cannot be overloaded", "own"},
           {"typedef redefinition with different types ('long long' vs 'unsigned int')", "own"},
       }) {
    EXPECT_EQ(clashes_in("a.cpp:2:5: error: " + (error + note), "\nint own(double);"), name);
  }
  EXPECT_EQ(clashes_in("/usr/include/math.h:224:1: error: 'double y1(double)' redeclared as\n"
                       "a.cpp:1:5: note: previous declaration 'int y1'\n"),
            "y1");
}

TEST(CompileError, FindsAnAmbiguousNameOnce) {
  for (const std::string notes : {
           "/usr/include/array:99:12: note: candidates are: 'struct std::array'\n"
           "a.cpp:10:12: note:                 'int array [5]'\n",

           "  \u2022 there are 2 candidates\n"
           "    \u2022 candidate 1: 'struct std::array'\n"
           "      /usr/include/stl_pair.h:99:12:\n"
           "    \u2022 candidate 2: 'int array [5]'\n"
           "      a.cpp:10:12:\n",

           "a.cpp:10:12: note: candidate found by name lookup is 'array'\n"
           "/usr/include/array:175:8: note: candidate found by name lookup is 'std::array'\n",
       }) {
    const std::string error = "a.cpp:16:25: error: reference to 'array' is ambiguous\n" + notes;
    EXPECT_EQ(clashes_in(error + error), "array") << notes;
  }
}

TEST(CompileError, NeedsADeclarationOfTheLearnersAndOneOfTheLibrarys) {
  for (const char* err : {
           "a.cpp:11:19: error: conflicting declaration 'double twice'\n"
           "a.cpp:11:5: note: previous declaration as 'int twice'\n",

           "a.cpp:16:58: error: call of overloaded 'abs(unsigned int&)' is ambiguous\n"
           "a.cpp:20:1: note: in expansion of macro 'DISTANCE'\n"
           "/usr/include/stdlib.h:861:12: note: candidate: 'int abs(int)'\n"
           "a.cpp:17:1: error: no matching function for call to 'max(int)'\n"
           "a.cpp:14:22: note: candidate: 'T max(T, T)'\n"
           "/usr/include/stl_algobase.h:254:5: note: candidate: 'std::max(const _Tp&, const "
           "_Tp&)'\n",
       }) {
    EXPECT_EQ(clashes_in(err), "") << err;
  }
}

TEST(CompileError, NamesOnlyACompilerThatIsKnownToDiffer) {
  const auto hint_for_version = [](const std::string& file, const std::string& version) {
    return diagnosis(CompileFailure{{file, "", language_of_file(file), ""}, {}, version}, {},
                     Problem::spiral);
  };
  EXPECT_TRUE(starts_with(hint_for_version("a.cc", "Apple clang version 17.0.0 (clang-1700.0.13)"),
                          "hint: this g++ is Clang."));
  EXPECT_EQ(hint_for_version("a.c", "gcc (Debian 12.2.0-14) 12.2.0"), "");
  for (const std::string version : {"1.8.0_402", "9.0.4", "10.0.2"}) {
    EXPECT_TRUE(contains(hint_for_version("a.java", "javac " + version), "older than 11"));
  }
  for (const std::string version : {"11.0.2", "17.0.15", "25"}) {
    EXPECT_EQ(hint_for_version("a.java", "javac " + version), "");
  }
}

TEST(CompileError, KnowsEachLinkersWordsForVariablesThatAreTooLarge) {
  for (const auto& [kept, dropped] : {
           std::pair{"a.cpp:(.text+0x7): relocation truncated to fit",
                     ": R_X86_64_PC32 against `n'"},
           {"a.o:a.cpp:function main: error: relocation overflow", ": reference to 'n'"},
           {"ld.lld: error: a.o:(.text+0x5a): relocation R_X86_64_PC32 out of range",
            ": 6400009634"},
           {"ld: ARM64 ADRP out of range", " (6400004096 max is +/-4GB)"},
           {"ld: 32-bit RIP relative reference out of range", " (6400004096 max is +/-2GB)"},
       }) {
    EXPECT_EQ(link_overflow("a.o: in function `main':\n" + (kept + std::string(dropped))), kept);
  }
  EXPECT_EQ(link_overflow("a.cpp:1:1: error: expected ';'\n 1 | x // relocation truncated to fit"),
            "");
  EXPECT_EQ(link_overflow("a.s:3: Error: operand out of range"), "");
}

TEST(CompileError, Fits40LinesWithManyNames) {
  CompileFailure failure{{"a.cpp", "", language_of_file("a.cpp"), ""}, {}, "clang version 23"};
  for (int i = 0; i < 50; ++i) {
    failure.compiler.err += "a.cpp:1:1: error: redefinition of 'y" + std::to_string(i) +
                            "'\nmath.h:1:1: note: previous definition is here\n";
  }
  const std::string said = diagnosis(failure, {}, Problem::spiral);
  EXPECT_TRUE(contains(said, "\nhint: the library has the name y0 too: rename yours.\n")) << said;
  EXPECT_FALSE(contains(said, "Clang"));
  EXPECT_LE(lines_of(said).size(), 38U);
}

TEST(CompileError, SparesTheThirdStandardOnlyIfThatMustFailToo) {
  const auto failing_with = [](const std::string& err) {
    Outcome compiler;
    compiler.err = err;
    return compiler;
  };
  const Source source{"a.cpp", "", nullptr, ""};
  const std::string typo = "a.cpp:1:1: error: 'spam' was not declared in this scope";
  EXPECT_TRUE(
      fails_between(source, failing_with(typo), failing_with(typo + "; did you mean 'span'?")));
  for (const char* code : {"#if __cplusplus == 202002L", "#ifdef __cpp_concepts"}) {
    EXPECT_FALSE(
        fails_between({"a.cpp", code, nullptr, ""}, failing_with(typo), failing_with(typo)));
  }
  const Outcome unknown =
      failing_with("a.cpp:1:1: error: use of undeclared identifier 'bit_width'");
  EXPECT_FALSE(fails_between(source, unknown, unknown));
  EXPECT_TRUE(fails_between({"a.cpp", "#include <bits/stdc++.h>", nullptr, ""}, unknown, unknown));
  const std::string limit = "\nfatal error: too many errors emitted, stopping now";
  EXPECT_FALSE(fails_between(source, failing_with(typo + limit),
                             failing_with("a.cpp:2:1: error: another" + limit)));
}

}  // namespace
}  // namespace judge
