// Finds a way to build a file. A failure is the file's only if the same tools can build and run a
// trivial program: a compiler may be a stub, or too old for one of our options.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/solution/workspace.hpp"
#include "judge/text/answer_text.hpp"
#include "judge/text/text.hpp"

namespace judge {

struct CompileFailure {
  Source source;
  Outcome compiler;
  std::string version;  // what the compiler says of itself
};

// Empty if they work.
inline std::string fault_of_tools(const Source& source) try {
  Workspace workspace(trivial_like(source));
  Outcome outcome = workspace.build();
  if (outcome.exit_code == 0) outcome = workspace.run("", Limits{});
  if (outcome.exit_code == 0) return "";
  const std::string messages = tidy_answer(outcome.err + outcome.out);
  const std::string first_line = messages.substr(0, messages.find('\n'));
  return "even a trivial program fails in `" + workspace.description(Limits{}) +
         "`: " + (messages.empty() ? outcome.ending : slice(first_line, 0, 200));
} catch (const CannotStart& error) {
  return error.what();
}

inline std::runtime_error tools_failure(const Source& source, const std::string& fault) {
  return std::runtime_error(fault + " (" + source.name + " needs working tools for " +
                            source.language->name + ": are they installed?)");
}

inline void require_working_tools(const Source& source) {
  const std::string fault = fault_of_tools(source);
  if (!fault.empty()) throw tools_failure(source, fault);
}

// Without the compiler's guess at a name, which depends on the standard.
inline std::vector<std::string> errors_of(const Outcome& compiler) {
  std::vector<std::string> errors;
  for (const std::string& line : lines_of(compiler.err)) {
    if (contains(line, "error: ")) errors.push_back(line.substr(0, line.find("; did you mean")));
  }
  return errors;
}

// Could the oldest standard and the newest both give this error, and one between them not?
inline bool may_be_absent_between(const Source& source, const std::string& error) {
  if (contains_any(source.code, {"__cplusplus", "__cpp_"})) return true;
  if (contains(error, "too many errors")) return true;  // about the others, which may differ
  // From C++23 on, libc++'s headers include fewer of each other, so <iostream> brings in a name of
  // C++20 in that standard alone. These words are Clang's.
  const bool lacks_a_name =
      contains_any(error, {"undeclared identifier", "in namespace 'std", "no template named",
                           "unknown type name", "undefined template"});
  return lacks_a_name && !contains(source.code, "bits/stdc++.h");
}

// Must the standards between these two fail as well?
inline bool fails_between(const Source& source, const Outcome& oldest, const Outcome& newest) {
  const std::vector<std::string> old_errors = errors_of(oldest);
  const std::vector<std::string> new_errors = errors_of(newest);
  return std::any_of(old_errors.begin(), old_errors.end(), [&](const std::string& error) {
    return std::find(new_errors.begin(), new_errors.end(), error) != new_errors.end() &&
           !may_be_absent_between(source, error);
  });
}

// Keeps the first choice that builds the file. If none does, it keeps the one with the fewest
// errors, which is the nearest to what the author meant, and returns its outcome. The newest
// standard comes second, so that a typo costs two compiles.
inline std::optional<Outcome> build_by_any_choice(Workspace& workspace) {
  std::optional<Outcome> best;
  std::string best_choice;
  std::string first_fault;
  for (const std::string& choice : words_of(workspace.source().language->choices)) {
    workspace.choose(choice);
    std::string fault;
    try {
      const Outcome outcome = workspace.build();
      if (outcome.exit_code == 0) return std::nullopt;
      if (outcome.excess != Excess::none) return outcome;  // too slow to try again
      const bool is_hopeless = best && fails_between(workspace.source(), *best, outcome);
      if (!best || errors_of(outcome).size() < errors_of(*best).size()) {
        fault = fault_of_tools(workspace.source());
        if (fault.empty()) {
          best = outcome;
          best_choice = choice;
        }
      }
      if (is_hopeless) break;
    } catch (const CannotStart& error) {
      fault = error.what();
    }
    if (first_fault.empty()) first_fault = fault;
  }
  if (!best) throw tools_failure(workspace.source(), first_fault);
  workspace.choose(best_choice);
  return best;
}

}  // namespace judge
