// How the judge finds and orders the samples.
#include "judge/cases/samples.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "support/solvers.hpp"

namespace judge {
namespace {

// Their names in order, or why they cannot be read.
std::string sample_names(Problem problem, const Scratch& project) try {
  std::string names;
  for (const Sample& sample : read_samples(problem, std::filesystem::u8path(project.folder()))) {
    names += sample.file.stem().u8string() + ' ';
  }
  return names;
} catch (const std::runtime_error& error) {
  return error.what();
}

TEST(SampleFolder, PutsTheOfficialOnesFirstAndCountsNumbersAsWellAsCells) {
  Scratch project;
  project.write("samples/alphabet-diamond/far.in", "1 0 900 0 900");
  project.write("samples/alphabet-diamond/large-n.in", "500 0 0 0 0");
  project.write("samples/alphabet-diamond/many.in", "1 0 0 9 9");
  project.write("samples/alphabet-diamond/near.in", "3 0 0 2 2");
  project.write("samples/alphabet-diamond/up.in", "1 -700 0 -700 0");
  project.write("samples/alphabet-diamond/official-1.in", "9999 0 0 99 99");
  EXPECT_EQ(sample_names(Problem::diamond, project), "official-1 near many large-n up far ");
}

TEST(SampleFolder, KeepsAPairBeyondTheLimitsUntilAfterTheSeeds) {
  Scratch project;
  project.write("samples/spiral-print/far.in", "5000 0 5000 0");
  project.write("samples/spiral-print/wide.in", "-3 -3 3 3");
  const Cases cases(Problem::spiral, 1, std::filesystem::u8path(project.folder()));
  ASSERT_EQ(cases.size(), 3U);
  EXPECT_EQ(cases[0].file.filename(), "far.in");
  EXPECT_EQ(line_for(cases[1].query), "-1 1 0 2\n");
  EXPECT_EQ(cases[2].file.filename(), "wide.in");
}

TEST(SampleFolder, SaysWhatToDoIfItHasMoved) {
  const std::string message = sample_names(Problem::spiral, Scratch());
  EXPECT_EQ(message.rfind("cannot find the samples in ", 0), 0U) << message;
  EXPECT_TRUE(contains(message, "delete build and make it again")) << message;
}

TEST(SampleFolder, NamesAFileThatCannotBeUsed) {
  Scratch project;
  project.write("samples/spiral-print/mine.in", "0 0 0");
  EXPECT_TRUE(contains(sample_names(Problem::spiral, project), "mine.in: c2: expected an integer"));
  project.write("samples/spiral-print/mine.in", "0 0 999999 999999");
  EXPECT_TRUE(contains(sample_names(Problem::spiral, project), "mine.in: the answer is over 16"));
}

}  // namespace
}  // namespace judge
