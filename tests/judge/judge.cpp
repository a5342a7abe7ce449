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

#include "judge/report.hpp"
#include "judge/shrink.hpp"
#include "judge/trial.hpp"

namespace {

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

using Clock = std::chrono::steady_clock;

Trial shrink(const Problem& problem, const Solution& solution, Trial trial) {
  const auto deadline = Clock::now() + std::chrono::seconds(6);
  show_progress("rejected; looking for a smaller input");
  Shrinker::shrink(trial.query, [&](const Query& query) {
    const double left = std::chrono::duration<double>(deadline - Clock::now()).count();
    // Only a run of the full length can show a time limit.
    if (left <= (trial.verdict == "time limit" ? solution.limits.seconds : 0)) return false;
    Solution strict = solution;
    strict.limits.seconds = std::min(left, solution.limits.seconds);
    // An input that only just goes over might pass the next time.
    if (trial.verdict == "memory limit") strict.limits.megabytes *= 1.1;
    Trial smaller = try_solution(problem, strict, query);
    if (smaller.verdict != trial.verdict) return false;
    if (trial.verdict == "memory limit") smaller.reason = trial.reason;
    trial = smaller;
    return true;
  });
  return trial;
}

// The mistake of the one known solution that does the same on every sample, if there is one.
std::optional<std::string> likeness(const Problem& problem, const Solution& solution,
                                    const std::vector<Query>& samples, Clock::time_point deadline) {
  show_progress("comparing with known mistakes");
  std::vector<mistakes::Solution> alike = problem.known_solutions();
  for (const Query& query : samples) {
    const Trial trial = try_solution(problem, solution, query);
    // Runs that go over a limit are slow, and a hint is not worth minutes.
    if (trial.verdict == "time limit") return std::nullopt;
    if (trial.outcome.excess != Excess::none && Clock::now() > deadline) return std::nullopt;
    const bool finished = trial.outcome.excess == Excess::none && trial.outcome.exit_code == 0;
    const std::string result = tidy_answer(finished ? trial.outcome.out : trial.verdict);
    const auto differs = [&](const auto& known) {
      return tidy_answer(known.solve(query)) != result;
    };
    alike.erase(std::remove_if(alike.begin(), alike.end(), differs), alike.end());
    if (alike.empty()) return std::nullopt;
  }
  if (alike.size() > 1 || alike[0].mistake == "none") return std::nullopt;
  return alike[0].mistake;
}

void reject(const Problem& problem, const Solution& solution, std::vector<Query> samples,
            const Trial& trial) {
  const auto deadline = Clock::now() + std::chrono::seconds(12);
  const std::string text = rejection(problem, shrink(problem, solution, trial));
  show_progress("");
  std::cout << text << std::flush;
  if (trial.verdict == "time limit") return;
  // The known solutions are written for the judge's limits, which a user's sample may exceed.
  const auto is_beyond = [&](const Query& query) { return !problem.judge_allows(query); };
  samples.erase(std::remove_if(samples.begin(), samples.end(), is_beyond), samples.end());
  const std::optional<std::string> mistake = likeness(problem, solution, samples, deadline);
  show_progress("");
  if (mistake) {
    std::cout
        << "On every sample it behaves like this known mistake, though the cause may differ:\n"
        << "  " << *mistake << '\n';
  }
}

bool accepts(const Problem& problem, const Request& request) {
  const std::vector<Query> samples = problem.samples();
  const std::size_t cases = samples.size() + static_cast<std::size_t>(request.seeds);
  double longest = 0;
  double peak = 0;
  for (std::size_t i = 0; i < cases; ++i) {
    show_progress("case " + std::to_string(i + 1) + " of " + std::to_string(cases));
    const Query query = i < samples.size()
                            ? samples[i]
                            : problem.generate(static_cast<int>(i - samples.size()) + 1);
    const Trial trial = try_solution(problem, request.solution, query);
    if (trial.verdict != "accepted") {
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
  const Problem problem(words[0]);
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
} catch (const gridcell::cli::Failure& failure) {
  std::cerr << "judge: " << failure.message << '\n';
  return 2;
}
