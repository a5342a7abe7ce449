#include "judge/process/process.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <list>
#include <optional>
#include <thread>
#include <utility>

#include "judge/process/environment.hpp"
#include "judge/process/interrupts.hpp"
#include "judge/process/new_files.hpp"
#include "judge/process/scratch.hpp"
#include "judge/text/text.hpp"

#ifdef _WIN32
#include "judge/process/child_windows.hpp"
#else
#include "judge/process/child_posix.hpp"
#endif

namespace judge {
namespace {

// Sets an environment variable while it lives.
class Variable {
 public:
  Variable(std::string name, const std::string& value)
      : name_(std::move(name)), previous_(get_variable(name_)) {
    set_variable(name_, value.empty() ? std::nullopt : std::optional(value));
  }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable() { set_variable(name_, previous_); }

 private:
  std::string name_;
  std::optional<std::string> previous_;
};

void drop_the_middle(std::string& err) {
  if (err.size() <= Outcome::max_err) return;
  err.replace(Outcome::max_err / 4, err.size() - Outcome::max_err / 2, "\n...\n");
}

// Until the child ends, or goes over a limit.
Outcome watch(Child& child, Limits limits, const std::optional<NewFiles>& files) {
  using Clock = std::chrono::steady_clock;
  constexpr double seconds_between_looks = 0.01;  // memory grows by some tens of MB in that time
  constexpr double longest_turn = 0.25;           // any longer, and we were suspended with it
  Outcome outcome;
  bool files_are_full = false;
  double last_look = 0;
  auto last_turn = Clock::now();
  for (;;) {
    InterruptHold::throw_if_interrupted();
    // Asked before reading, so that empty pipes after an ending mean that all has been read.
    const std::optional<int> status = child.status();
    const bool printed = child.read_out(outcome.out);
    const bool complained = child.read_err(outcome.err);
    drop_the_middle(outcome.err);

    const auto now = Clock::now();
    const std::chrono::duration<double> turn = now - std::exchange(last_turn, now);
    outcome.seconds += std::min(turn.count(), longest_turn);
    if (status || outcome.seconds > last_look + seconds_between_looks) {
      outcome.peak_megabytes = std::max(outcome.peak_megabytes, child.resident_bytes() / (1 << 20));
      files_are_full = files && (files->bytes() > Outcome::max_out || child.overfilled_a_file());
      last_look = outcome.seconds;
    }

    if (outcome.seconds > limits.seconds) outcome.excess = Excess::time;
    if (outcome.peak_megabytes > limits.megabytes) outcome.excess = Excess::memory;
    if (outcome.out.size() > Outcome::max_out || files_are_full) outcome.excess = Excess::output;
    if (outcome.excess != Excess::none) return outcome;
    if (printed || complained) continue;
    if (status) {
      outcome.exit_code = Child::exit_code(*status);
      outcome.ending = Child::describe(*status);
      return outcome;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

// Windows, and macOS before 26, would look for ./Main in our own folder.
Command found_from(const std::string& folder, Command command) {
  if (!folder.empty() && starts_with(command[0], "./")) command[0].replace(0, 1, folder);
  return command;
}

}  // namespace

Outcome run_on_file(const Command& command, const std::string& stdin_path, Limits limits,
                    const Surroundings& surroundings) {
  const InterruptHold hold;
  std::list<Variable> variables;
  for (const auto& [name, value] : surroundings.variables) variables.emplace_back(name, value);
  std::optional<NewFiles> files;
  if (surroundings.files_are_output) files.emplace(std::filesystem::u8path(surroundings.folder));
  Child child(found_from(surroundings.folder, command), stdin_path, surroundings);
  Outcome outcome = watch(child, limits, files);
  child.stop();
  outcome.processor_seconds = child.processor_seconds();
  return outcome;
}

Outcome run(const Command& command, const std::string& stdin_bytes, Limits limits,
            const Surroundings& surroundings) {
  Scratch scratch;
  return run_on_file(command, scratch.write("stdin", stdin_bytes), limits, surroundings);
}

#ifdef _WIN32
// The narrow arguments are in the code page, which may have lost characters.
Command utf8_arguments(int, char**) {
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  Command words;
  for (int i = 1; i < count; ++i) words.push_back(std::filesystem::path(wide[i]).u8string());
  LocalFree(wide);
  return words;
}

bool stderr_is_terminal() { return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_CHAR; }
#else
Command utf8_arguments(int argc, char** argv) { return {argv + std::min(argc, 1), argv + argc}; }

bool stderr_is_terminal() { return isatty(STDERR_FILENO) == 1; }
#endif

}  // namespace judge
