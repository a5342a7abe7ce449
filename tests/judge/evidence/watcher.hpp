// What a debug build adds to a program, to see whether two calls are really made.
#pragma once

#include <string>

#include "judge/process/scratch.hpp"

namespace judge {

// The watcher writes the notices to stderr, and reads the variable.
inline constexpr const char* freopen_notice = "judge: freopen";
inline constexpr const char* unsync_notice = "judge: unsync";
inline constexpr const char* in_step_variable = "JUDGE_KEEPS_IN_STEP";

// - A program that reopens stdin goes on with garbage, so freopen is skipped. Under
//   _FILE_OFFSET_BITS, glibc calls it freopen64.
// - sync_with_stdio(false) is skipped only if the variable is set, so that one binary can run both
//   ways. The macro suits the library's declaration too, where it extends the default argument.
// Returns the options that build it in.
inline std::string add_watcher(Scratch& scratch, const std::string& extension) {
  scratch.write("judge_watcher.h", R"(
int judge_keeps_in_step(void);
#define sync_with_stdio(...) sync_with_stdio(__VA_ARGS__ __VA_OPT__(|| judge_keeps_in_step()))
)");
  scratch.write("judge_watcher" + extension, R"(
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int judge_keeps_in_step(void) {
  fputs("judge: unsync\n", stderr);
  return getenv("JUDGE_KEEPS_IN_STEP") != NULL;
}
FILE* freopen(const char* path, const char* mode, FILE* stream) {
  if (stream != stderr && path && !strstr(path, "dev/std")) fputs("judge: freopen\n", stderr);
  return stream;
}
#if defined(__GLIBC__) && !defined(__USE_FILE_OFFSET64)
FILE* freopen64(const char* path, const char* mode, FILE* to) { return freopen(path, mode, to); }
#endif
)");
  return "-include judge_watcher.h judge_watcher" + extension;
}

}  // namespace judge
