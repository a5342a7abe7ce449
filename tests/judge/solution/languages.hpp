// The languages, with the options and allowances that Baekjoon is reported to have used.
#pragma once

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>

#include "judge/process/process.hpp"
#include "judge/text/text.hpp"

namespace judge {

// Extensions, commands, choices and the command lines are lists of words. In a command line, FILE
// is the source, CLASS its main class, CHOICE one of the choices, OPTIONS `options` or those of the
// debug build, STACK `linker_stack`, and PRINTED what the build printed. What is in [ ] only makes
// this machine's tools act as Baekjoon's did, and reports leave it out.
struct Language {
  const char* name;
  const char* extensions;  // the first is the one that its compiler is given
  const char* commands;
  Limits limits;
  const char* choices = "";  // the first that builds the file is used
  const char* build = "";
  const char* run = "";
  const char* trivial_program = "";        // tools that fail on this are broken
  const char* before_a_missing_name = "";  // in its messages; one phrase a line
  const char* version = "";                // a command that tells which compiler it is
  const char* options = "";
  const char* debug_options = "";  // empty if it has no debug build

  [[nodiscard]] std::string extension() const { return words_of(extensions)[0]; }
  [[nodiscard]] bool builds_an_executable() const { return starts_with(run, "./"); }
  [[nodiscard]] bool keeps_its_own_heap() const {
    return contains_any(extensions, {".java", ".js"});
  }
};

inline constexpr Limits base_limits{2, 128};

inline std::string shown(Limits limits) {
  return decimal(limits.seconds) + " s, " + decimal(limits.megabytes) + " MB";
}

// On Windows the linker sets the stack, and MinGW's gives 2 MB. This is twice the memory limit, so
// that an endless recursion passes that first. lld 12 refuses the spelling --stack=.
#ifdef _WIN32
inline constexpr const char* linker_stack = "-Wl,--stack,268435456";
#else
inline constexpr const char* linker_stack = "";
#endif

// Warnings are off, so that a compiler's first lines are its first errors. Each -Wno- undoes an
// error of Clang or of a newer GCC, which an older GCC lets pass. -Wno-narrowing, like -w, goes
// further: it also lets a constant narrow in braces, which every GCC refuses by default.
// A debug build must not fail where the judged one works: a tail call must take no stack, and C's
// plain `inline` must link. Inlined, a missing return would give the same 0 in both builds.
// clang-format off
inline constexpr std::array<Language, 6> languages{{
    {"C++", ".cpp .cc .cxx .c++", "", base_limits,
     "-std=gnu++17 -std=gnu++23 -std=gnu++20",  // see build_by_any_choice
     "g++ OPTIONS CHOICE -DONLINE_JUDGE -DBOJ FILE -o Main -lm"
     " [ STACK -fsigned-char -isystem wrapper -idirafter fallback -Wno-narrowing -Wno-register"
     " -Wno-parentheses ]",
     "./Main",
     "int main() {}", "fatal error: ", "g++ --version",
     "-O2 -w",
     "-O1 -foptimize-sibling-calls"},
    {"C", ".c", "", base_limits,
     "-std=gnu11",
     "gcc OPTIONS CHOICE -DONLINE_JUDGE -DBOJ FILE -o Main -lm"
     " [ STACK -fsigned-char -Wno-implicit-int -Wno-implicit-function-declaration"
     " -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-declaration-missing-parameter-type"
     " -Wno-return-mismatch -Wno-error=return-type -Wno-parentheses ]",
     "./Main",
     "int main() {}", "fatal error: ", "gcc --version",
     "-O2 -w",
     "-O1 -foptimize-sibling-calls -fno-inline -fgnu89-inline -Wreturn-type"},
    {"Java", ".java", "java kotlin", {5, 272},
     "javac",
     "CHOICE [ -J-Duser.language=en ] -encoding UTF-8 -d . FILE",
     "java -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -cp . CLASS",
     "class Main { public static void main(String[] args) {} }",
     "symbol:   class \nsymbol:   variable \nsymbol: class \nerror: package ",
     "javac -version"},
    // Python 2 refuses -X, and so counts as broken.
    {"Python", ".py", "python py", {8, 288},
     "python3 python py",
     "CHOICE [ -X utf8 ] -m py_compile FILE",
     "CHOICE [ -X utf8 ] -W ignore FILE",
     "pass", "No module named "},
    {"PyPy", "", "pypy", {8, 384}},
    // Nothing is compiled. The stack that fits depends on the Node and the system, so Node is asked
    // once, as the build, and prints the option for every run.
    {"Node.js", ".js", "node nodejs", {8, 256},
     "node",
     "[ CHOICE stack_option.cjs ]",
     "CHOICE PRINTED [ --require ./as_on_linux.cjs ] FILE",
     "0", "Cannot find module "},
}};
// clang-format on

// The language whose `list` holds the word, in either case. Null if there is none.
inline const Language* language_with(const char* Language::*list, const std::string& word) {
  for (const Language& language : languages) {
    const Command words = words_of(language.*list);
    if (std::find(words.begin(), words.end(), lower_case(word)) != words.end()) return &language;
  }
  return nullptr;
}

inline const Language* language_of_file(const std::string& file) {
  return language_with(&Language::extensions, std::filesystem::u8path(file).extension().u8string());
}

inline const Language* language_of_program(const std::string& program) {
  std::filesystem::path file = std::filesystem::u8path(program).filename();
  if (file.extension() == ".exe") file = file.stem();
  std::string name = file.u8string();
  name.erase(name.find_last_not_of("0123456789.") + 1);  // a version, as in python3.11
  return language_with(&Language::commands, name);
}

}  // namespace judge
