// A verdict as one line, and the REPORT file of --check, which must never replace a user's data.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

#include "cli/failure.hpp"
#include "cli/files.hpp"
#include "problem/check.hpp"

namespace gridcell::problem {

// By a verdict's code. An acceptance has no reason, so its start is the whole line.
inline constexpr std::array<std::string_view, 4> verdict_starts{
    "accepted", "wrong answer: ", "presentation error: ", "cannot judge: "};

inline std::string verdict_line(const Verdict& verdict) {
  return std::string(verdict_starts[verdict.code]) + verdict.reason;
}

// One such line, and nothing after it.
inline bool holds_a_verdict(std::FILE* file) {
  constexpr std::size_t enough = 32;  // more than any start
  std::string line;
  for (int byte = std::getc(file); byte != '\n'; byte = std::getc(file)) {
    if (byte == EOF) return false;
    if (line.size() < enough) line += static_cast<char>(byte);
  }
  if (std::getc(file) != EOF || std::ferror(file) != 0) return false;
  const auto starts_line = [&](std::string_view start) { return line.rfind(start, 0) == 0; };
  return line == verdict_starts[Verdict::accepted] ||
         std::any_of(verdict_starts.begin() + 1, verdict_starts.end(), starts_line);
}

// Asks without reading, which would wait on a pipe or a terminal. Those have no end to seek.
inline bool holds_data(std::FILE* file) {
  return std::fseek(file, 0, SEEK_END) == 0 && std::ftell(file) != 0;
}

// A pattern such as *.out can put any file in REPORT's place. Opening it to append loses nothing.
inline void write_report(const std::string& path, const Verdict& verdict) {
  cli::with_file("REPORT", path, "ab", [&](std::FILE* file) {
    cli::make_unbuffered(file);
    if (holds_data(file)) {
      if (!holds_a_verdict(cli::open_file(path, "rb").get())) {
        throw cli::Failure{cli::exit_bad_input, "not overwritten: it is not an earlier verdict"};
      }
      cli::open_file(path, "wb");  // empties it
    }
    cli::write_all(file, verdict_line(verdict) + '\n');
  });
}

}  // namespace gridcell::problem
