// The quality of the test data: the listed samples and the generator's inputs are valid, have the
// oracles' answers, and expose the wrong solutions.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "judge/evidence/mistakes.hpp"
#include "judge/process/scratch.hpp"
#include "judge/request.hpp"
#include "judge/text/answer_text.hpp"
#include "support/oracles.hpp"
#include "support/same_text.hpp"
#include "support/solvers.hpp"

namespace {

namespace fs = std::filesystem;

using judge::KnownSolution;
using judge::Problem;
using judge::Query;

struct Case {
  std::string name;
  std::string input;
  Query query;
  std::string answer;

  [[nodiscard]] bool exposes(const KnownSolution& solution) const {
    return solution.solve(query) != judge::Behaviour{answer};
  }

  [[nodiscard]] oracle::Rect rect() const {
    const auto [top, left, bottom, right] = judge::window_of(query);
    return {top, left, bottom, right};
  }
};

constexpr std::array problems{Problem::diamond, Problem::spiral};

Program solver_of(Problem problem) { return problem == Problem::spiral ? spiral() : diamond(); }

// Only those that samples/README.md lists: a user's own pairs need not meet these standards.
std::vector<Case> listed_samples(Problem problem) {
  const fs::path samples = fs::u8path(paths::source) / "samples";
  const std::string readme = read_file(samples / "README.md");
  std::vector<Case> cases;
  for (fs::path file : fs::directory_iterator(samples / name_of(problem))) {
    const std::string name = file.stem().u8string();
    if (file.extension() != ".in" || !contains(readme, '`' + name + '`')) continue;
    const std::string input = read_file(file);
    const std::string answer = judge::tidy_answer(read_file(file.replace_extension(".out")));
    cases.push_back({name, input, query_from(problem, input), answer});
  }
  EXPECT_GE(cases.size(), 20U);
  return cases;
}

void expect_valid(Problem problem, const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    EXPECT_TRUE(prints(solver_of(problem)({"--validate"}, one.input), "")) << one.name;
  }
}

// The mistakes that none of the cases exposes. The right solution's is empty.
std::set<std::string> unexposed(Problem problem, const std::vector<Case>& cases) {
  std::set<std::string> mistakes;
  for (const KnownSolution& solution : known_solutions(problem)) {
    const auto exposes = [&](const Case& one) { return one.exposes(solution); };
    if (std::none_of(cases.begin(), cases.end(), exposes)) mistakes.insert(solution.mistake);
  }
  return mistakes;
}

TEST(Samples, AreValid) {
  for (const Problem problem : problems) expect_valid(problem, listed_samples(problem));
}

TEST(Samples, HaveThePaintedTilesAnswers) {
  for (const Case& one : listed_samples(Problem::diamond)) {
    const std::int64_t n = std::get<judge::diamond::Query>(one.query).n;
    EXPECT_TRUE(same_text(oracle::diamond_answer(n, one.rect()), one.answer)) << one.name;
  }
}

TEST(Samples, HaveTheWalksAnswers) {
  const std::vector<Case> cases = listed_samples(Problem::spiral);
  std::vector<oracle::Rect> rects(cases.size());
  std::transform(cases.begin(), cases.end(), rects.begin(), std::mem_fn(&Case::rect));
  const std::vector<std::string> answers = oracle::spiral_answers(rects);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_TRUE(same_text(answers[i], cases[i].answer)) << cases[i].name;
  }
}

TEST(Samples, ExposeEveryWrongSolution) {
  for (const Problem problem : problems) {
    EXPECT_EQ(unexposed(problem, listed_samples(problem)), std::set<std::string>{""});
  }
}

// The pieces of `text` that stand between pairs of `mark`.
std::set<std::string> marked(const std::string& text, char mark) {
  std::set<std::string> pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, mark) && std::getline(stream, piece, mark);) {
    pieces.insert(piece);
  }
  return pieces;
}

// A row of samples/README.md names `cases`, and known *mistakes*. Each of those
// cases must catch one of those mistakes, and each mistake must be caught. Returns the latter.
std::set<std::string> expect_true_claim(const std::string& row, const std::vector<Case>& cases,
                                        const std::vector<KnownSolution>& solutions) {
  const std::set<std::string> claimed = marked(row, '*');
  const std::set<std::string> names = marked(row, '`');
  std::set<std::string> caught;
  std::set<std::string> catchers;
  for (const Case& one : cases) {
    for (const KnownSolution& solution : solutions) {
      if (names.count(one.name) == 0 || claimed.count(solution.mistake) == 0) continue;
      if (!one.exposes(solution)) continue;
      caught.insert(solution.mistake);
      catchers.insert(one.name);
    }
  }
  EXPECT_EQ(caught, claimed) << row;
  EXPECT_EQ(catchers, names) << row;
  return caught;
}

TEST(Samples, CatchWhatTheirPageSays) {
  const std::string readme = read_file(fs::u8path(paths::source) / "samples" / "README.md");
  for (const Problem problem : problems) {
    const std::size_t start = readme.find(std::string("## ") + name_of(problem));
    std::istringstream rows(readme.substr(start, readme.find("\n## ", start) - start));
    const std::vector<Case> cases = listed_samples(problem);
    std::set<std::string> caught;
    for (std::string row; std::getline(rows, row);) {
      if (contains(row, "*")) caught.merge(expect_true_claim(row, cases, known_solutions(problem)));
    }
    EXPECT_GT(caught.size(), 20U);
  }
}

// Otherwise the judge could name neither of two mistakes.
TEST(Samples, TellTheWrongSolutionsApart) {
  for (const Problem problem : problems) {
    const std::vector<Case> cases = listed_samples(problem);
    std::set<std::vector<judge::Behaviour>> records;
    for (const KnownSolution& solution : known_solutions(problem)) {
      std::vector<judge::Behaviour> record;
      for (const Case& one : cases) {
        auto* const output =
            std::get_if<std::string>(&record.emplace_back(solution.solve(one.query)));
        if (output != nullptr) *output = judge::tidy_answer(*output);
      }
      EXPECT_TRUE(records.insert(record).second) << solution.mistake;
    }
  }
}

// Line i of the file is what release 1.0.0 printed for seed i.
std::vector<Case> pinned_seeds(Problem problem) {
  const fs::path file = fs::u8path(paths::source) / "tests" / "seeds" / name_of(problem);
  std::istringstream lines(read_file(fs::path(file).replace_extension(".txt")));
  const KnownSolution right = known_solutions(problem)[0];
  std::vector<Case> cases;
  for (std::string line; std::getline(lines, line);) {
    const Query query = query_from(problem, line);
    cases.push_back({line, line + '\n', query, std::get<std::string>(right.solve(query))});
  }
  EXPECT_EQ(cases.size(), 200U);
  return cases;
}

// What the judge runs unless it is told otherwise.
std::vector<Case> default_cases(Problem problem) {
  std::vector<Case> cases = pinned_seeds(problem);
  cases.resize(static_cast<std::size_t>(judge::Request{}.seeds));
  for (const Case& sample : listed_samples(problem)) cases.push_back(sample);
  return cases;
}

// Requires first <= 0 <= last.
std::string place_of_zero(std::int64_t first, std::int64_t last) {
  if (first == last) return "only";
  if (first == 0) return "first";
  return last == 0 ? "last" : "inner";
}

TEST(DefaultCases, PutTheSpiralsCentreInEveryPosition) {
  std::set<std::string> positions;
  for (const Case& one : default_cases(Problem::spiral)) {
    const auto [top, left, bottom, right] = one.rect();
    if (top > 0 || left > 0 || bottom < 0 || right < 0) continue;
    positions.insert(place_of_zero(top, bottom) + " row, " + place_of_zero(left, right));
  }
  EXPECT_EQ(positions.size(), 16U) << testing::PrintToString(positions);
}

bool has_a_case(Problem problem, const std::function<bool(const Case&)>& is_wanted) {
  const std::vector<Case> cases = default_cases(problem);
  return std::any_of(cases.begin(), cases.end(), is_wanted);
}

TEST(DefaultCases, ShowEachCellAroundTheSpiralsCentreAlone) {
  for (int number = 1; number <= 9; ++number) {
    const std::string answer = std::to_string(number) + '\n';
    EXPECT_TRUE(has_a_case(Problem::spiral, [&](const Case& one) { return one.answer == answer; }))
        << number;
  }
}

// The top left, top right, bottom left and bottom right numbers of a spiral's answer.
std::array<std::string, 4> corners_of(const std::string& answer) {
  const std::vector<std::string> rows = judge::lines_of(answer);
  const std::vector<std::string> top = judge::words_of(rows.front());
  const std::vector<std::string> bottom = judge::words_of(rows.back());
  return {top.front(), top.back(), bottom.front(), bottom.back()};
}

// Such as "TL=BL<TR=BR", for a single row that rises.
std::string order_of(const std::array<std::string, 4>& corners) {
  constexpr std::array names{"TL", "TR", "BL", "BR"};
  std::map<std::int64_t, std::string> by_value;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    std::string& equals = by_value[std::stoll(corners[i])];
    equals.append(equals.empty() ? "" : "=").append(names[i]);
  }
  std::string order;
  for (const auto& [value, equals] : by_value)
    order.append(order.empty() ? "" : "<").append(equals);
  return order;
}

TEST(DefaultCases, HaveEveryOrderOfTheCornersWithTheFewestThatAreWidest) {
  // From a search of all the windows within Baekjoon's limits whose corners differ in width.
  const std::map<std::string, std::size_t> fewest_possible{
      {"BL<BR<TR<TL", 1}, {"BR<BL<TR<TL", 1}, {"TR<BR<TL<BL", 1}, {"BL<TL<BR<TR", 2},
      {"BR<TR<TL<BL", 2}, {"TL<BL<BR<TR", 2}, {"TL<TR<BL<BR", 2}, {"TR<TL<BL<BR", 2},
      {"BL=BR<TL=TR", 2}, {"TL=TR<BL=BR", 2}, {"TL=BL<TR=BR", 2}, {"TR=BR<TL=BL", 2}};
  std::map<std::string, std::size_t> fewest;
  for (const Case& one : default_cases(Problem::spiral)) {
    const std::array<std::string, 4> corners = corners_of(one.answer);
    std::multiset<std::size_t> widths;
    for (const std::string& corner : corners) widths.insert(corner.size());
    const std::size_t widest = widths.count(*widths.rbegin());
    if (widest == corners.size()) continue;
    std::size_t& so_far = fewest.try_emplace(order_of(corners), widest).first->second;
    so_far = std::min(so_far, widest);
  }
  EXPECT_EQ(fewest, fewest_possible);
}

TEST(DefaultCases, HaveTheLongestAnswers) {
  const auto has_length = [](std::size_t bytes) {
    return [=](const Case& one) { return one.answer.size() == bytes; };
  };
  EXPECT_TRUE(has_a_case(Problem::spiral, has_length(2'500)));  // 250 cells of 9 digits and a blank
  EXPECT_TRUE(
      has_a_case(Problem::diamond, has_length(60'000)));  // 20,000 rows of 2 cells and an LF
}

TEST(FirstSeeds, GiveTheReleasedInputs) {
  for (const Problem problem : problems) {
    int seed = 0;
    for (const Case& one : pinned_seeds(problem)) {
      const Outcome outcome = solver_of(problem)({"--generate", std::to_string(++seed)});
      ASSERT_TRUE(prints(outcome, one.input)) << seed;
    }
  }
}

void expect_good_first_seeds(Problem problem, const std::set<std::string>& missed) {
  const std::vector<Case> cases = pinned_seeds(problem);
  std::set<std::string> distinct;
  int small = 0;
  for (const Case& one : cases) {
    distinct.insert(one.input);
    if (judge::window_of(one.query).cells() <= 12) ++small;
  }
  EXPECT_GT(distinct.size(), 150U);
  EXPECT_GT(small, 60);
  expect_valid(problem, cases);
  EXPECT_EQ(unexposed(problem, cases), missed);
}

// The seeds cannot change, so what they miss is left to a sample.
TEST(FirstSeeds, AreGoodForTheDiamond) {
  expect_good_first_seeds(Problem::diamond,
                          {"", "subtracts in a loop for %", "room for 59,999 bytes of output"});
}

TEST(FirstSeeds, AreGoodForTheSpiral) {
  expect_good_first_seeds(Problem::spiral,
                          {"", "width from the last 49 rows", "ring 0 writes above the centre"});
}

TEST(FirstSeeds, ReachEveryPowerOfTenInTheSpiral) {
  std::string cells;
  for (const Case& one : pinned_seeds(Problem::spiral)) cells += ' ' + one.answer;
  std::replace(cells.begin(), cells.end(), '\n', ' ');
  for (std::size_t zeros = 1; zeros <= 8; ++zeros) {
    EXPECT_TRUE(contains(cells, " 1" + std::string(zeros, '0') + ' ')) << zeros;
  }
}

}  // namespace
