// What the files to submit hold. pairs/ compiles and runs them.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "judge/process/scratch.hpp"
#include "support/solvers.hpp"

namespace {

TEST(SingleFile, IsWholeAndFitsTheSourceLimit) {
  for (const Program& program : {diamond(), spiral()}) {
    const std::string text =
        read_file(std::filesystem::u8path(paths::build) / "submit" / (program.name + ".cpp"));
    EXPECT_LT(text.size(), 512'000U);  // the most that Baekjoon is reported to have taken
    EXPECT_TRUE(contains(text, "int main("));
    EXPECT_FALSE(contains(text, "#include \""));
  }
}

}  // namespace
