// Shrinking and naming a mistake, on solutions that run in this process.
#include "judge/evidence/follow_up.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "judge/evidence/shrinker.hpp"
#include "paths.hpp"

namespace judge {
namespace {

KnownSolution known(Problem problem, const std::string& mistake) {
  for (const KnownSolution& solution : known_solutions(problem)) {
    if (solution.mistake == mistake) return solution;
  }
  throw std::invalid_argument(mistake);
}

Trial trial_of(const Query& query, const Behaviour& behaviour) {
  Outcome outcome;
  if (const auto* const verdict = std::get_if<Verdict>(&behaviour)) {
    if (*verdict == Verdict::memory_limit) outcome.excess = Excess::memory;
    if (*verdict == Verdict::time_limit) outcome.excess = Excess::time;
    return {query, outcome, *verdict, "", std::nullopt};
  }
  outcome.exit_code = 0;
  outcome.out = std::get<std::string>(behaviour);
  return check_outcome(query, outcome);
}

TryQuery acting_as(const KnownSolution& solution) {
  return [solution](const Query& query, Limits) { return trial_of(query, solution.solve(query)); };
}

std::string shrunk(const Query& start, const TryQuery& try_query) {
  const Trial first = try_query(start, base_limits);
  EXPECT_NE(first.verdict, Verdict::accepted);
  return line_for(shrink(first, base_limits, try_query).trial.query);
}

std::string shrunk(Problem problem, const std::string& mistake, const std::string& input) {
  return shrunk(query_from(problem, input), acting_as(known(problem, mistake)));
}

TEST(Shrinking, ReachesSmallInputsFromLargeOnes) {
  const std::string unwrapped = shrunk(Problem::diamond, "no % 26", "19931 11091 8839 11091 8839");
  EXPECT_EQ(unwrapped.substr(0, 3), "27 ");
  EXPECT_EQ(shrunk(Problem::diamond, "one diamond too many", "20000 9997 9997 10002 10003"),
            "2 0 0 0 0\n");
  EXPECT_EQ(shrunk(Problem::spiral, "turns clockwise", "-2 4996 2 5000"), "-1 0 -1 0\n");
  EXPECT_EQ(shrunk(Problem::spiral, "room for 4 columns", "4951 4996 5000 5000"), "0 0 0 4\n");
}

TEST(Shrinking, StaysWithinBaekjoonsLimits) {
  for (const Problem problem : {Problem::spiral, Problem::diamond}) {
    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
      int calls = 0;
      Shrinker::shrink(generated_query(problem, seed), [&](const Query& query) {
        EXPECT_TRUE(is_within_limits(query_from(problem, line_for(query)))) << line_for(query);
        return ++calls % 5 == 0;
      });
    }
  }
}

TEST(Shrinking, KeepsTheVerdict) {
  const auto crashes_or_runs_out = [](const Query& query, Limits) {
    const bool is_large = window_of(query).rows() >= 3;
    return trial_of(query, is_large ? Verdict::runtime_error : Verdict::output_limit);
  };
  EXPECT_EQ(shrunk(spiral::Query{{0, 0, 40, 4}}, crashes_or_runs_out), "0 0 2 0\n");
}

TEST(Shrinking, KeepsTheSignalAndTheExceptionButNotItsMessage) {
  const auto crashing = [](const std::string& tall, const std::string& flat,
                           std::string Outcome::*part) {
    return shrunk(spiral::Query{{0, 0, 40, 4}}, [&](const Query& query, Limits) {
      Trial trial = trial_of(query, Verdict::runtime_error);
      const std::int64_t rows = window_of(query).rows();
      trial.outcome.*part = replaced(rows >= 3 ? tall : flat, "ROWS", std::to_string(rows));
      return trial;
    });
  };
  EXPECT_EQ(crashing("signal 11", "signal 8", &Outcome::ending), "0 0 2 0\n");
  for (const auto& [tall, flat] : {
           std::pair{"debug ROWS\nIndexError: ROWS", "ZeroDivisionError: ROWS"},
           {"\tat Main.f(Main.java:5)", "\tat Main.f(Main.java:6)"},
           {"an instance of 'std::out_of_range'\nwhat(): ROWS", "an instance of 'std::bad_alloc'"},
           {"Assertion `a' failed.", "Assertion `b' failed."},
       }) {
    EXPECT_EQ(crashing(tall, flat, &Outcome::err), "0 0 2 0\n") << tall;
  }
}

TEST(Shrinking, KeepsTheEdgeThatIsLeftOut) {
  const auto first_row_if_tall = [](const Query& query, Limits) {
    Window window = window_of(query);
    if (window.rows() == 1) return trial_of(query, "");
    window.rows() >= 3 ? ++window.top : --window.bottom;
    return trial_of(query, answer_to(with_window(query, window)));
  };
  EXPECT_EQ(shrunk(spiral::Query{{0, 0, 40, 4}}, first_row_if_tall), "0 0 2 0\n");
}

TEST(Shrinking, KeepsAMarginOverTheMemoryLimit) {
  const auto takes_a_megabyte_a_row = [](const Query& query, Limits given) {
    const bool fits = static_cast<double>(window_of(query).top) <= given.megabytes;
    return trial_of(query, fits ? Behaviour{answer_to(query)} : Verdict::memory_limit);
  };
  EXPECT_EQ(shrunk(spiral::Query{{4000, 0, 4000, 0}}, takes_a_megabyte_a_row), "141 0 141 0\n");
}

TEST(Shrinking, StartsNoRunThatCouldNotReachTheTimeLimit) {
  const Trial slow = trial_of(spiral::Query{{7, 7, 7, 7}}, Verdict::time_limit);
  const auto never_ends = [](const Query& query, Limits) {
    return trial_of(query, Verdict::time_limit);
  };
  EXPECT_EQ(line_for(shrink(slow, {2, 128}, never_ends).trial.query), "0 0 0 0\n");
  EXPECT_EQ(line_for(shrink(slow, {8, 128}, never_ends).trial.query), "7 7 7 7\n");
}

std::string named(const std::string& mistake, const std::vector<std::string>& candidates,
                  const std::vector<Window>& windows) {
  std::vector<KnownSolution> solutions;
  std::transform(candidates.begin(), candidates.end(), std::back_inserter(solutions),
                 [](const std::string& name) { return known(Problem::spiral, name); });
  std::vector<Sample> samples(windows.size());
  std::transform(windows.begin(), windows.end(), samples.begin(), [](const Window& window) {
    return Sample{"", spiral::Query{window}};
  });
  const auto match =
      known_mistake(solutions, samples, base_limits, acting_as(known(Problem::spiral, mistake)));
  return match ? match->mistake : "";
}

TEST(Naming, NeedsExactlyOneMatch) {
  const std::vector<std::string> widths{"width of 2", "width of at least 2"};
  const Window centre{0, 0, 0, 0};
  const Window to_100{-5, -4, -4, -4};
  EXPECT_EQ(named(widths[1], widths, {centre, to_100}), widths[1]);
  EXPECT_EQ(named(widths[1], widths, {centre}), "");
  EXPECT_EQ(named("centre left unset", widths, {centre}), "");
}

TEST(Naming, NamesNoMistakeForTheRightSolution) {
  EXPECT_EQ(named("", {"width of 2", ""}, {{0, 0, 0, 0}}), "");
  EXPECT_EQ(named("", {"turns clockwise", ""}, {{0, 0, 0, 0}}), "");
}

TEST(Naming, MatchesACrashButGivesUpAtALimit) {
  const Window wide{0, 0, 0, 4};
  EXPECT_EQ(named("room for 4 columns", {"", "room for 4 columns"}, {wide}), "room for 4 columns");
  EXPECT_EQ(named("fills the whole grid", {"", "fills the whole grid"}, {wide}), "");
}

TEST(Naming, CountsTheSamplesBeforeALimitAndRunsNoMore) {
  const auto samples = read_samples(Problem::diamond, std::filesystem::u8path(paths::source));
  const TryQuery wraps_early = acting_as(known(Problem::diamond, "wraps early"));
  std::size_t finished = 0;
  int stopped = 0;
  const auto also_holds_the_tile = [&](const Query& query, Limits given) {
    if (std::get<diamond::Query>(query).n > 1000) {
      ++stopped;
      return trial_of(query, Verdict::memory_limit);
    }
    ++finished;
    return wraps_early(query, given);
  };
  const Match match = known_mistake(diamond_solutions(), samples, base_limits, also_holds_the_tile)
                          .value_or(Match{});
  EXPECT_EQ(match.mistake, "wraps early");
  EXPECT_EQ(match.compared, finished);
  EXPECT_EQ(match.samples, samples.size());
  EXPECT_EQ(stopped, 1);
}

TEST(OtherInputs, AreTriedUntilOneDiffersOrGoesOverALimit) {
  const auto samples = read_samples(Problem::spiral, std::filesystem::u8path(paths::source));
  const auto tried = [&](const std::string& usually, const Behaviour& for_one_row) {
    const auto try_query = [&](const Query& query, Limits) {
      return trial_of(query, window_of(query).rows() == 1 ? for_one_row : usually);
    };
    const OtherInputs others =
        try_other_inputs(try_query(samples[0].query, base_limits), samples, base_limits, try_query);
    return std::pair{others.alike, others.one_differs};
  };
  using Result = std::pair<std::size_t, bool>;
  EXPECT_EQ(tried("1\n", "1\n"), Result(5, false));
  EXPECT_EQ(tried("1\n", "2\n"), Result(1, true));
  EXPECT_EQ(tried("", "2\n"), Result(1, true));
  EXPECT_EQ(tried("\n\n", "\n"), Result(5, false));
  EXPECT_EQ(tried("", Verdict::memory_limit), Result(1, false));
  EXPECT_EQ(tried("1\n", Verdict::time_limit), Result(1, false));
}

TEST(OtherInputs, AreNotTriedAfterAPromptAndACrash) {
  const std::vector<Sample> samples{{"", spiral::Query{{0, 0, 0, 1}}}};
  Trial trial = trial_of(spiral::Query{}, "N: ");
  const auto always_alike = [&](const Query&, Limits) { return trial; };
  trial.outcome.exit_code = 1;
  EXPECT_EQ(try_other_inputs(trial, samples, base_limits, always_alike).alike, 1U);
  trial.outcome.err = "ValueError";
  EXPECT_EQ(try_other_inputs(trial, samples, base_limits, always_alike).alike, 0U);
  trial.outcome.exit_code = 0;
  trial.outcome.err = "Exception in thread\n\tat Main.run(Main.java:5)\n";
  EXPECT_EQ(try_other_inputs(trial, samples, base_limits, always_alike).alike, 0U);
}

TEST(FollowUp, GivesEachRunOnlyWhatIsLeftOfOneDeadline) {
  const Cases cases(Problem::diamond, 0, std::filesystem::u8path(paths::source));
  const TryQuery wraps_early = acting_as(known(Problem::diamond, "wraps early"));
  std::vector<double> allowed;
  const auto noting = [&](const Query& query, Limits given) {
    allowed.push_back(given.seconds);
    return wraps_early(query, given);
  };
  Evidence evidence{nullptr, wraps_early(diamond::Query{26, {25, 0, 25, 0}}, base_limits), {}, {1}};
  follow_up(evidence, cases, {60, 128}, noting, {});
  EXPECT_GT(allowed.size(), cases.within.size());
  EXPECT_LE(allowed.front(), 6);
  EXPECT_LT(allowed.back(), allowed.front());
  EXPECT_TRUE(std::is_sorted(allowed.rbegin(), allowed.rend()));
}

// A program that does `alone` for the cell (-1, 0) by itself, and notes its inputs.
struct OneCell {
  Behaviour alone;
  std::vector<std::string> inputs = {};

  Evidence after_follow_up(const Window& window, const std::string& output, bool was_in_time) {
    const Cases cases(Problem::spiral, 0, std::filesystem::u8path(paths::source));
    Evidence evidence{nullptr, trial_of(spiral::Query{window}, output), {}, {1}, was_in_time};
    const auto try_query = [&](const Query& query, Limits) {
      const bool is_alone = inputs.emplace_back(line_for(query)) == "-1 0 -1 0\n";
      return trial_of(query, is_alone ? alone : "?");
    };
    follow_up(evidence, cases, base_limits, try_query, {});
    return evidence;
  }
};

TEST(FollowUp, TriesAWrongCellAloneLast) {
  for (const auto& [alone, is_right] : {std::pair<Behaviour, bool>{"4\n", true},
                                        {" 4\n", true},
                                        {"1\n", false},
                                        {"4\n4\n", false},
                                        {Verdict::runtime_error, false},
                                        {Verdict::time_limit, false}}) {
    OneCell program{alone};
    EXPECT_EQ(program.after_follow_up({-1, 0, 0, 0}, "1\n1\n", true).cell_is_right_alone, is_right);
    EXPECT_EQ(program.inputs.back(), "-1 0 -1 0\n");
  }
}

TEST(FollowUp, TriesACellAloneOnlyForAWrongValueAmongSeveralThatWereShrunkInTime) {
  OneCell program{"4\n"};
  EXPECT_FALSE(program.after_follow_up({-1, 0, 0, 0}, "1\n1\n", false).cell_is_right_alone);
  EXPECT_FALSE(program.after_follow_up({-1, 0, -1, 0}, "1\n", true).cell_is_right_alone);
  EXPECT_FALSE(program.after_follow_up({-1, 0, 0, 0}, "[4]\n[1]\n", true).cell_is_right_alone);
}

TEST(FollowUp, TriesOtherReadingsOnlyIfNoCasePassedAndThenNothingElse) {
  const Cases cases(Problem::spiral, 0, std::filesystem::u8path(paths::source));
  const Query letters = diamond::Query{5, {3, 18, 10, 46}};
  const Query numbers = spiral::Query{{-3, -3, 2, 0}};
  for (const MisreadInput& wanted :
       {MisreadInput{Misreading::other_problem, "5 3 18 10 46\n", letters},
        {Misreading::count_of_cases, "1\n-3 -3 2 0\n", numbers},
        {Misreading::rows_before_columns, "-3 2 -3 0\n", numbers}}) {
    const auto run_on = [&](const std::string& text, Limits) {
      return trial_of(wanted.query, text == wanted.text ? answer_to(wanted.query) : "").outcome;
    };
    int other_runs = 0;
    const auto prints_nothing = [&](const Query& query, Limits) {
      ++other_runs;
      return trial_of(query, "");
    };
    Evidence at_once{nullptr, trial_of(numbers, "")};
    follow_up(at_once, cases, base_limits, prints_nothing, run_on);
    EXPECT_EQ(at_once.misreading, wanted.kind);
    EXPECT_EQ(other_runs, 0);
    Evidence later{nullptr, at_once.trial, {}, {1}};
    follow_up(later, cases, base_limits, prints_nothing, run_on);
    EXPECT_FALSE(later.misreading);
  }
}

TEST(FollowUp, GivesOtherReadingsLittleTimeAndTakesNoAnswerOverALimit) {
  const Cases cases(Problem::spiral, 0, std::filesystem::u8path(paths::source));
  const auto seconds_after = [&](double failure_seconds, double limit) {
    Trial failed = trial_of(cases[0].query, "");
    failed.outcome.seconds = failure_seconds;
    double allowed = 0;
    const auto right_but_large = [&](const std::string&, Limits given) {
      allowed = given.seconds;
      Outcome outcome = trial_of(failed.query, answer_to(failed.query)).outcome;
      outcome.excess = Excess::memory;
      return outcome;
    };
    EXPECT_FALSE(misreading_of(cases, failed, {limit, 128}, Deadline{}, right_but_large));
    return allowed;
  };
  EXPECT_EQ(seconds_after(0.25, 8), 1.25);
  EXPECT_EQ(seconds_after(8, 8), 2);
  EXPECT_EQ(seconds_after(0.25, 0.5), 0.5);
}

}  // namespace
}  // namespace judge
