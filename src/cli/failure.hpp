// Why a run stops: an exit code and one line for stderr.
#pragma once

#include <cerrno>
#include <cstring>
#include <string>
#include <string_view>

namespace gridcell::cli {

inline constexpr int exit_system_failure = 1;  // a read, a write or an allocation
inline constexpr int exit_bad_input = 2;

struct Failure {
  int exit_code;
  std::string message;
};

// A read or write failed. Call it straight away, while errno holds the reason.
[[noreturn]] inline void fail_io(std::string_view what) {
  const char* reason = std::strerror(errno);
  throw Failure{exit_system_failure, std::string(what) + ": " + reason};
}

inline std::string complaint(std::string_view name, std::string_view expected,
                             std::string_view found) {
  return std::string(name).append(": expected ").append(expected).append(", found ").append(found);
}

// The input or the usage is bad.
[[noreturn]] inline void refuse(std::string_view name, std::string_view expected,
                                std::string_view found) {
  throw Failure{exit_bad_input, complaint(name, expected, found)};
}

}  // namespace gridcell::cli
