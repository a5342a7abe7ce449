// Finds a way to build a file. A failure is the file's only if the same tools can build and run a
// trivial program: a compiler may be a stub, or too old for one of our options.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/answer_text.hpp"
#include "judge/text.hpp"
#include "judge/workspace.hpp"

namespace judge {

// Empty if they work.
inline std::string fault_of_tools(const Source& source) try {
  Workspace workspace(trivial_like(source));
  Outcome outcome = workspace.build();
  if (outcome.exit_code == 0) outcome = workspace.run("", Limits{});
  if (outcome.exit_code == 0) return "";
  const std::string messages = tidy_answer(outcome.err + outcome.out);
  const std::string first_line = messages.substr(0, messages.find('\n'));
  return "even a trivial program fails in `" + workspace.description() +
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

inline std::ptrdiff_t error_count(const Outcome& compiler) {
  const std::vector<std::string> lines = lines_of(compiler.err);
  return std::count_if(lines.begin(), lines.end(),
                       [](const std::string& line) { return contains(line, "error: "); });
}

// Keeps the first choice that builds the file. If none does, it keeps the one with the fewest
// errors, which is the nearest to what the author meant, and returns its outcome.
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
      if (best && error_count(*best) <= error_count(outcome)) continue;
      fault = fault_of_tools(workspace.source());
      if (fault.empty()) {
        best = outcome;
        best_choice = choice;
      }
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
