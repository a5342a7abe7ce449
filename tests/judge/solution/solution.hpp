// The program that is being judged: a command, or a source file that is built in a scratch folder.
#pragma once

#include <filesystem>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "cli/failure.hpp"
#include "judge/process/scratch.hpp"
#include "judge/solution/first_word.hpp"
#include "judge/solution/heaps.hpp"
#include "judge/solution/jvm_notices.hpp"
#include "judge/solution/languages.hpp"
#include "judge/solution/surroundings.hpp"
#include "judge/solution/toolchain.hpp"
#include "judge/solution/workspace.hpp"
#include "judge/text/answer_text.hpp"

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

class Solution {
 public:
  // Requires at least one word.
  Solution(const Command& words, LimitOptions options) : options_(std::move(options)) {
    if (is_source(words[0])) {
      take_source(words);
    } else {
      command_ = words;
      language_ = &language_of_command(words[0]);
    }
  }

  [[nodiscard]] Limits limits() const {
    return {options_.time.value.value_or(language_->limits.seconds),
            options_.memory.value.value_or(language_->limits.megabytes)};
  }

  [[nodiscard]] const LimitOptions& options() const { return options_; }

  // Null for a command.
  [[nodiscard]] const Source* source() const {
    return workspace_ ? &workspace_->source() : nullptr;
  }

  // As a trace would name it. For a command that is a guess: mine.py, or Main after java.
  [[nodiscard]] std::string file_name() const {
    if (workspace_) return workspace_->source().name;
    return command_.back().substr(command_.back().find_last_of("/\\") + 1);  // npos + 1 is 0
  }

  // What is run, on one line.
  [[nodiscard]] std::string description() const {
    return workspace_ ? workspace_->description() : shell_line(command_);
  }

  // Call it once, before `run`. Empty if that went well.
  std::optional<CompileFailure> compile() {
    return workspace_ ? build_by_any_choice(*workspace_) : std::nullopt;
  }

  Outcome run(const std::string& input, Limits limits, Heap heap) {
    return workspace_ ? run_source(input, limits, heap) : run_command(input, limits, heap);
  }

  // Of a script that starts one, this is known only after a run.
  [[nodiscard]] bool runs_on_a_jvm() const {
    return language_ == language_of_program("java") || has_started_a_jvm_;
  }

 private:
  void take_source(const Command& words) {
    if (words.size() > 1) {
      gridcell::cli::refuse("solution", "one source file",
                            gridcell::cli::quote_path(words.back()) + " too");
    }
    language_ = language_of_file(words[0]);
    const std::string saved = as_utf8(read_file(std::filesystem::u8path(words[0])));
    // Every language takes CRLF and CR for line ends, and our own readers know only LF.
    const std::string code = replaced(replaced(saved, "\r\n", "\n"), "\r", "\n");
    workspace_.emplace(Source{words[0], code, language_, words_of(language_->choices)[0]});
  }

  Outcome run_command(const std::string& input, Limits limits, Heap heap) try {
    const RunIn run_in = [&](const Surroundings& sized) {
      return judge::run(command_, input, limits, sized);
    };
    Outcome outcome =
        run_with_sized_heaps(*language_, surroundings_for(limits), limits, run_in, heap);
    if (contains(outcome.err, notice_of_any_jvm)) has_started_a_jvm_ = true;
    outcome.err = without_jvm_notices(outcome.err);
    return outcome;
  } catch (const CannotStart& error) {
    throw std::runtime_error(start_failure(command_, error));
  }

  // Tools that build may still fail to run, as a stub for java does.
  Outcome run_source(const std::string& input, Limits limits, Heap heap) try {
    Outcome outcome = workspace_->run(input, limits, surroundings_for(limits), heap);
    const bool is_first = !std::exchange(has_run_, true);
    if (is_first && outcome.exit_code != 0 && outcome.excess == Excess::none) {
      const std::string fault = fault_of_tools(workspace_->source());
      if (!fault.empty()) throw tools_failure(workspace_->source(), fault);
    }
    return outcome;
  } catch (const CannotStart& error) {
    throw tools_failure(workspace_->source(), error.what());
  }

  LimitOptions options_;
  const Language* language_ = nullptr;
  Command command_;
  std::optional<Workspace> workspace_;
  bool has_run_ = false;
  bool has_started_a_jvm_ = false;
};

}  // namespace judge
