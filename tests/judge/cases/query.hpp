// A query of either problem, and the rules in src/problem that apply to it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>

#include "problem/diamond_rules.hpp"
#include "problem/spiral_rules.hpp"

namespace judge {

namespace cli = gridcell::cli;
namespace diamond = gridcell::problem::diamond;
namespace spiral = gridcell::problem::spiral;
using cli::Cell;
using cli::Window;

enum class Problem : std::uint8_t { spiral, diamond };

constexpr const char* name_of(Problem problem) {
  return problem == Problem::spiral ? "spiral-print" : "alphabet-diamond";
}

inline Problem parse_problem(const std::string& word) {
  if (word == "1022" || word == name_of(Problem::spiral)) return Problem::spiral;
  if (word == "1262" || word == name_of(Problem::diamond)) return Problem::diamond;
  cli::refuse("problem", "1022 (spiral-print) or 1262 (alphabet-diamond)", cli::quote(word));
}

using Query = std::variant<spiral::Query, diamond::Query>;

inline bool is_spiral(const Query& query) { return std::holds_alternative<spiral::Query>(query); }

inline Problem problem_of(const Query& query) {
  return is_spiral(query) ? Problem::spiral : Problem::diamond;
}

// Throws cli::Failure for bad input.
inline Query query_from(Problem problem, const std::string& bytes) {
  if (problem == Problem::spiral) return spiral::read_query(cli::Input(bytes));
  return diamond::read_query(cli::Input(bytes));
}

inline Query generated_query(Problem problem, std::uint64_t seed) {
  if (problem == Problem::spiral) return spiral::generate(seed);
  return diamond::generate(seed);
}

inline Window window_of(const Query& query) {
  return std::visit([](const auto& either) { return either.window; }, query);
}

inline Query with_window(Query query, const Window& window) {
  std::visit([&](auto& either) { either.window = window; }, query);
  return query;
}

// In these, the type of `either` finds the rule in its own namespace.
inline std::string line_for(const Query& query) {
  return std::visit([](const auto& either) { return input_line(either); }, query);
}

template <class Sink>
void append_answer(const Query& query, Sink& sink) {
  std::visit([&](const auto& either) { solve(either, sink); }, query);
}

inline gridcell::problem::Verdict check_output(const Query& query, const std::string& output) {
  return std::visit([&](const auto& either) { return check(either, cli::Input(output)); }, query);
}

inline bool is_within_limits(const Query& query) try {
  std::visit([](const auto& either) { validate(either); }, query);
  return true;
} catch (const cli::Failure&) {
  return false;
}

inline std::string answer_to(const Query& query) {
  std::string answer;
  append_answer(query, answer);
  return answer;
}

inline std::string explain_cell(const Query& query, Cell cell) {
  const auto* const floor = std::get_if<diamond::Query>(&query);
  return floor == nullptr ? spiral::explain(cell) : diamond::explain(floor->n, cell);
}

// The largest of its numbers, without their signs.
inline std::uint64_t reach_of(const Query& query) {
  using gridcell::detail::magnitude;
  const auto [top, left, bottom, right] = window_of(query);
  const auto* const floor = std::get_if<diamond::Query>(&query);
  return std::max({magnitude(top), magnitude(left), magnitude(bottom), magnitude(right),
                   magnitude(floor == nullptr ? 0 : floor->n)});
}

// The cells, N, and how far the window reaches along each axis, added up.
inline gridcell::Number size_of(const Query& query) {
  using gridcell::detail::magnitude;
  using gridcell::detail::Wide;
  const Window window = window_of(query);
  const Wide down{std::max(magnitude(window.top), magnitude(window.bottom))};
  const Wide across{std::max(magnitude(window.left), magnitude(window.right))};
  const auto* const floor = std::get_if<diamond::Query>(&query);
  const Wide n{floor == nullptr ? 0 : floor->n};
  return gridcell::Number{Wide{window.cells()} + n + down + across};
}

}  // namespace judge
