// Running the real judge command.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "judge/text/answer_text.hpp"
#include "support/solvers.hpp"

inline Program judge_command() { return {"judge", paths::judge}; }

// With `folder` as the caller's own.
inline Outcome judge_in(Scratch& folder, Command words, judge::Surroundings surroundings = {}) {
  words.insert(words.begin(), paths::judge);
  surroundings.folder = folder.folder();
  Scratch elsewhere;
  Outcome outcome = run_on_file(words, elsewhere.write("stdin", ""), {300}, surroundings);
  outcome.out = judge::tidy_answer(outcome.out);  // Windows adds CRs
  return outcome;
}

inline void write_executable(Scratch& folder, const std::string& name, const std::string& bytes) {
  std::filesystem::permissions(std::filesystem::u8path(folder.write(name, bytes)),
                               std::filesystem::perms::owner_all);
}

inline testing::AssertionResult shows(const Outcome& outcome, const std::string& part) {
  return testing::AssertionResult(contains(outcome.out, part)) << outcome.out << outcome.err;
}

inline testing::AssertionResult reports(const Outcome& outcome, int exit_code,
                                        const std::string& start) {
  const auto lines = std::count(outcome.out.begin(), outcome.out.end(), '\n');
  return testing::AssertionResult(outcome.exit_code == exit_code &&
                                  outcome.out.rfind(start, 0) == 0 && lines <= 40 &&
                                  outcome.out.size() < 6000 && outcome.err.empty())
         << outcome.ending << '\n'
         << outcome.out << outcome.err;
}

inline testing::AssertionResult accepts(const Outcome& outcome) {
  return reports(outcome, 0, "accepted: ");
}

inline testing::AssertionResult rejects(const Outcome& outcome, const std::string& start) {
  return reports(outcome, 1, start);
}
