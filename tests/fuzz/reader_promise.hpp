// What the reader and the checker promise for any bytes.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "cli/reader.hpp"
#include "judge/text/answer_text.hpp"
#include "problem/diamond_rules.hpp"
#include "problem/spiral_rules.hpp"

inline auto read_four(std::string_view bytes) {
  using gridcell::cli::Input;
  return gridcell::cli::read_integers<4>(Input(std::string(bytes)), {"a", "b", "c", "d"});
}

inline bool is_short_clean_line(const std::string& line) {
  return line.size() < 280 &&
         std::all_of(line.begin(), line.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

// Numbers, or one short, printable line.
inline bool reader_keeps_promise(std::string_view bytes) {
  try {
    read_four(bytes);
    return true;
  } catch (const gridcell::cli::Failure& failure) {
    return failure.exit_code == 2 && is_short_clean_line(failure.message);
  }
}

// One short, printable line, which accepts the bytes just if they are the answer once tidied.
inline bool checker_keeps_promise(std::string_view bytes) {
  using namespace gridcell::cli;
  using namespace gridcell::problem;
  const std::string output(bytes);
  const auto agrees = [&](const Verdict& verdict, const char* answer) {
    return is_short_clean_line(verdict.reason) &&
           (verdict.code == Verdict::accepted) == (judge::tidy_answer(output) == answer);
  };
  return agrees(spiral::check({{0, 1, 1, 2}}, Input(output)), " 2 11\n 9 10\n") &&
         agrees(diamond::check({2, {0, 0, 1, 1}}, Input(output)), ".b\nba\n");
}
