// A JVM keeps its own heap and stack. Variables size them, which leaves a command's words alone
// and reaches a JVM that a script starts. Other programs ignore them.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>

#include "judge/process/process.hpp"
#include "judge/text/text.hpp"

namespace judge {

// The user's own options come later, and so override ours.
inline void prepend_options(Surroundings& surroundings, const char* variable,
                            const std::string& options) {
  const char* const inherited = std::getenv(variable);
  surroundings.variables[variable] = options + ' ' + (inherited == nullptr ? "" : inherited);
}

inline void size_jvm(Surroundings& surroundings, double megabytes) {
  // Left alone, it lets garbage pile up in proportion to the machine's memory. It may collect only
  // when its heap is full, so a full heap must fit the limit, beside the JVM itself: JDK 8 to 25
  // took up to 40 MB. Unlike -Xmx, this cap gives way to a larger -Xms.
  constexpr double own_megabytes = 48;
  const auto heap = static_cast<int>(std::clamp(megabytes - own_megabytes, 32.0, 65'536.0));
  prepend_options(surroundings, "JAVA_TOOL_OPTIONS",
                  "-Xmn16m -XX:ErgoHeapSizeLimit=" + std::to_string(heap) + 'm');
  // Only this variable reaches the main thread, and only from JDK 9 on.
  prepend_options(surroundings, "JDK_JAVA_OPTIONS",
                  "-Xss" + std::to_string(surroundings.stack_megabytes) + 'm');
}

// It announces each variable on stderr.
inline void hide_jvm_notices(std::string& err) {
  for (const char* notice : {"NOTE: Picked up JDK_JAVA_OPTIONS", "Picked up JAVA_TOOL_OPTIONS"}) {
    if (starts_with(err, notice)) err.erase(0, err.find('\n') + 1);
  }
}

// The exit code cannot tell: it is 0 if only a second thread died.
inline bool jvm_ran_out_of_memory(const Outcome& outcome) {
  return contains(outcome.err, "java.lang.OutOfMemoryError");
}

}  // namespace judge
