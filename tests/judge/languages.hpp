// What a solution's language changes, going by the name of its command.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "judge/process.hpp"

namespace judge {

// The judge's reported allowances over its 2 s and 128 MB.
inline Limits default_limits(const std::string& program) {
  constexpr double seconds = 2;
  constexpr double megabytes = 128;
  std::filesystem::path file = std::filesystem::u8path(program).filename();
  if (file.extension() == ".exe") file = file.stem();
  std::string name = file.u8string();
  name.erase(name.find_last_not_of("0123456789.") + 1);  // a version, as in python3.11
  if (name == "java") return {seconds * 2 + 1, megabytes * 2 + 16};
  if (name == "python" || name == "py") return {seconds * 3 + 2, megabytes * 2 + 32};
  if (name == "pypy") return {seconds * 3 + 2, megabytes * 2 + 128};
  if (name == "node" || name == "nodejs") return {seconds * 3 + 2, megabytes * 2};
  return {seconds, megabytes};
}

// A JVM lets garbage pile up in proportion to the machine's memory. With these sizes it collects
// early, so its memory follows what the program keeps. Options of the user's own override them.
inline Surroundings size_jvm_heap(double megabytes) {
  static const char* const variable = "JAVA_TOOL_OPTIONS";
  static const char* const given = std::getenv(variable);
  static const std::string inherited = given == nullptr ? "" : given;
  const auto heap = static_cast<int>(std::clamp(megabytes, 32.0, 65'536.0));
  return {"", {{variable, "-Xmn16m -Xmx" + std::to_string(heap) + "m " + inherited}}, heap + 8};
}

// Hides the JVM's notice of those options, and takes a full heap for the memory limit that it is.
inline void interpret_jvm(Outcome& outcome) {
  std::string& err = outcome.err;
  if (err.rfind("Picked up JAVA_TOOL_OPTIONS", 0) == 0) err.erase(0, err.find('\n') + 1);
  if (outcome.exit_code > 0 && err.find("java.lang.OutOfMemoryError") != std::string::npos) {
    outcome.excess = Excess::memory;
  }
}

}  // namespace judge
