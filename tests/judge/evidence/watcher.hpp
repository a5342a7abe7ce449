// What a debug build adds to a program, to see whether two calls are really made.
#pragma once

#include <string>

#include "judge/process/scratch.hpp"
#include "judge/text/text.hpp"

namespace judge {

// The watcher writes the notices to stderr, and reads the variable.
inline constexpr const char* freopen_notice = "judge: freopen";
inline constexpr const char* unsync_notice = "judge: unsync";
inline constexpr const char* in_step_variable = "JUDGE_KEEPS_IN_STEP";

// A program that reopens stdin goes on with garbage, so the call is skipped. Under
// _FILE_OFFSET_BITS, glibc names it freopen64.
inline std::string freopen_watcher() {
  constexpr const char* code = R"(
#include <stdio.h>
#include <string.h>
FILE* freopen(const char* path, const char* mode, FILE* stream) {
  if (stream != stderr && path && !strstr(path, "dev/std")) fputs("NOTICE\n", stderr);
  return stream;
}
#if defined(__GLIBC__) && !defined(__USE_FILE_OFFSET64)
FILE* freopen64(const char* path, const char* mode, FILE* to) { return freopen(path, mode, to); }
#endif
)";
  return replaced(code, "NOTICE", freopen_notice);
}

// The macro suits the library's declaration too, where it extends the default argument.
inline constexpr const char* unsync_macro = R"(
int judge_keeps_in_step(void);
#define sync_with_stdio(...) sync_with_stdio(__VA_ARGS__ __VA_OPT__(|| judge_keeps_in_step()))
)";

// sync_with_stdio(false) is skipped only if the variable is set, so one binary can run both ways.
inline std::string unsync_watcher() {
  constexpr const char* code = R"(
#include <stdio.h>
#include <stdlib.h>
int judge_keeps_in_step(void) {
  fputs("NOTICE\n", stderr);
  return getenv("VARIABLE") != NULL;
}
)";
  return replaced(replaced(code, "NOTICE", unsync_notice), "VARIABLE", in_step_variable);
}

// Returns the options that build it in.
inline std::string add_watcher(Scratch& scratch, const std::string& extension) {
  scratch.write("judge_watcher.h", unsync_macro);
  scratch.write("judge_watcher" + extension, freopen_watcher() + unsync_watcher());
  return "-include judge_watcher.h judge_watcher" + extension;
}

}  // namespace judge
