// The inputs that a solution gets, and their order.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/cases/query.hpp"
#include "judge/process/process.hpp"
#include "judge/process/scratch.hpp"
#include "judge/text/text.hpp"

namespace judge {

struct Sample {
  std::filesystem::path file;
  Query query;
};

// A sink that refuses an answer which no solution would be allowed to print.
struct OutputLimit {
  std::size_t size = 0;

  void append(std::string_view text) {
    size += text.size();
    if (size > Outcome::max_out) {
      throw cli::Failure{cli::exit_bad_input, "the answer is over 16 MiB"};
    }
  }
};

inline Sample read_sample(Problem problem, const std::filesystem::path& file) try {
  const Query query = query_from(problem, read_file(file));
  OutputLimit limit;
  append_answer(query, limit);
  return {file, query};
} catch (const cli::Failure& failure) {
  throw std::runtime_error(file.u8string() + ": " + failure.message);
}

// The official ones first, by name, and then the rest by size. `project` is the folder that holds
// samples/.
inline std::vector<Sample> read_samples(Problem problem, const std::filesystem::path& project) {
  const std::filesystem::path folder = project / "samples" / name_of(problem);
  if (!std::filesystem::is_directory(folder)) {
    throw std::runtime_error("cannot find the samples in " + folder.u8string() +
                             ": if the project has moved, delete build and make it again");
  }
  std::vector<Sample> samples;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".in") samples.push_back(read_sample(problem, entry.path()));
  }
  if (samples.empty()) throw std::runtime_error(folder.u8string() + " holds no cases");
  const auto rank = [](const Sample& sample) {
    const bool is_official = starts_with(sample.file.filename().u8string(), "official-");
    return std::tuple{is_official ? gridcell::Number{} : size_of(sample.query), sample.file};
  };
  std::sort(samples.begin(), samples.end(),
            [&](const Sample& a, const Sample& b) { return rank(a) < rank(b); });
  return samples;
}

// The samples, then the seeds. A user's pairs beyond Baekjoon's limits come last, so that they
// hide no failure which Baekjoon would have found.
struct Cases {
  Problem problem;
  std::vector<Sample> within;
  std::uint64_t seeds;
  std::vector<Sample> beyond;
  std::optional<Query> of_the_other_problem;  // its first sample

  Cases(Problem chosen, std::uint64_t seed_count, const std::filesystem::path& project)
      : problem(chosen), seeds(seed_count) {
    for (const Sample& sample : read_samples(problem, project)) {
      (is_within_limits(sample.query) ? within : beyond).push_back(sample);
    }
    const Problem other = problem == Problem::spiral ? Problem::diamond : Problem::spiral;
    const std::filesystem::path file = project / "samples" / name_of(other) / "official-1.in";
    if (exists(file)) of_the_other_problem = read_sample(other, file).query;
  }

  [[nodiscard]] std::uint64_t size() const { return within.size() + seeds + beyond.size(); }

  Sample operator[](std::uint64_t index) const {
    if (index < within.size()) return within[static_cast<std::size_t>(index)];
    index -= within.size();
    if (index < seeds) return {"", generated_query(problem, index + 1)};
    return beyond[static_cast<std::size_t>(index - seeds)];
  }
};

}  // namespace judge
