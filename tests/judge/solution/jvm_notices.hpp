// What a JVM says on stderr of the options that we give it. The learner's program did not say it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "judge/solution/heaps.hpp"
#include "judge/text/text.hpp"

namespace judge {

inline constexpr const char* notice_of_any_jvm = "Picked up JAVA_TOOL_OPTIONS";

// A JVM announces each variable, and OpenJ9 does not know our -Xlog options.
inline std::vector<std::string> jvm_notices() {
  std::vector<std::string> notices{notice_of_any_jvm, "NOTE: Picked up JDK_JAVA_OPTIONS"};
  for (const std::string& option : words_of(warnings_to_stderr)) {
    notices.push_back("JVMJ9VM007W Command-line option unrecognised: " + option);
  }
  return notices;
}

// A script may start several JVMs, so any line can be one. A line that only quotes a notice stays
// whole, as the learner's exception may follow on it.
inline std::string without_jvm_notices(const std::string& err) {
  const std::vector<std::string> notices = jvm_notices();
  std::string kept;
  for (std::size_t start = 0; start < err.size();) {
    const std::size_t end = std::min(err.find('\n', start), err.size() - 1) + 1;
    const std::string line = err.substr(start, end - start);
    const auto starts_it = [&](const std::string& notice) { return starts_with(line, notice); };
    if (std::none_of(notices.begin(), notices.end(), starts_it)) kept += line;
    start = end;
  }
  return kept;
}

}  // namespace judge
