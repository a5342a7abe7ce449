// Stands in for a learner's program: misbehave PROBLEM HABIT.
// HABIT is one of those below, or the name of a mistake in wrong_solutions.hpp.
#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "judge/wrong_solutions.hpp"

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
std::string act_out(const std::string& result) {
  if (result == mistakes::time_limit) wait_for_ever();
  if (result == mistakes::memory_limit) touch_memory(400);
  if (result == mistakes::runtime_error) std::abort();
  return result;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const bool is_spiral = std::string(argv[1]) == "spiral-print";
  const std::string habit = argv[2];
  mistakes::Query query{};
  if (!is_spiral) std::cin >> query.n;
  std::cin >> query.top >> query.left >> query.bottom >> query.right;

  const std::string block(4096, '1');
  while (habit == "floods") std::cout << block;
  while (habit == "floods-stderr") std::cerr << block;
  if (habit == "uses-100-MB") touch_memory(100);
  if (habit == "grows") touch_memory(800);
  if (habit == "prints-debug-lines") {
    for (int i = 1; i <= 5000; ++i) std::cout << "debug " << i << '\n';
    for (int i = 1; i <= 5000; ++i) std::cerr << "trace " << i << '\n';
  }

  const auto solutions = is_spiral ? mistakes::spiral() : mistakes::diamond();
  mistakes::Solve solve = solutions[0].solve;
  for (const mistakes::Solution& solution : solutions) {
    if (solution.mistake == habit) solve = solution.solve;
  }
  std::cout << act_out(solve(query)) << " \r\n" << std::flush;

  if (habit == "hangs" || habit == "grows") wait_for_ever();
  if (habit == "aborts") std::abort();
  return habit == "exits-7" ? 7 : 0;
}
