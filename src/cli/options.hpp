// The command line that both solvers offer, and the streams and files that it names.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>
#include <string>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "cli/input.hpp"

namespace gridcell::cli {

// CMakeLists.txt reads the version from here, so that a build without CMake has it too.
inline constexpr const char* version = "1.1.0";
inline const char* program_name = "";

// Prints one line on stderr, and returns the exit code. Nowhere is left to report a failure.
inline int report(int exit_code, const char* message) {
  static_cast<void>(std::fprintf(stderr, "%s: %s\n", program_name, message));
  return exit_code;
}

inline void make_unbuffered(std::FILE* stream) {
  if (std::setvbuf(stream, nullptr, _IONBF, 0) != 0) fail_io("cannot set up a stream");
}

using Operands = std::vector<std::string>;

struct CommandLine {
  std::string option;  // empty for plain solving
  Operands operands;
};

// Only the first word can be an option, unless it asks for help. Call this first in main.
inline CommandLine start_program(const char* name, int argc, char** argv) {
  program_name = name;
  // Throwing bad_alloc would itself need memory.
  std::set_new_handler([] { std::_Exit(report(1, "out of memory")); });
  make_unbuffered(stdout);  // so a failed write shows at once
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);  // text mode alters LF, Ctrl-Z and UTF-16
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  Operands words(argv + std::min(argc, 1), argv + argc);
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const auto asks_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
  if (std::any_of(words.begin(), dashes, asks_help)) return {"--help", {}};
  // A minus, then a letter or another minus. Any other word is left to be a number.
  const std::string first = dashes == words.begin() ? "" : words[0];
  const bool is_option = (first >= "-A" && first < "-{") || first.substr(0, 2) == "--";
  if (dashes != words.end()) words.erase(dashes);
  if (!is_option) return {"", words};
  return {first, {words.begin() + 1, words.end()}};
}

// Refuses any other option.
inline std::string help_or_version(const std::string& option, const std::string& own_help) {
  if (option == "--version" || option == "-V")
    return program_name + std::string(" ") + version + '\n';
  if (option != "--help") refuse("option", "one that --help lists", quote(option));
  return own_help + R"(  --check INPUT OUTPUT [ANSWER [REPORT]]
                       judge OUTPUT as the answer to INPUT; - is stdin
  --generate [SEED]    print an input within the judge's limits
  --validate [INPUT]   is this exactly what the judge could give?
  -h, --help, -V, --version

Limits: 64-bit integers, 10^12 cells, 64 KiB of input.
Exit codes: 0 done, 1 out of memory or failed I/O, 2 bad input or usage.
With --check: 0 accepted, 1 wrong answer, 2 presentation error, 3 cannot judge.
)";
}

inline Input operands_or_stdin(const Operands& operands) {
  std::string text;
  for (const std::string& operand : operands) text.append(operand).append(" ");
  if (!operands.empty()) return Input(text, /*whole=*/true);
  make_unbuffered(stdin);  // so the lines after the query stay for the next reader
  return Input(stdin);
}

// Returns use(the open file), and names the file in any failure. Reading "-" reads stdin.
template <class Use>
auto with_file(const char* role, const std::string& path, const char* mode, const Use& use) try {
  if (path == "-" && mode[0] == 'r') return use(stdin);
  const auto close = [](std::FILE* file) { static_cast<void>(std::fclose(file)); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), mode), close);
  if (!file) fail_io("cannot open");
  return use(file.get());
} catch (const Failure& failure) {
  throw Failure{failure.exit_code, role + (' ' + quote_path(path)) + ": " + failure.message};
}

}  // namespace gridcell::cli
