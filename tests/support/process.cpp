#include "support/process.hpp"

#include <chrono>
#include <optional>
#include <sstream>
#include <thread>

#include "support/files.hpp"

#ifdef _WIN32
#include "support/child_windows.hpp"
#else
#include "support/child_posix.hpp"
#endif

Outcome run_on_file(const Command& command, const std::string& stdin_path, double seconds) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
  Child child(command, stdin_path);
  Outcome outcome;
  for (;;) {
    // Asked before reading, so that empty pipes after an ending mean that all has been read.
    const std::optional<int> status = child.status();
    const std::string out = child.read_out();
    const std::string err = child.read_err();
    const bool idle = out.empty() && err.empty();
    outcome.out += out;
    if (outcome.err.size() < Outcome::max_err) outcome.err += err;

    if (outcome.out.size() > Outcome::max_out) {
      outcome.fault = "output limit: still printing after 16 MiB";
      return outcome;
    }
    if (status && idle) {
      outcome.exit_code = Child::exit_code(*status);
      if (outcome.exit_code != 0) outcome.fault = "crash: " + Child::describe(*status);
      return outcome;
    }
    if (Clock::now() > deadline) {
      std::ostringstream fault;
      fault << "time limit: still running after " << seconds << " s";
      outcome.fault = fault.str();
      return outcome;
    }
    if (idle) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

Outcome run(const Command& command, const std::string& stdin_bytes) {
  Scratch scratch;
  return run_on_file(command, scratch.write("stdin", stdin_bytes));
}
