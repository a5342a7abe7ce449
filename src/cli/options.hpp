// The command line that both solvers offer, and their standard streams.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "cli/input.hpp"

namespace gridcell::cli {

// CMakeLists.txt reads the version from here, so that a build without CMake has it too.
inline constexpr std::string_view version = "1.0.0";

// Follows each solver's own part of --help.
inline constexpr std::string_view shared_help =
    R"(  --check INPUT OUTPUT [ANSWER]  judge OUTPUT as the answer to INPUT
  --generate [SEED]              print an input within the judge's limits
  --validate                     is stdin exactly what the judge could give?
  -h, --help, --version

Limits: 64-bit integers, 10^12 cells, 64 KiB of input.
Exit codes: 0 done, 1 a read or write failed, 2 bad input or usage.
With --check: 0 accepted, 1 wrong answer, 2 presentation error, 3 cannot judge.
)";

enum class Mode : std::uint8_t { solve, explain, check, generate, validate, help, show_version };

using Operands = std::vector<std::string>;

struct CommandLine {
  Mode mode;
  Operands operands;
};

// An option is a minus, then a letter or another minus. Any other word is left to be a number.
inline Mode mode_of(std::string_view word) {
  if (word == "--explain") return Mode::explain;
  if (word == "--check") return Mode::check;
  if (word == "--generate") return Mode::generate;
  if (word == "--validate") return Mode::validate;
  if (word == "--help" || word == "-h") return Mode::help;
  if (word == "--version") return Mode::show_version;
  if (word.size() > 1 && word[0] == '-' && (word[1] == '-' || (word[1] >= 'A' && word[1] <= 'z'))) {
    refuse("option", "one that --help lists", quote(word));
  }
  return Mode::solve;
}

inline CommandLine parse_command_line(int argc, char** argv) {
  Operands words(argv + std::min(argc, 1), argv + argc);
  const Mode mode = words.empty() ? Mode::solve : mode_of(words[0]);
  if (mode != Mode::solve) words.erase(words.begin());
  return {mode, words};
}

inline void make_unbuffered(std::FILE* stream) {
  if (std::setvbuf(stream, nullptr, _IONBF, 0) != 0) fail_io("cannot set up a stream");
}

inline Input operands_or_stdin(const Operands& operands) {
  std::string text;
  for (const std::string& operand : operands) text.append(operand).append(" ");
  if (!operands.empty()) return Input(text, /*whole=*/true);
  make_unbuffered(stdin);  // so the lines after the query stay for the next reader
  return Input(stdin);
}

inline Input stdin_alone(const Operands& operands) {
  if (!operands.empty()) refuse("--validate", "the input on stdin", quote(operands[0]));
  return Input(stdin);
}

inline const char* program_name = "";

inline std::string version_line() { return program_name + (' ' + std::string(version)) + '\n'; }

// Prints one line on stderr, and returns the exit code.
inline int report(int exit_code, const std::string& message) {
  // Nowhere is left to report a failure.
  static_cast<void>(std::fprintf(stderr, "%s: %s\n", program_name, message.c_str()));
  return exit_code;
}

// Call it first in main.
inline CommandLine start_program(const char* name, int argc, char** argv) {
  program_name = name;
  make_unbuffered(stdout);  // so a failed write shows at once
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);  // text mode alters LF, Ctrl-Z and UTF-16
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  return parse_command_line(argc, argv);
}

}  // namespace gridcell::cli
