// The quality of the test data: the listed samples and the generator's inputs are valid, have the
// oracles' answers, and expose every wrong solution.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "judge/answer_text.hpp"
#include "judge/scratch.hpp"
#include "judge/wrong_solutions.hpp"
#include "support/oracles.hpp"
#include "support/same_text.hpp"
#include "support/solvers.hpp"

namespace {

namespace fs = std::filesystem;

struct Case {
  std::string name;
  std::string input;
  std::string answer;
};

mistakes::Query parse(const std::string& input) {
  std::istringstream numbers(input);
  mistakes::Query query{};
  if (std::count(input.begin(), input.end(), ' ') == 4) numbers >> query.n;
  numbers >> query.top >> query.left >> query.bottom >> query.right;
  return query;
}

oracle::Rect rect_of(const Case& one) {
  const mistakes::Query query = parse(one.input);
  return {query.top, query.left, query.bottom, query.right};
}

// Only those that samples/README.md lists: a user's own pairs need not meet these standards.
std::vector<Case> listed_samples(const Program& program) {
  const fs::path samples = fs::u8path(paths::source) / "samples";
  const std::string readme = read_file(samples / "README.md");
  std::vector<Case> cases;
  for (fs::path file : fs::directory_iterator(samples / program.name)) {
    const std::string name = file.stem().u8string();
    if (file.extension() != ".in" || !contains(readme, '`' + name + '`')) continue;
    cases.push_back(
        {name, read_file(file), tidy_answer(read_file(file.replace_extension(".out")))});
  }
  EXPECT_GE(cases.size(), 20U);
  return cases;
}

void expect_valid(const Program& program, const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    EXPECT_TRUE(prints(program({"--validate"}, one.input), "")) << one.name;
  }
}

void expect_exposed(const std::vector<mistakes::Solution>& solutions,
                    const std::vector<Case>& cases) {
  for (const mistakes::Solution& solution : solutions) {
    const bool exposed = std::any_of(cases.begin(), cases.end(), [&](const Case& one) {
      return solution.solve(parse(one.input)) != one.answer;
    });
    EXPECT_EQ(exposed, solution.mistake != "none") << solution.mistake;
  }
}

TEST(Samples, AreValid) {
  for (const Program& program : {diamond(), spiral()})
    expect_valid(program, listed_samples(program));
}

TEST(Samples, HaveThePaintedTilesAnswers) {
  for (const Case& one : listed_samples(diamond())) {
    EXPECT_TRUE(same_text(oracle::diamond_answer(parse(one.input).n, rect_of(one)), one.answer))
        << one.name;
  }
}

TEST(Samples, HaveTheWalksAnswers) {
  const std::vector<Case> cases = listed_samples(spiral());
  std::vector<oracle::Rect> rects(cases.size());
  std::transform(cases.begin(), cases.end(), rects.begin(), rect_of);
  const std::vector<std::string> answers = oracle::spiral_answers(rects);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_TRUE(same_text(answers[i], cases[i].answer)) << cases[i].name;
  }
}

TEST(Samples, ExposeEveryWrongSolution) {
  expect_exposed(mistakes::diamond(), listed_samples(diamond()));
  expect_exposed(mistakes::spiral(), listed_samples(spiral()));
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

// A row of samples/README.md names `cases`, and *mistakes* of wrong_solutions.hpp. Each of those
// cases must catch one of those mistakes, and each mistake must be caught. Returns the latter.
std::set<std::string> expect_true_claim(const std::string& row, const std::vector<Case>& cases,
                                        const std::vector<mistakes::Solution>& solutions) {
  const std::set<std::string> claimed = marked(row, '*');
  const std::set<std::string> names = marked(row, '`');
  std::set<std::string> caught;
  std::set<std::string> catchers;
  for (const Case& one : cases) {
    for (const auto& [mistake, solve] : solutions) {
      if (names.count(one.name) == 0 || claimed.count(mistake) == 0) continue;
      if (solve(parse(one.input)) == one.answer) continue;
      caught.insert(mistake);
      catchers.insert(one.name);
    }
  }
  EXPECT_EQ(caught, claimed) << row;
  EXPECT_EQ(catchers, names) << row;
  return caught;
}

void expect_true_claims(const Program& program, const std::vector<mistakes::Solution>& solutions) {
  const std::string readme = read_file(fs::u8path(paths::source) / "samples" / "README.md");
  const std::size_t start = readme.find("## " + program.name);
  std::istringstream rows(readme.substr(start, readme.find("\n## ", start) - start));
  const std::vector<Case> cases = listed_samples(program);
  std::set<std::string> caught;
  for (std::string row; std::getline(rows, row);) {
    if (contains(row, "*")) caught.merge(expect_true_claim(row, cases, solutions));
  }
  EXPECT_GT(caught.size(), 20U);
}

TEST(Samples, CatchWhatTheirPageSays) {
  expect_true_claims(diamond(), mistakes::diamond());
  expect_true_claims(spiral(), mistakes::spiral());
}

// Otherwise the judge command could name neither of two mistakes.
void expect_told_apart(const std::vector<mistakes::Solution>& solutions,
                       const std::vector<Case>& cases) {
  std::set<std::string> behaviours;
  for (const auto& [mistake, solve] : solutions) {
    std::string behaviour;
    for (const Case& one : cases) behaviour += tidy_answer(solve(parse(one.input)));
    EXPECT_TRUE(behaviours.insert(behaviour).second) << mistake;
  }
}

TEST(Samples, TellTheWrongSolutionsApart) {
  expect_told_apart(mistakes::diamond(), listed_samples(diamond()));
  expect_told_apart(mistakes::spiral(), listed_samples(spiral()));
}

// Line i of the file is what release 1.0.0 printed for seed i.
std::vector<std::string> pinned_seeds(const Program& program) {
  std::istringstream lines(
      read_file(fs::u8path(paths::source) / "tests" / "seeds" / (program.name + ".txt")));
  std::vector<std::string> inputs;
  for (std::string line; std::getline(lines, line);) inputs.push_back(line + '\n');
  EXPECT_EQ(inputs.size(), 200U);
  return inputs;
}

TEST(FirstSeeds, GiveTheReleasedInputs) {
  for (const Program& program : {diamond(), spiral()}) {
    int seed = 0;
    for (const std::string& input : pinned_seeds(program)) {
      ASSERT_TRUE(prints(program({"--generate", std::to_string(++seed)}), input)) << seed;
    }
  }
}

void expect_good_first_seeds(const Program& program,
                             const std::vector<mistakes::Solution>& solutions) {
  std::vector<Case> cases;
  std::set<std::string> distinct;
  int small = 0;
  for (const std::string& input : pinned_seeds(program)) {
    const mistakes::Query query = parse(input);
    cases.push_back({input, input, solutions[0].solve(query)});
    distinct.insert(input);
    small += (query.bottom - query.top + 1) * (query.right - query.left + 1) <= 12 ? 1 : 0;
  }
  EXPECT_GT(distinct.size(), 150U);
  EXPECT_GT(small, 60);
  expect_valid(program, cases);
  expect_exposed(solutions, cases);
}

TEST(FirstSeeds, AreGoodForTheDiamond) { expect_good_first_seeds(diamond(), mistakes::diamond()); }

TEST(FirstSeeds, AreGoodForTheSpiral) { expect_good_first_seeds(spiral(), mistakes::spiral()); }

TEST(FirstSeeds, ReachEveryPowerOfTenInTheSpiral) {
  std::string cells;
  for (const std::string& input : pinned_seeds(spiral())) {
    cells += ' ' + mistakes::spiral()[0].solve(parse(input));
  }
  std::replace(cells.begin(), cells.end(), '\n', ' ');
  for (std::size_t zeros = 1; zeros <= 8; ++zeros) {
    EXPECT_TRUE(contains(cells, " 1" + std::string(zeros, '0') + ' ')) << zeros;
  }
}

}  // namespace
