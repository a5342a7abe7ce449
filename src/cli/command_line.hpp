// A solver's arguments, as one option and its operands.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "cli/files.hpp"
#include "cli/input.hpp"

namespace gridcell::cli {

using Operands = std::vector<std::string>;

struct CommandLine {
  std::string option;  // empty for plain solving
  Operands operands;
};

constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// Any other word that starts with a minus is left to be a number.
constexpr bool is_option(std::string_view word) {
  return word.size() >= 2 && word[0] == '-' && (word[1] == '-' || is_letter(word[1]));
}

constexpr bool asks_for_help(std::string_view word) { return word == "--help" || word == "-h"; }

// Only the first word can be an option, unless it asks for help. No word after "--" is one.
inline CommandLine parse_command_line(int argc, char** argv) {
  Operands words(argv + std::min(argc, 1), argv + argc);
  const auto dashes = std::find(words.begin(), words.end(), "--");
  if (std::any_of(words.begin(), dashes, asks_for_help)) return {"--help", {}};
  const bool has_option = dashes != words.begin() && is_option(words[0]);
  if (dashes != words.end()) words.erase(dashes);
  if (!has_option) return {"", words};
  return {words[0], {words.begin() + 1, words.end()}};
}

inline Input operands_or_stdin(const Operands& operands) {
  if (operands.empty()) {
    make_unbuffered(stdin);  // so the lines after the query stay for the next reader
    return Input(stdin);
  }
  std::string text;
  for (const std::string& operand : operands) text.append(operand).append(" ");
  return Input::from_arguments(text);
}

}  // namespace gridcell::cli
