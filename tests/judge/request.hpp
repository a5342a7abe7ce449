// The judge's command line, and its help.
#pragma once

#include <cstdint>
#include <iomanip>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>

#include "cli/command_line.hpp"
#include "judge/cases/query.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

inline constexpr const char* usage = "judge 1022|1262 [OPTION...] FILE|COMMAND...";

inline std::string help() {
  std::ostringstream text;
  text << "Usage: " << usage << R"(

Runs your solution of Baekjoon 1022 (spiral-print) or 1262 (alphabet-diamond) on
the samples and on generated inputs. A source file is copied, and is built and
run in a scratch folder. A command runs in yours. This is not a sandbox: either
runs with your own permissions, so judge only code that you trust.

  $ judge 1022 mine.cpp
  $ judge 1262 --time 10 pypy3 mine.py

  --time S     seconds for each input   (options may follow a file,
  --memory MB  peak memory               but must come before a command)
  --seeds N    how many generated inputs; 100 unless given

  Language  Files               Commands     Limits
)" << std::left;
  for (const Language& language : languages) {
    text << "  " << std::setw(10) << language.name << std::setw(20) << language.extensions
         << std::setw(13) << language.commands << shown(language.limits) << '\n';
  }
  text << "  Any other command                          " << shown(base_limits) << R"(

Verdicts: accepted, wrong answer, presentation error, time limit, memory limit,
output limit (16 MiB), runtime error, compile error.
Exit codes: 0 accepted, 1 rejected, 2 bad usage or the solution cannot start.
)";
  return text.str();
}

struct Request {
  Problem problem = Problem::spiral;
  Command solution;
  LimitOptions limits{{"--time"}, {"--memory"}};
  std::uint64_t seeds = 100;
};

inline void set_option(Request& request, const std::string& option, const std::string& value) {
  if (option == "--time") return request.limits.time.set(value);
  if (option == "--memory") return request.limits.memory.set(value);
  if (option != "--seeds") cli::refuse("option", "--time, --memory or --seeds", cli::quote(option));
  const bool is_digits = value.find_first_not_of("0123456789") == std::string::npos;
  if (!is_digits || value.empty() || value.size() > 9) {
    cli::refuse("--seeds", "0 to 999999999", cli::quote(value));
  }
  request.seeds = std::stoull(value);
}

// Empty if it asks for help. The options end at "--", or where a command starts.
inline std::optional<Request> parse_request(const Command& words) {
  Request request;
  Command operands;  // the problem, and then the solution
  auto word = words.begin();
  const auto command_has_started = [&] { return operands.size() >= 2 && !is_source(operands[1]); };
  while (word != words.end() && !command_has_started()) {
    const std::string& next = *word++;
    if (next == "--") break;
    if (cli::asks_for_help(next)) return std::nullopt;
    if (starts_with(next, "-")) {
      set_option(request, next, word == words.end() ? "" : *word++);
    } else {
      operands.push_back(next);
    }
  }
  operands.insert(operands.end(), word, words.end());
  if (!operands.empty()) request.problem = parse_problem(operands[0]);
  if (operands.size() < 2) {
    throw std::runtime_error(std::string("usage: ") + usage + " (see --help)");
  }
  request.solution.assign(operands.begin() + 1, operands.end());
  return request;
}

}  // namespace judge
