// Sets up the process, and speaks for it on stderr.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <new>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "cli/failure.hpp"
#include "cli/files.hpp"

namespace gridcell::cli {

inline const char* program_name = "";

// Prints one line on stderr, and returns the exit code. Nowhere is left to report a failure.
inline int report(int exit_code, const char* message) {
  static_cast<void>(std::fprintf(stderr, "%s: %s\n", program_name, message));
  return exit_code;
}

// Throwing bad_alloc would itself need memory.
template <int exit_code>
void exit_when_out_of_memory() {
  std::set_new_handler([] { std::_Exit(report(exit_code, "out of memory")); });
}

// Call this first in main.
inline void start_program(const char* name) {
  program_name = name;
  exit_when_out_of_memory<exit_system_failure>();
  make_unbuffered(stdout);  // so a failed write shows at once
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);  // text mode alters LF, Ctrl-Z and UTF-16
  _setmode(_fileno(stdout), _O_BINARY);
#endif
}

}  // namespace gridcell::cli
