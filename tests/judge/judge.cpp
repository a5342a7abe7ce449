// judge: runs a solution on the samples and on generated inputs, and gives the verdict.
#include <filesystem>
#include <iomanip>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>

#include "judge/cases/judged_case.hpp"
#include "judge/evidence/debug_build.hpp"
#include "judge/evidence/file_fault.hpp"
#include "judge/evidence/follow_up.hpp"
#include "judge/evidence/shrinker.hpp"
#include "judge/report/diagnosis.hpp"
#include "judge/report/report.hpp"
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

// The verdict names the shrunk input, and is said before the evidence, which takes longer.
void reject(Solution& solution, const Cases& cases, const Tally& passed, const Trial& first) {
  const TryQuery try_query = [&](const Query& query, Limits limits) {
    return try_solution(solution, query, limits, first.heap);
  };
  const RunOnText run_on = [&](const std::string& text, Limits limits) {
    return solution.run(text, limits, first.heap);
  };
  const bool is_within = is_within_limits(first.query);
  show_progress("rejected; looking for a smaller input");
  const auto [trial, was_in_time] =
      is_within ? shrink(first, solution.limits(), try_query) : Shrunk{first};
  const std::string verdict = rejection(solution, trial, cases[passed.cases].file.u8string());
  say(verdict);

  Evidence evidence = evidence_in(solution.source(), trial);
  evidence.passed = passed;
  evidence.was_shrunk_in_time = was_in_time;
  show_progress("looking for the cause");
  follow_up(evidence, cases, solution.limits(), try_query, run_on);
  if (evidence.source != nullptr && !evidence.misreading) {
    evidence.debug = try_debug_build(*evidence.source, first, trial, solution.limits());
  }
  say(diagnosis(evidence, room_after(verdict)));
}

int give_verdict(const Request& request) {
  const Cases cases(request.problem, request.seeds, std::filesystem::u8path(paths::source));
  Solution solution(request.solution, request.limits);
  show_progress("compiling");
  if (const std::optional<CompileFailure> failure = solution.compile()) {
    const FileFault fault = file_fault(failure->source, failure->messages());
    say(compile_error(solution, failure->compiler) + diagnosis(*failure, fault, request.problem));
    return exit_rejected;
  }
  Tally tally;
  while (tally.cases < cases.size()) {
    show_progress("case " + std::to_string(tally.cases + 1) + " of " +
                  std::to_string(cases.size()));
    const Trial trial = judge_case(solution, cases[tally.cases].query);
    if (trial.verdict != Verdict::accepted) {
      reject(solution, cases, tally, trial);
      return exit_rejected;
    }
    tally.add(trial);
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
