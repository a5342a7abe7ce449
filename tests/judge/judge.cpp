// judge: runs a solution on the samples and on generated inputs, and gives the verdict.
#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>

#include "judge/follow_up.hpp"
#include "judge/report.hpp"
#include "judge/request.hpp"
#include "paths.hpp"

namespace {

using namespace judge;

constexpr int exit_accepted = 0;
constexpr int exit_rejected = 1;
constexpr int exit_no_verdict = 2;

// Rewrites one line of a terminal. An empty text clears it.
void show_progress(const std::string& text) {
  if (stderr_is_terminal()) std::cerr << '\r' << std::left << std::setw(40) << text << '\r';
}

void say(const std::string& text) {
  show_progress("");
  if (!(std::cout << text << std::flush)) throw std::runtime_error("cannot write the verdict");
}

void reject(Solution& solution, const Cases& cases, const Sample& sample, const Trial& trial) {
  if (!is_within_limits(sample.query)) return say(rejection(solution, trial, sample.file));
  const TryQuery try_query = [&](const Query& query, Limits limits) {
    return try_solution(solution, query, limits);
  };
  show_progress("rejected; looking for a smaller input");
  say(rejection(solution, shrink(trial, solution.limits(), try_query), sample.file));
  if (trial.outcome.excess != Excess::none) return;
  show_progress("comparing with known mistakes");
  const std::string mistake =
      known_mistake(known_solutions(cases.problem), cases.within, solution.limits(), try_query);
  say(mistake.empty() ? "" : likeness(mistake));
}

int give_verdict(const Request& request) {
  const Cases cases(request.problem, request.seeds, std::filesystem::u8path(paths::source));
  Solution solution(request.solution, request.limits);
  show_progress("compiling");
  if (const std::optional<Outcome> failure = solution.compile()) {
    say(compile_error(solution, *failure));
    return exit_rejected;
  }
  Tally tally;
  for (; tally.cases < cases.size(); ++tally.cases) {
    show_progress("case " + std::to_string(tally.cases + 1) + " of " +
                  std::to_string(cases.size()));
    const Sample sample = cases[tally.cases];
    const Trial trial = try_solution(solution, sample.query, solution.limits());
    if (trial.verdict != Verdict::accepted) {
      reject(solution, cases, sample, trial);
      return exit_rejected;
    }
    tally.longest_seconds = std::max(tally.longest_seconds, trial.outcome.seconds);
    tally.peak_megabytes = std::max(tally.peak_megabytes, trial.outcome.peak_megabytes);
  }
  say(acceptance(solution, tally));
  return exit_accepted;
}

int give_up(const std::string& reason) {
  show_progress("");
  std::cerr << "judge: " << printable(reason) << '\n';
  return exit_no_verdict;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::optional<Request> request = parse_request(utf8_arguments(argc, argv));
  if (request) return give_verdict(*request);
  say(help());
  return 0;
} catch (const std::exception& error) {
  return give_up(error.what());
} catch (const cli::Failure& failure) {
  return give_up(failure.message);
}
