// judge: runs a solution on the samples and on generated inputs, and gives the verdict.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <iomanip>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/follow_up.hpp"
#include "judge/report.hpp"
#include "paths.hpp"

namespace {

using namespace judge;

constexpr const char* usage =
    "judge spiral-print|alphabet-diamond [--time S] [--memory MB] [--seeds N] COMMAND...";

struct Request {
  Solution solution{{}, {}, "--time", "--memory"};
  int seeds = 100;
};

int parse_seeds(const std::string& word) {
  if (word.empty() || word.size() > 9 ||
      word.find_first_not_of("0123456789") != std::string::npos) {
    throw std::runtime_error(
        gridcell::cli::complaint("--seeds", "0 to 999999999", gridcell::cli::quote(word)));
  }
  return std::stoi(word);
}

// The options end where the command starts.
Request parse_request(const Command& words) {
  Request request;
  std::optional<double> seconds;
  std::optional<double> megabytes;
  auto word = words.begin();
  while (word != words.end() && word->rfind('-', 0) == 0) {
    const std::string& option = *word++;
    if (option == "--") break;
    const std::string value = word == words.end() ? "" : *word++;
    if (option == "--time") {
      seconds = parse_limit(option, value);
    } else if (option == "--memory") {
      megabytes = parse_limit(option, value);
    } else if (option == "--seeds") {
      request.seeds = parse_seeds(value);
    } else {
      throw std::runtime_error(gridcell::cli::complaint("option", "--time, --memory or --seeds",
                                                        gridcell::cli::quote(option)));
    }
  }
  if (word == words.end()) throw std::runtime_error(std::string("usage: ") + usage);
  const Limits defaults = default_limits(*word);
  request.solution.command.assign(word, words.end());
  request.solution.limits = {seconds.value_or(defaults.seconds),
                             megabytes.value_or(defaults.megabytes)};
  return request;
}

// Rewrites one line of a terminal. An empty text clears it.
void show_progress(const std::string& text) {
  if (stderr_is_terminal()) std::cerr << '\r' << std::left << std::setw(40) << text << '\r';
}

void reject(Problem problem, const Solution& solution, std::vector<Sample> samples, Trial trial) {
  const TryQuery try_query = [&](const Query& query, Limits limits) {
    return try_solution(solution, query, limits);
  };
  show_progress("rejected; looking for a smaller input");
  if (is_within_limits(trial.query)) trial = shrink(trial, solution.limits, try_query);
  show_progress("");
  std::cout << rejection(trial) << std::flush;
  if (trial.outcome.excess != Excess::none) return;
  const auto is_beyond = [](const Sample& sample) { return !is_within_limits(sample.query); };
  samples.erase(std::remove_if(samples.begin(), samples.end(), is_beyond), samples.end());
  show_progress("comparing with known mistakes");
  const std::string mistake =
      known_mistake(known_solutions(problem), samples, solution.limits, try_query);
  show_progress("");
  if (mistake.empty()) return;
  std::cout << "On every sample it behaves like this known mistake, though the cause may differ:\n"
            << "  " << mistake << '\n';
}

bool accepts(Problem problem, const Request& request) {
  const std::vector<Sample> samples = read_samples(problem, std::filesystem::u8path(paths::source));
  const std::size_t cases = samples.size() + static_cast<std::size_t>(request.seeds);
  double longest = 0;
  double peak = 0;
  for (std::size_t i = 0; i < cases; ++i) {
    show_progress("case " + std::to_string(i + 1) + " of " + std::to_string(cases));
    const Query query =
        i < samples.size() ? samples[i].query : generated_query(problem, i - samples.size() + 1);
    const Trial trial = try_solution(request.solution, query, request.solution.limits);
    if (trial.verdict != Verdict::accepted) {
      reject(problem, request.solution, samples, trial);
      return false;
    }
    longest = std::max(longest, trial.outcome.seconds);
    peak = std::max(peak, trial.outcome.peak_megabytes);
  }
  show_progress("");
  std::cout << std::fixed << "accepted: " << cases << " cases, longest time "
            << std::setprecision(3) << longest << " s, peak memory " << std::setprecision(0) << peak
            << " MB\n";
  return true;
}

int run_judge(const Command& words) {
  if (words.empty()) throw std::runtime_error(std::string("usage: ") + usage);
  if (words[0] == "--help" || words[0] == "-h") {
    std::cout << "Usage: " << usage << '\n';
    return 0;
  }
  const Problem problem = parse_problem(words[0]);
  return accepts(problem, parse_request({words.begin() + 1, words.end()})) ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
  const int exit_code = run_judge(utf8_arguments(argc, argv));
  if (!std::cout.flush()) throw std::runtime_error("cannot write the verdict");
  return exit_code;
} catch (const std::exception& error) {
  show_progress("");
  std::cerr << "judge: " << printable(error.what(), true) << '\n';
  return 2;
}
