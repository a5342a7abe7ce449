// Which run counts when a program meets our cap on its heap, for outcomes that are made up.
#include "judge/solution/heaps.hpp"

#include <gtest/gtest.h>

#include <string>

#include "judge/cases/judged_case.hpp"
#include "judge/solution/first_word.hpp"
#include "judge/solution/jvm_notices.hpp"
#include "judge/text/trace.hpp"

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

TEST(Heaps, OnlyTheFatalLineOfNodesDumpIsKept) {
  const std::string before = "\n<--- Last few GCs --->\n\n[64:0x55] 547 ms: Mark-sweep 180.1\n\n";
  const std::string fatal = "FATAL ERROR: Allocation failed - JavaScript heap out of memory\n";
  const std::string after = " 1: 0x7fb1 node::Abort()\n";
  const std::string whole = before + fatal + after;
  const std::string second_half = fatal + after;
  const std::string shown = '\n' + fatal;
  for (const std::string own : {"", "FATAL ERROR: mine\n1: row", "heap is large\n"}) {
    EXPECT_EQ(without_v8_internals(own), own);
    EXPECT_EQ(without_v8_internals(own + before), own);
    EXPECT_EQ(without_v8_internals(own + whole), own + shown);
    EXPECT_EQ(without_v8_internals(own + second_half), own + shown);
  }
}

TEST(JvmNotices, AreRemovedWhereverTheyStartALine) {
  for (const std::string notice :
       {"Picked up JAVA_TOOL_OPTIONS: -Xmn16m", "NOTE: Picked up JDK_JAVA_OPTIONS: -Xss128m",
        "JVMJ9VM007W Command-line option unrecognised: -Xlog:disable",
        "JVMJ9VM007W Command-line option unrecognised: -Xlog:all=warning:stderr"}) {
    const auto with_it = [&](const char* err) { return replaced(err, "@", notice); };
    EXPECT_EQ(without_jvm_notices(with_it("@\n@\r\n@")), "");
    EXPECT_EQ(without_jvm_notices(with_it("one\r\n@\n\ntwo\n@\nthree")), "one\r\n\ntwo\nthree");
    const std::string quote = with_it("failed: @ java.lang.Error\n");
    EXPECT_EQ(without_jvm_notices(quote), quote);
  }
}

TEST(JvmNotices, LeaveWhatIsSaidOfTheUsersOwnOptions) {
  const char* const err = "JVMJ9VM007W Command-line option unrecognised: -Xlog:safepoint\n";
  EXPECT_EQ(without_jvm_notices(err), err);
}

Trial ending_in(Verdict verdict, double megabytes = 250, Excess excess = Excess::none) {
  return {spiral::Query{}, peaking_at(megabytes, excess), verdict, "", {}};
}

// Such as "roomy of 3": the trial that counts, and how many were made. The limit is 272 MB.
std::string trial_that_counts(const Trial& first, const Trial& roomy, const Trial& again) {
  int trials = 1;
  const Trial counted = reconsider(first, {5, 272}, [&](Heap heap) {
    ++trials;
    Trial trial = heap == Heap::roomy ? roomy : again;
    trial.reason = heap == Heap::roomy ? "roomy" : "again";
    return trial;
  });
  return (counted.reason.empty() ? "first" : counted.reason) + " of " + std::to_string(trials);
}

TEST(RoomyHeap, CountsOnlyIfItChangesAFailureThatRepeats) {
  const Trial right = ending_in(Verdict::accepted);
  const Trial silent = ending_in(Verdict::wrong_answer);
  Trial wrong = silent;
  wrong.outcome.out = "7\n";
  EXPECT_EQ(trial_that_counts(silent, right, silent), "roomy of 3");
  EXPECT_EQ(trial_that_counts(silent, wrong, silent), "roomy of 3");
  EXPECT_EQ(trial_that_counts(silent, ending_in(Verdict::runtime_error), silent), "roomy of 3");
  EXPECT_EQ(trial_that_counts(silent, right, right), "first of 3");
  EXPECT_EQ(trial_that_counts(wrong, wrong, wrong), "first of 2");
}

TEST(RoomyHeap, MustBeKnownToFitTheLimit) {
  const Trial silent = ending_in(Verdict::wrong_answer);
  for (const Trial& roomy :
       {ending_in(Verdict::accepted, 0), ending_in(Verdict::memory_limit, 273, Excess::memory)}) {
    EXPECT_EQ(trial_that_counts(silent, roomy, silent), "first of 2");
  }
}

TEST(RoomyHeap, MustUseOverHalfTheLimit) {
  const Trial wrong = ending_in(Verdict::wrong_answer, 38);
  for (const Verdict verdict : {Verdict::accepted, Verdict::time_limit, Verdict::runtime_error}) {
    EXPECT_EQ(trial_that_counts(wrong, ending_in(verdict, 136), wrong), "first of 2");
    EXPECT_EQ(trial_that_counts(wrong, ending_in(verdict, 137), wrong), "roomy of 3");
  }
}

TEST(RoomyHeap, IsNotTriedAfterALimit) {
  const Trial slow = ending_in(Verdict::time_limit, 30, Excess::time);
  EXPECT_EQ(trial_that_counts(slow, ending_in(Verdict::accepted), slow), "first of 1");
}

}  // namespace
}  // namespace judge
