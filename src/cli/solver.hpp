// The path of a query from stdin to stdout.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "cli/failure.hpp"
#include "cli/numbers.hpp"
#include "cli/output.hpp"
#include "cli/query.hpp"

namespace gridcell::cli {

// All that solving needs to know of a grid.
struct Solver {
  std::string_view name;
  Form form;
  void (*render)(const Query&, Output&);
};

// Returns the exit code, unless it throws a Failure.
inline int solve(const Solver& solver, const Arguments& arguments = {}) {
  const Query query = to_query(solver.form, read_numbers(solver.form, arguments));
  Output output(stdout);
  solver.render(query, output);
  output.flush();
  return 0;
}

// Unbuffered, stdin keeps the lines after the query for the next reader, and a write fails at once.
inline void use_raw_streams() {
  for (std::FILE* stream : {stdin, stdout}) {
    if (std::setvbuf(stream, nullptr, _IONBF, 0) != 0) fail_io("cannot set up a stream");
#ifdef _WIN32
    _setmode(_fileno(stream), _O_BINARY);  // text mode alters LF, Ctrl-Z and UTF-16
#endif
  }
}

inline void report(const Solver& solver, std::string_view message) {
  const std::string line = std::string(solver.name).append(": ").append(message).append("\n");
  static_cast<void>(std::fputs(line.c_str(), stderr));  // nowhere is left to report a failure
}

// Runs the body of a main function, and turns a Failure into its line and exit code.
template <class Body>
int exit_code_of(const Solver& solver, const Body& body) {
  try {
    use_raw_streams();
    return body();
  } catch (const Failure& failure) {
    report(solver, failure.message);
    return failure.exit_code;
  }
}

}  // namespace gridcell::cli
