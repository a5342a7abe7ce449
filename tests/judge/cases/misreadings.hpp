// Inputs that Baekjoon never gives, but that a program may have been written for. A right answer to
// one of them proves that it was.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/cases/query.hpp"
#include "judge/cases/samples.hpp"
#include "judge/text/text.hpp"

namespace judge {

enum class Misreading : std::uint8_t { other_problem, count_of_cases, rows_before_columns };

struct MisreadInput {
  Misreading kind;
  std::string text;
  Query query;  // what such a program takes the text for
};

// Either problem's input ends in r1 c1 r2 c2.
inline std::string with_rows_before_columns(const Query& query) {
  std::vector<std::string> numbers = words_of(line_for(query));
  const std::size_t c1 = numbers.size() - 3;
  std::swap(numbers[c1], numbers[c1 + 1]);
  return joined(numbers) + '\n';
}

// The other problem's first sample, and two forms of this one's first case.
inline std::vector<MisreadInput> misread_inputs(const Cases& cases) {
  std::vector<MisreadInput> inputs;
  if (const std::optional<Query>& other = cases.of_the_other_problem) {
    inputs.push_back({Misreading::other_problem, line_for(*other), *other});
  }
  const Query first = cases[0].query;
  inputs.push_back({Misreading::count_of_cases, "1\n" + line_for(first), first});
  inputs.push_back({Misreading::rows_before_columns, with_rows_before_columns(first), first});
  return inputs;
}

}  // namespace judge
