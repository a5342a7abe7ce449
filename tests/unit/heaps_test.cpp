// Which run counts when a program meets our cap on its heap, for outcomes that are made up.
#include "judge/solution/heaps.hpp"

#include <gtest/gtest.h>

#include <string>

#include "judge/solution/first_word.hpp"

namespace judge {
namespace {

Outcome peaking_at(double megabytes, Excess excess, const std::string& err = "") {
  Outcome outcome;
  outcome.peak_megabytes = megabytes;
  outcome.excess = excess;
  outcome.err = err;
  return outcome;
}

Outcome out_of_heap() { return peaking_at(250, Excess::none, "JavaScript heap out of memory"); }

// Such as "1 of 2": the run that counts, and how many were made. The limit is 256 MB.
std::string run_that_counts(const std::string& program, const Outcome& tight,
                            const Outcome& loose) {
  int runs = 0;
  const auto run_in = [&](const Surroundings&) {
    Outcome outcome = ++runs == 1 ? tight : loose;
    outcome.out = std::to_string(runs);
    return outcome;
  };
  const Outcome counted = run_with_sized_heaps(language_of_command(program), {}, {8, 256}, run_in);
  return counted.out + " of " + std::to_string(runs);
}

TEST(Heaps, TheSecondRunCountsOnlyWithinTheMemoryLimit) {
  for (const Outcome& tight : {out_of_heap(), peaking_at(250, Excess::time)}) {
    EXPECT_EQ(run_that_counts("node", tight, peaking_at(256, Excess::none)), "2 of 2");
    EXPECT_EQ(run_that_counts("node", tight, peaking_at(256, Excess::time)), "2 of 2");
    EXPECT_EQ(run_that_counts("node", tight, peaking_at(257, Excess::memory)), "1 of 2");
    EXPECT_EQ(run_that_counts("node", tight, peaking_at(257, Excess::output)), "1 of 2");
  }
}

// As on a Mac, where the memory of a program that we stopped is never seen.
TEST(Heaps, TheFirstRunStandsIfTheSecondsMemoryIsUnknown) {
  EXPECT_EQ(run_that_counts("node", out_of_heap(), peaking_at(0, Excess::time)), "1 of 2");
}

TEST(Heaps, OnlyJavaAndNodeRunAgainAfterATimeLimit) {
  const Outcome slow = peaking_at(250, Excess::time);
  const Outcome fits = peaking_at(250, Excess::none);
  for (const char* program : {"java", "kotlin", "node"}) {
    EXPECT_EQ(run_that_counts(program, slow, fits), "2 of 2") << program;
  }
  for (const char* program : {"./mine", "sh", "python3", "pypy3"}) {
    EXPECT_EQ(run_that_counts(program, slow, fits), "1 of 1") << program;
  }
}

TEST(Heaps, AnyCommandRunsAgainIfItSaysThatItsHeapIsFull) {
  EXPECT_EQ(run_that_counts("sh", out_of_heap(), peaking_at(250, Excess::none)), "2 of 2");
}

}  // namespace
}  // namespace judge
