// Reading a line out of the messages of compilers and sanitizers.
#include "judge/finding.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <string>

namespace judge {
namespace {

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

TEST(Finding, KeepsTheNameOfARareKind) {
  EXPECT_EQ(found_in("==1==ERROR: AddressSanitizer: heap-use-after-free on address\n"
                     "    #0 0x2 in main my file.cpp:7\n"),
            "7: AddressSanitizer reports heap-use-after-free");
}

TEST(Finding, LeavesOutWarningsOnStyleAndOnOtherFiles) {
  const auto warnings = warnings_in("a.c",
                                    "a.c:1:1: warning: not a literal [-Wformat-security]\n"
                                    "a.c:2:1: warning: old string [-Wwrite-strings]\n"
                                    "/usr/include/a.c:3:1: warning: no return [-Wreturn-type]\n"
                                    "a.c:4:1: warning: no return [-Wreturn-type]\n");
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_EQ(warnings[0].line, 4U);
  EXPECT_EQ(warnings[0].what, "warning: no return");
}

}  // namespace
}  // namespace judge
