// What the reader promises for any bytes: numbers, or one short, printable line.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "cli/reader.hpp"

inline auto read_four(std::string_view bytes) {
  using gridcell::cli::Input;
  return gridcell::cli::read_integers<4>(Input(std::string(bytes)), {"a", "b", "c", "d"});
}

inline bool is_short_clean_line(const std::string& line) {
  return line.size() < 280 &&
         std::all_of(line.begin(), line.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

inline bool reader_keeps_promise(std::string_view bytes) {
  try {
    read_four(bytes);
    return true;
  } catch (const gridcell::cli::Failure& failure) {
    return failure.exit_code == 2 && is_short_clean_line(failure.message);
  }
}
