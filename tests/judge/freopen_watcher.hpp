// The freopen that a debug build links in place of the library's.
#pragma once

#include <string>

#include "judge/text.hpp"

namespace judge {

inline constexpr const char* freopen_notice = "the judge skipped a freopen";

// A program that reopens stdin goes on with garbage, and then anything may happen. With this it
// keeps its input, and says so on stderr.
inline std::string freopen_watcher() {
  const char* const code = R"(
#include <stdio.h>
#include <string.h>
FILE* freopen(const char* path, const char* mode, FILE* stream) {
  if (stream != stderr && path != NULL && strstr(path, "dev/std") == NULL) fputs("NOTICE\n", stderr);
  return stream;
}
)";
  return replaced(code, "NOTICE", freopen_notice);
}

}  // namespace judge
