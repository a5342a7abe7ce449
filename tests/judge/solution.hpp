// The program that is being judged: a command, or a source file that is built in a scratch folder.
#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "cli/failure.hpp"
#include "judge/answer_text.hpp"
#include "judge/first_word.hpp"
#include "judge/java_names.hpp"
#include "judge/jvm.hpp"
#include "judge/languages.hpp"
#include "judge/scratch.hpp"

namespace judge {

// What replaces a language's limit, if the user sets it.
struct LimitOption {
  std::string name;
  std::optional<double> value = std::nullopt;

  void set(const std::string& word) {
    std::istringstream text(word);
    const bool is_number = text >> value.emplace() && text.eof();
    if (!is_number || *value <= 0) {
      gridcell::cli::refuse(name, "a number above 0", gridcell::cli::quote(word));
    }
  }
};

struct LimitOptions {
  LimitOption time;
  LimitOption memory;
};

// As a shell would take it back.
inline std::string shell_line(Command command) {
  for (std::string& word : command) {
    const bool is_plain = word.find_first_of(" \t\n\"'`\\$&|;<>()[]{}*?#~!") == std::string::npos;
    if (word.empty() || !is_plain) word = '\'' + replaced(word, "'", R"('\'')") + '\'';
  }
  return joined(command);
}

class Solution {
 public:
  // Requires at least one word.
  Solution(const Command& words, LimitOptions options) : options_(std::move(options)) {
    if (is_source(words[0])) {
      take_source(words);
    } else {
      take_command(words);
    }
    limits_ = {options_.time.value.value_or(limits_.seconds),
               options_.memory.value.value_or(limits_.megabytes)};
  }

  [[nodiscard]] Limits limits() const { return limits_; }
  [[nodiscard]] const LimitOptions& options() const { return options_; }

  // What is run, on one line.
  [[nodiscard]] std::string description() const {
    const auto line = [&](Command command) {
      std::replace(command.begin(), command.end(), copy_, source_);
      return shell_line(command);
    };
    return build_.empty() ? line(run_) : line(build_) + " && " + line(run_);
  }

  // Call it once, before `run`. Returns the compiler's outcome if that failed.
  std::optional<Outcome> compile() {
    if (build_.empty()) return std::nullopt;
    const Outcome outcome = start(build_, "", Limits{}, surroundings_);
    if (outcome.exit_code == 0) return std::nullopt;
    return outcome;
  }

  Outcome run(const std::string& input, Limits limits) {
    Surroundings surroundings = surroundings_;
    // A little over the limit, so that an endless recursion passes that before it crashes.
    constexpr double spare_megabytes = 8;
    constexpr double max_stack_megabytes = 1024;
    surroundings.stack_megabytes =
        static_cast<int>(std::min(limits.megabytes + spare_megabytes, max_stack_megabytes));
    size_jvm(surroundings, limits.megabytes);
    return start(run_, input, limits, surroundings);
  }

 private:
  void take_command(const Command& words) {
    run_ = words;
    limits_ = limits_of_command(words[0]);
    // `mine.py` with a #! line means the file here, as it does without one.
    if (is_bare(words[0]) && language_of_file(words[0]) != nullptr && can_start(words[0])) {
      run_[0] = "./" + words[0];
    }
  }

  // The copy is named Main, as on Baekjoon: a name like random.py would hide a library.
  void take_source(const Command& words) {
    if (words.size() > 1) {
      gridcell::cli::refuse("solution", "one source file",
                            gridcell::cli::quote_path(words.back()) + " too");
    }
    source_ = words[0];
    const Language& language = *language_of_file(source_);
    const std::string code = as_utf8(read_file(std::filesystem::u8path(source_)));
    const std::string extension = words_of(language.extensions)[0];
    const JavaNames names = extension == ".java" ? java_names(code) : JavaNames{};
    copy_ = names.file_stem + extension;
    scratch_.write(copy_, code);

    const auto filled_in = [&](const char* pattern) {
      Command command = words_of(pattern);
      for (std::string& word : command) {
        if (word == "FILE") {
          word = copy_;
        } else if (word == "CLASS") {
          word = names.main_class;
        }
      }
      return command;
    };
    build_ = filled_in(language.build);
    run_ = filled_in(language.run);
    limits_ = language.limits;
    // A killed compiler leaves its temporary files, and a Korean class name needs a UTF-8 locale.
    surroundings_ = {scratch_.folder(), {{"TMPDIR", "."}, {"LC_ALL", "C.UTF-8"}}};
  }

  Outcome start(const Command& command, const std::string& input, Limits limits,
                const Surroundings& surroundings) try {
    // Node solutions often read ./dev/stdin, which worked on Baekjoon.
    const std::string stdin_path = scratch_.write("dev/stdin", input);
    Outcome outcome = run_on_file(command, stdin_path, limits, surroundings);
    hide_jvm_notices(outcome.err);
    if (!source_.empty()) {
      outcome.err = replaced(replaced(outcome.err, scratch_.folder() + '/', ""), copy_, source_);
    }
    return outcome;
  } catch (const CannotStart& error) {
    if (source_.empty()) throw std::runtime_error(start_failure(command, error));
    throw std::runtime_error(error.what() + (" (" + source_ + " needs it: is it installed?)"));
  }

  LimitOptions options_;
  Limits limits_;
  Scratch scratch_;
  Surroundings surroundings_;
  std::string source_;  // the user's file; empty for a command
  std::string copy_;    // its name in the scratch folder
  Command build_;
  Command run_;
};

}  // namespace judge
