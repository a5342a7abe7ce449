// A JVM and Node keep their own heaps. Variables size them, which leaves a command's words alone
// and reaches what a script starts. Other programs ignore them.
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

// Left alone, both let garbage pile up in proportion to the machine's memory. They may collect only
// when the heap is full, so a full heap must fit the limit. At these caps, JDK 8 to 25 took up to
// 40 MB more, and Node 20 and 26 up to 62 MB.
inline void size_heaps(Surroundings& surroundings, double megabytes) {
  const auto leaving = [&](double own_megabytes) {
    return std::to_string(static_cast<int>(std::clamp(megabytes - own_megabytes, 32.0, 65'536.0)));
  };
  prepend_options(surroundings, "NODE_OPTIONS", "--max-old-space-size=" + leaving(64));
  // Unlike -Xmx, this cap gives way to a larger -Xms.
  prepend_options(surroundings, "JAVA_TOOL_OPTIONS",
                  "-Xmn16m -XX:ErgoHeapSizeLimit=" + leaving(48) + 'm');
  // Only this variable reaches the main thread, and only from JDK 9 on.
  prepend_options(surroundings, "JDK_JAVA_OPTIONS",
                  "-Xss" + std::to_string(surroundings.stack_megabytes) + 'm');
}

// A JVM announces each variable on stderr.
inline void hide_jvm_notices(std::string& err) {
  for (const char* notice : {"NOTE: Picked up JDK_JAVA_OPTIONS", "Picked up JAVA_TOOL_OPTIONS"}) {
    if (starts_with(err, notice)) err.erase(0, err.find('\n') + 1);
  }
}

// The exit code cannot tell: a JVM's is 0 if only a second thread died.
inline bool ran_out_of_heap(const Outcome& outcome) {
  return contains_any(outcome.err, {"java.lang.OutOfMemoryError", "heap out of memory"});
}

}  // namespace judge
