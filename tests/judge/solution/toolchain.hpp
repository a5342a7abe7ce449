// Finds a way to build a file. A failure is the file's only if the same tools can build and run a
// trivial program: a compiler may be a stub, or too old for one of our options.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/solution/bits_header.hpp"
#include "judge/solution/workspace.hpp"
#include "judge/text/answer_text.hpp"
#include "judge/text/text.hpp"

namespace judge {

struct CompileFailure {
  Source source;
  Outcome compiler;
  std::string version = {};  // what the compiler says of itself

  [[nodiscard]] std::string messages() const { return compiler.err + compiler.out; }
};

inline std::string on_one_line(const std::string& messages) {
  std::string text;
  for (const std::string& line : lines_of(tidy_answer(messages))) {
    if (!line.empty()) text += (text.empty() ? "" : "; ") + joined(words_of(line));
  }
  return text;
}

// Empty if they work.
inline std::string fault_of_tools(const Source& source) try {
  Workspace workspace(trivial_like(source));
  Outcome outcome = workspace.build();
  if (outcome.exit_code == 0) outcome = workspace.run("", Limits{}, surroundings_for(Limits{}));
  if (outcome.exit_code == 0) return "";
  // The cause need not be on the first line, as with a JVM.
  constexpr std::size_t most_shown = 300;
  const std::string messages = on_one_line(outcome.err + '\n' + outcome.out);
  return "even a trivial program fails in `" + workspace.description() +
         "`: " + (messages.empty() ? outcome.ending : slice(messages, 0, most_shown));
} catch (const CannotStart& error) {
  return error.what();
}

inline std::runtime_error tools_failure(const Source& source, const std::string& fault) {
  return std::runtime_error(fault + " (" + source.name + " needs working tools for " +
                            source.language->name + ": are they installed?)");
}

// A newer GCC refuses two things that an older one took. Each cure harms other files, so it waits
// for the error: assert would break a function of that name, and the option hides what is wrong in
// a template that is used.
inline Outcome build_as_an_older_gcc(Workspace& workspace, Limits limits = build_limits) {
  Outcome compiler = workspace.build(limits);
  if (compiler.exit_code > 0 && contains_any(compiler.err, {"'assert'", "\u2018assert\u2019"})) {
    add_header_with_assert(workspace.scratch());
    compiler = workspace.build(limits);
  }
  if (compiler.exit_code > 0 && contains(compiler.err, "[-Wtemplate-body]")) {
    Outcome lenient = workspace.build(limits, "-Wno-template-body");
    if (lenient.exit_code == 0) return lenient;
  }
  return compiler;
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

// The failure with the fewest errors is the nearest to what the author meant.
inline std::optional<CompileFailure> nearest_with_working_tools(
    std::vector<CompileFailure> failures) {
  std::stable_sort(failures.begin(), failures.end(), [](const auto& a, const auto& b) {
    return errors_of(a.compiler).size() < errors_of(b.compiler).size();
  });
  for (const CompileFailure& failure : failures) {
    if (fault_of_tools(failure.source).empty()) return failure;
  }
  return std::nullopt;
}

// Keeps the first choice that builds the file, or else the nearest. The newest standard comes
// second, so that a typo costs two compiles.
inline std::optional<CompileFailure> build_by_any_choice(Workspace& workspace) {
  const Source first = workspace.source();
  std::vector<CompileFailure> failures;
  for (const std::string& choice : words_of(first.language->choices)) {
    if (failures.size() == 2 && starts_with(choice, "-std=") &&
        fails_between(first, failures[0].compiler, failures[1].compiler)) {
      break;
    }
    workspace.choose(choice);
    try {
      const Outcome compiler = build_as_an_older_gcc(workspace);
      if (compiler.exit_code == 0) return std::nullopt;
      failures.push_back({workspace.source(), compiler});
      if (compiler.excess != Excess::none) return failures.back();  // too slow to try again
    } catch (const CannotStart&) {
      continue;
    }
  }
  std::optional<CompileFailure> nearest = nearest_with_working_tools(failures);
  if (!nearest) throw tools_failure(first, fault_of_tools(first));
  workspace.choose(nearest->source.choice);
  nearest->version = workspace.compiler_version();
  return nearest;
}

}  // namespace judge
