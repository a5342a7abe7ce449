// Stands in for a learner's program: misbehave PROBLEM HABIT.
// HABIT is one of those below, or the name of a known mistake.
#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "judge/evidence/mistakes.hpp"
#include "judge/process/process.hpp"
#include "paths.hpp"

namespace {

void wait_for_ever() {
  for (;;) std::this_thread::sleep_for(std::chrono::seconds(1));
}

void touch_memory(std::size_t megabytes) {
  static std::vector<std::vector<char>> kept;
  for (std::size_t i = 0; i < megabytes; ++i) {
    volatile char* const block = kept.emplace_back(std::size_t{1} << 20).data();
    for (std::size_t page = 0; page < 256; ++page) block[page * 4096] = 1;
  }
}

// Does for real what a wrong solution only names.
std::string act_out(const judge::Behaviour& behaviour) {
  const auto* const verdict = std::get_if<judge::Verdict>(&behaviour);
  if (verdict == nullptr) return std::get<std::string>(behaviour);
  if (*verdict == judge::Verdict::time_limit) wait_for_ever();
  if (*verdict == judge::Verdict::memory_limit) touch_memory(400);
  std::abort();
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a crash will do as a report
int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const judge::Problem problem = judge::parse_problem(argv[1]);
  const std::string habit = argv[2];
  std::string line;
  std::getline(std::cin, line);
  const judge::Query query = judge::query_from(problem, line);

  const std::string block(4096, '1');
  while (habit == "floods") std::cout << block;
  while (habit == "floods-stderr") std::cerr << block;
  if (habit == "uses-100-MB") touch_memory(100);
  if (habit == "uses-100-MB-and-so-does-a-child") {
    touch_memory(100);
    return judge::run({paths::misbehave, argv[1], "uses-100-MB"}, line).exit_code;
  }
  while (habit == "spins" && std::clock() < CLOCKS_PER_SEC / 10) continue;
  if (habit == "grows") touch_memory(800);
  if (habit == "prints-debug-lines") {
    for (int i = 1; i <= 5000; ++i) std::cout << "debug " << i << '\n';
    std::string trace;
    for (int i = 1; i <= 50'000; ++i) trace += "trace " + std::to_string(i) + '\n';
    std::cerr << trace;
  }

  const std::vector<judge::KnownSolution> solutions = judge::known_solutions(problem);
  auto solve = solutions[0].solve;
  for (const judge::KnownSolution& solution : solutions) {
    if (solution.mistake == habit) solve = solution.solve;
  }
  std::cout << act_out(solve(query)) << " \r\n" << std::flush;

  if (habit == "hangs" || habit == "grows") wait_for_ever();
  if (habit == "aborts") std::abort();
  return habit == "exits-7" ? 7 : 0;
}
