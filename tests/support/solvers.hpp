// Running the real executables.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "judge/process/process.hpp"
#include "judge/process/scratch.hpp"
#include "judge/text/text.hpp"
#include "paths.hpp"

using judge::Command;
using judge::contains;
using judge::Outcome;
using judge::read_file;
using judge::run;
using judge::Scratch;

struct Program {
  std::string name;
  std::string path;

  [[nodiscard]] Outcome operator()(const Command& arguments, const std::string& input = "") const {
    Command command{path};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run(command, input);
  }
};

inline Program diamond() { return {"alphabet-diamond", paths::alphabet_diamond}; }
inline Program spiral() { return {"spiral-print", paths::spiral_print}; }

inline testing::AssertionResult verdict(bool passed, const Outcome& outcome) {
  return testing::AssertionResult(passed)
         << outcome.ending << ", stdout " << testing::PrintToString(outcome.out.substr(0, 300))
         << ", stderr " << testing::PrintToString(outcome.err.substr(0, 600));
}

inline testing::AssertionResult prints(const Outcome& outcome, const std::string& expected) {
  return verdict(outcome.exit_code == 0 && outcome.out == expected && outcome.err.empty(), outcome);
}

// Nothing on stdout, and one short, printable line on stderr that starts "NAME: " + start.
inline testing::AssertionResult says(const Program& program, const Outcome& outcome, int exit_code,
                                     const std::string& start) {
  std::string line = outcome.err;
#ifdef _WIN32
  if (line.size() > 1 && line[line.size() - 2] == '\r') line.erase(line.size() - 2, 1);
#endif
  const bool one_clean_line =
      !line.empty() && line.size() < 300 && line.back() == '\n' &&
      std::all_of(line.begin(), line.end() - 1, [](char c) { return c >= ' ' && c <= '~'; });
  return verdict(outcome.exit_code == exit_code && outcome.out.empty() && one_clean_line &&
                     line.rfind(program.name + ": " + start, 0) == 0,
                 outcome);
}
