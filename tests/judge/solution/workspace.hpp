// A copy of a source file in a scratch folder, where it is built and run.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "judge/process/environment.hpp"
#include "judge/process/scratch.hpp"
#include "judge/solution/heaps.hpp"
#include "judge/solution/java_names.hpp"
#include "judge/solution/jvm_notices.hpp"
#include "judge/solution/languages.hpp"
#include "judge/solution/real_python.hpp"
#include "judge/solution/support_files.hpp"
#include "judge/solution/surroundings.hpp"
#include "judge/text/text.hpp"

namespace judge {

struct Source {
  std::string name;  // as the user gave it
  std::string code;
  const Language* language;
  std::string choice;  // one of its language's
};

// For trying the tools.
inline Source trivial_like(Source source) {
  source.name = "Main" + source.language->extension();
  source.code = source.language->trivial_program;
  return source;
}

inline constexpr Limits build_limits{60, 2048};

// Building and running throw CannotStart.
class Workspace {
 public:
  // The copy is named Main, as on Baekjoon: a name like random.py would hide a library.
  explicit Workspace(Source source) : source_(std::move(source)), options_(language().options) {
    const std::string extension = language().extension();
    const JavaNames names = extension == ".java" ? java_names(source_.code) : JavaNames{};
    copy_ = names.file_stem + extension;
    main_class_ = names.main_class;
    scratch_.write(copy_, source_.code);
    add_support_files(scratch_, extension);
  }

  [[nodiscard]] const Source& source() const { return source_; }
  Scratch& scratch() { return scratch_; }
  void choose(const std::string& choice) { source_.choice = choice; }
  void set_options(const std::string& options) { options_ = options; }

  [[nodiscard]] std::string description() const {
    const auto line = [&](const char* pattern) {
      Command words = words_of(pattern);
      const auto open = std::find(words.begin(), words.end(), "[");
      if (open != words.end()) words.erase(open, std::find(open, words.end(), "]") + 1);
      return shell_line(filled_in(words, source_.name));
    };
    const std::string build = line(language().build);
    return (build.empty() ? "" : build + " && ") + line(language().run);
  }

  Outcome build(Limits limits = build_limits, const std::string& last_option = "") {
    if (language().extension() == ".py") python_ = real_python(source_.choice);
    Outcome outcome = start(joined({language().build, last_option}), "", limits, without_colour());
    outcome.err = without_notes_on_options(outcome.err);
    printed_ = outcome.out;
    return outcome;
  }

  std::string compiler_version() {
    if (words_of(language().version).empty()) return "";
    const Outcome outcome = start(language().version, "", build_limits, without_colour());
    return outcome.out + outcome.err;
  }

  Outcome run(const std::string& input, Limits limits, Surroundings surroundings,
              Heap heap = Heap::capped) {
    surroundings.files_are_output = true;
    if (!language().keeps_its_own_heap()) return start(language().run, input, limits, surroundings);
    const RunIn run_in = [&](const Surroundings& sized) {
      return start(language().run, input, limits, sized);
    };
    return run_with_sized_heaps(language(), surroundings, limits, run_in, heap);
  }

 private:
  [[nodiscard]] const Language& language() const { return *source_.language; }

  [[nodiscard]] Command meaning_of(const std::string& word, const std::string& file) const {
    if (word == "FILE") return {file};
    if (word == "CLASS") return {main_class_};
    if (word == "CHOICE") return {source_.choice};
    if (word == "OPTIONS") return words_of(options_);
    if (word == "STACK") return words_of(linker_stack);
    if (word == "PRINTED") return words_of(printed_);
    return word == "[" || word == "]" ? Command{} : Command{word};
  }

  [[nodiscard]] Command filled_in(const Command& pattern, const std::string& file) const {
    Command command;
    for (const std::string& word : pattern) {
      for (const std::string& part : meaning_of(word, file)) command.push_back(part);
    }
    return command;
  }

  // After any error, GCC remarks on each -Wno- of ours that it does not know.
  static std::string without_notes_on_options(const std::string& messages) {
    std::string kept;
    for (const std::string& line : lines_of(messages)) {
      const bool is_their_heading = line == "At global scope:" || line == "At top level:";
      if (!contains(line, "-Wno-") && !is_their_heading) kept += line + '\n';
    }
    return kept;
  }

  // With the user's name for the file, and no scratch folder, whichever way its slashes lean.
  [[nodiscard]] std::string in_the_users_terms(std::string messages) const {
    const std::string folder = scratch_.folder() + '/';
    messages = replaced(replaced(messages, folder, ""), replaced(folder, "/", "\\"), "");
    return replaced(messages, copy_, source_.name);
  }

  Outcome start(const std::string& pattern, const std::string& input, Limits limits,
                Surroundings surroundings) {
    surroundings.folder = scratch_.folder();
    surroundings.variables["TMPDIR"] = ".";        // a killed compiler leaves its temporary files
    surroundings.variables["LC_ALL"] = "C.UTF-8";  // for a Korean class name
    surroundings.variables["LANGUAGE"] = "";       // it would translate GCC's messages even so
#ifdef _WIN32
    // Libraries are sought on the PATH, where Git's or Anaconda's libstdc++-6.dll may come first.
    // -static is no cure: a global named read or floor would take that function's place.
    if (language().builds_an_executable()) {
      surroundings.variables["PATH"] = path_with_the_folder_of(words_of(language().build)[0]);
    }
#endif
    // Node solutions often read ./dev/stdin, which worked on Baekjoon.
    const std::string stdin_path = scratch_.write("dev/stdin", input);
    Command command = filled_in(words_of(pattern), copy_);
    if (!python_.empty()) command[0] = python_;
    Outcome outcome = run_on_file(command, stdin_path, limits, surroundings);
    outcome.err = in_the_users_terms(without_jvm_notices(outcome.err));
    return outcome;
  }

  Source source_;
  std::string options_;
  Scratch scratch_;
  std::string copy_;  // the source's name in the scratch folder
  std::string main_class_;
  std::string printed_;  // by the last build
  std::string python_;   // what the last build started in place of the choice
};

}  // namespace judge
