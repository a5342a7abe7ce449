// Reading a line out of the messages of compilers and sanitizers.
#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "judge/evidence/compiler_messages.hpp"
#include "judge/evidence/sanitizer_report.hpp"

namespace judge {
namespace {

using Kind = Finding::Kind;

std::string found_in(const std::string& err) {
  const std::optional<Finding> finding = sanitizer_finding("my file.cpp", err);
  return finding ? std::to_string(finding->line) + ": " + finding->what : "";
}

TEST(Finding, IsTheInnermostLineOfTheLearnersOwnFile) {
  EXPECT_EQ(found_in("debug print of my file.cpp:1\n"
                     "/usr/include/vector:9:1: runtime error: null pointer\n"
                     "    #0 0x1 in f /lib/not_my file.cpp:2\n"
                     "    #1 0x2 in g my file.cpp:30:5\n"
                     "    #2 0x3 in main my file.cpp:40\n"),
            "30: null pointer");
}

TEST(Finding, IsNotWhereTheMemoryCameFrom) {
  EXPECT_EQ(found_in("==1==ERROR: AddressSanitizer: heap-use-after-free on address\n"
                     "    #0 0x1 in exit libc.c:2\n\n"
                     "freed here:\n    #0 0x2 in main my file.cpp:7\n"),
            "");
}

TEST(Finding, TakesTheNameOfARareKindFromTheSummary) {
  EXPECT_EQ(found_in("==1==ERROR: AddressSanitizer: attempting double-free on 0x6\n"
                     "    #0 0x2 in main my file.cpp:7\n\n"
                     "SUMMARY: AddressSanitizer: double-free asan.cpp:52 in free\n"),
            "7: a sanitizer reports double-free");
}

TEST(Finding, PutsALibrarysAssertionInPlainWords) {
  const char* const index = "7: an index is out of bounds";
  const char* const empty = "7: it takes an element from an empty container";
  for (const auto& [assertion, words] :
       {std::pair{"Assertion '__n < this->size()' failed.", index},
        {"Assertion '__pos <= size()' failed.", index},
        {"Assertion '!this->empty()' failed.", empty},
        {"assertion __n < size() failed: vector[] index out of bounds", index},
        {"assertion __n < _Size failed: out-of-bounds access in std::array<T, N>", index},
        {"assertion !empty() failed: back() called on an empty vector", empty},
        {"Assertion `n > 0' failed.",
         "7: it aborts: an assertion fails, or nothing catches an exception"}}) {
    for (const std::string sanitizer : {"Address", "UndefinedBehavior"}) {
      EXPECT_EQ(found_in(assertion + ("\n==1==ERROR: " + sanitizer) +
                         "Sanitizer: ABRT on unknown address\n    #0 0x2 in main my file.cpp:7\n"),
                words);
    }
  }
}

TEST(Finding, TellsAnOverflowFromTheDebugBuildsOwnPattern) {
  const auto is_garbage = [](const std::string& sum) {
    const Finding finding = undefined_behaviour_at(
        1, "signed integer overflow: " + sum + " cannot be represented in type");
    EXPECT_EQ(finding.kind, Kind::wild_value);
    return contains(finding.what, "never set");
  };
  EXPECT_FALSE(is_garbage("2147483647 + 1"));
  for (const std::uint64_t bytes : {0xFEFEFEFEFEFEFEFE, 0xAAAAAAAAAAAAAAAA}) {
    EXPECT_TRUE(is_garbage("4 * -" + std::to_string(~bytes + 1)));
    EXPECT_TRUE(is_garbage("4 * -" + std::to_string((~bytes >> 32) + 1)));
  }
  EXPECT_EQ(undefined_behaviour_at(1, "division by zero").kind, Kind::fault);
}

TEST(Finding, SortsTheWarningsOfGccAndClang) {
  const auto gcc = [](const std::string& wanted, const std::string& given) {
    return "format expects argument of type \u2018" + wanted +
           "\u2019, but argument 2 has type \u2018" + given + "\u2019 [-Wformat=]";
  };
  for (const auto& [text, kind] : {
           std::pair{gcc("int*", "double*"), Kind::sure},
           {gcc("int*", "long long int*"), Kind::sized_read},
           {gcc("long long int*", "long long int"), Kind::sure},
           {gcc("long long int*", "long int*"), Kind::odd_format},
           {gcc("char*", "char (*)[9]"), Kind::odd_format},
           {gcc("int", "double"), Kind::bad_print},
           {gcc("int", "int*"), Kind::bad_print},
           {gcc("long long int", "int"), Kind::odd_format},
           {"field width specifier '*' expects argument of type 'int', but argument 2 has type "
            "'__type' {aka 'double'} [-Wformat=]",
            Kind::bad_print},
           {"format specifies type 'int *' but the argument has type 'int' [-Wformat]", Kind::sure},
           {"more '%' conversions than data arguments [-Wformat-insufficient-args]",
            Kind::odd_format},
           {"'k' is used uninitialized [-Wuninitialized]", Kind::sure},
           {"variable 'k' is uninitialized when used here [-Wuninitialized]", Kind::sure},
           {"'k' may be used uninitialized [-Wmaybe-uninitialized]", Kind::maybe_unset},
           {"variable 'k' is used uninitialized whenever 'if' condition is false "
            "[-Wsometimes-uninitialized]",
            Kind::maybe_unset},
           {"control reaches end of non-void function [-Wreturn-type]", Kind::no_return},
       }) {
    const auto warnings = warnings_in("C:\\a.c", "C:\\a.c:1:2: warning: " + text + "\r\n");
    ASSERT_EQ(warnings.size(), 1U) << text;
    EXPECT_EQ(warnings[0].kind, kind) << text;
  }
}

TEST(Finding, LeavesOutHarmlessWarningsAndThoseOnOtherFiles) {
  const auto warnings =
      warnings_in("a.c",
                  "a.c:1:1: warning: not a literal [-Wformat-security]\n"
                  "a.c:2:1: warning: old string [-Wwrite-strings]\n"
                  "a.c:2:9: warning: field width specifier '*' expects argument of type 'int', but "
                  "argument 2 has type 'size_type' {aka 'long unsigned int'} [-Wformat=]\n"
                  "/usr/include/a.c:3:1: warning: no return [-Wreturn-type]\n"
                  "a.c:4:1: warning: no return [-Wreturn-type]\n");
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_EQ(warnings[0].line, 4U);
  EXPECT_EQ(warnings[0].what, "warning: no return");
}

}  // namespace
}  // namespace judge
