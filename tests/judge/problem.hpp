// One of the two problems, as seen from outside its solver.
#pragma once

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "cli/reader.hpp"
#include "judge/process.hpp"
#include "judge/scratch.hpp"
#include "judge/wrong_solutions.hpp"
#include "paths.hpp"
#include "problem/limits.hpp"

using mistakes::Query;  // its n is 0 for the spiral

// Fewer cells first, and then smaller numbers.
inline bool is_smaller(const Query& a, const Query& b) {
  const auto size = [](const Query& q) {
    double numbers = 0;
    for (const auto x : {q.n, q.top, q.left, q.bottom, q.right}) numbers += std::fabs(x);
    return std::pair{mistakes::cells(q), numbers};
  };
  return size(a) < size(b);
}

class Problem {
 public:
  explicit Problem(std::string name) : name_(std::move(name)) {
    if (name_ != "spiral-print" && name_ != "alphabet-diamond") {
      throw std::runtime_error(gridcell::cli::complaint(
          "problem", "spiral-print or alphabet-diamond", gridcell::cli::quote(name_)));
    }
  }

  [[nodiscard]] Outcome run_solver(Command arguments, const std::string& input = "") const {
    arguments.insert(arguments.begin(),
                     is_spiral() ? paths::spiral_print : paths::alphabet_diamond);
    return run(arguments, input);
  }

  // Requires bytes that the solver accepts.
  [[nodiscard]] Query parse(const std::string& bytes) const {
    using gridcell::cli::read_integers;
    const gridcell::cli::Input input(bytes);
    if (is_spiral()) {
      const auto [r1, c1, r2, c2] = read_integers<4>(input, {});
      return {0, r1, c1, r2, c2};
    }
    const auto [n, r1, c1, r2, c2] = read_integers<5>(input, {});
    return {n, r1, c1, r2, c2};
  }

  [[nodiscard]] Query read_sample(const std::filesystem::path& path) const {
    const std::string bytes = read_file(path);
    const Outcome solved = run_solver({}, bytes);
    if (solved.exit_code != 0) {
      const std::string reason = solved.err.substr(0, solved.err.find_first_of("\r\n"));
      throw std::runtime_error(path.u8string() + ": " +
                               (reason.empty() ? "the answer is over 16 MiB" : reason));
    }
    return parse(bytes);
  }

  // As the judge would give it.
  [[nodiscard]] std::string line(const Query& q) const {
    using gridcell::problem::line_of;
    return is_spiral() ? line_of({q.top, q.left, q.bottom, q.right})
                       : line_of({q.n, q.top, q.left, q.bottom, q.right});
  }

  [[nodiscard]] bool judge_allows(const Query& query) const {
    return run_solver({"--validate"}, line(query)).exit_code == 0;
  }

  // `cell` is "ROW COL".
  [[nodiscard]] std::string explain(const Query& query, const std::string& cell) const {
    return run_solver({"--explain", is_spiral() ? cell : std::to_string(query.n) + ' ' + cell}).out;
  }

  [[nodiscard]] Query generate(int seed) const {
    return parse(run_solver({"--generate", std::to_string(seed)}).out);
  }

  // Smallest first.
  [[nodiscard]] std::vector<Query> samples() const {
    namespace fs = std::filesystem;
    std::vector<fs::path> files(
        fs::directory_iterator(fs::u8path(paths::source) / "samples" / name_), {});
    std::sort(files.begin(), files.end());
    std::vector<Query> queries;
    for (const fs::path& file : files) {
      if (file.extension() == ".in") queries.push_back(read_sample(file));
    }
    if (queries.empty()) throw std::runtime_error("samples/" + name_ + " holds no cases");
    std::stable_sort(queries.begin(), queries.end(), is_smaller);
    return queries;
  }

  [[nodiscard]] std::vector<mistakes::Solution> known_solutions() const {
    return is_spiral() ? mistakes::spiral() : mistakes::diamond();
  }

 private:
  [[nodiscard]] bool is_spiral() const { return name_ == "spiral-print"; }

  std::string name_;
};
