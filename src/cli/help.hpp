// --version, and the part of --help that both solvers share.
#pragma once

#include <string>

#include "cli/failure.hpp"
#include "cli/program.hpp"
#include "cli/quote.hpp"
#include "cli/version.hpp"

namespace gridcell::cli {

inline constexpr const char* shared_help = R"(  --check INPUT OUTPUT [ANSWER [REPORT]]
                       is OUTPUT the answer to INPUT? - is stdin
  --generate [SEED]    print an input within Baekjoon's limits
  --validate [INPUT]   is this exactly what Baekjoon could give?
  -h, --help, -V, --version

Limits: 64-bit integers, 10^12 cells, 64 KiB of input.
Exit codes: 0 done, 1 out of memory or failed I/O, 2 bad input or usage.
With --check: 0 accepted, 1 wrong answer, 2 presentation error, 3 cannot judge.
)";

// Refuses any other option.
inline std::string help_or_version(const std::string& option, const std::string& own_help) {
  if (option == "--help") return own_help + shared_help;
  if (option == "--version" || option == "-V") {
    return std::string(program_name) + ' ' + version + '\n';
  }
  refuse("option", "one that --help lists", quote(option));
}

}  // namespace gridcell::cli
