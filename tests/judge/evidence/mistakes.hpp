// Small solutions with one mistake each. The samples must expose them all, and the judge
// names the one that a program behaves like.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "judge/cases/query.hpp"
#include "judge/cases/verdict.hpp"

namespace judge {

// What a program prints, or the verdict that cuts it short.
using Behaviour = std::variant<std::string, Verdict>;

struct KnownSolution {
  std::string mistake;  // empty for the right solution
  std::function<Behaviour(const Query&)> solve;

  // A list is written in terms of its own problem's input.
  KnownSolution(const char* name, const std::function<Behaviour(Window)>& of_spiral)
      : mistake(name), solve([=](const Query& query) { return of_spiral(window_of(query)); }) {}
  KnownSolution(const char* name, const std::function<Behaviour(diamond::Query)>& of_diamond)
      : mistake(name),
        solve([=](const Query& query) { return of_diamond(std::get<diamond::Query>(query)); }) {}
};

// The first of each list is right, and shows that an exposure comes from the mistake.
// They all require a query within Baekjoon's limits.
std::vector<KnownSolution> spiral_solutions();
std::vector<KnownSolution> diamond_solutions();

inline std::vector<KnownSolution> known_solutions(Problem problem) {
  return problem == Problem::spiral ? spiral_solutions() : diamond_solutions();
}

// What the two lists are made of.
namespace parts {

using Int = std::int64_t;

template <class CellText>
std::string print(const Window& window, CellText cell_text) {
  std::string text;
  for (Int r = window.top; r <= window.bottom; ++r) {
    for (Int c = window.left; c <= window.right; ++c) text += cell_text(r, c);
    text += '\n';
  }
  return text;
}

template <class Fits, class Solve>
Solve fails_unless(Verdict verdict, Fits fits, const Solve& solve) {
  return [=](const auto& q) { return fits(q) ? solve(q) : Behaviour{verdict}; };
}

template <class Fits, class Solve>
Solve crashes_unless(Fits fits, const Solve& solve) {
  return fails_unless(Verdict::runtime_error, fits, solve);
}

template <class Bytes, class Solve>
Solve fills(Bytes bytes, const Solve& solve) {
  const auto fits = [=](const auto& q) { return bytes(q) <= Int{128} << 20; };
  return fails_unless(Verdict::memory_limit, fits, solve);
}

}  // namespace parts
}  // namespace judge
