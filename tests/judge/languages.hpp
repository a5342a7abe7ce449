// The languages, with the options and allowances that Baekjoon is reported to have used.
#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <string>

#include "judge/process.hpp"
#include "judge/text.hpp"

namespace judge {

// All but the name and the limits are lists of words.
struct Language {
  const char* name;
  const char* extensions;  // the first is the one that its compiler is given
  const char* commands;
  Limits limits;
  const char* build;  // FILE is the source, and CLASS its main class
  const char* run;
};

inline constexpr Limits base_limits{2, 128};

inline std::string shown(Limits limits) {
  return decimal(limits.seconds) + " s, " + decimal(limits.megabytes) + " MB";
}

// Warnings are off, so that a compiler's first lines are its first errors.
// clang-format off
inline constexpr std::array<Language, 6> languages{{
    {"C++", ".cpp .cc .cxx", "", base_limits,
     "g++ -O2 -w -std=gnu++17 -DONLINE_JUDGE -DBOJ FILE -o Main -lm", "./Main"},
    {"C", ".c", "", base_limits,
     "gcc -O2 -w -std=gnu11 -DONLINE_JUDGE -DBOJ FILE -o Main -lm", "./Main"},
    {"Java", ".java", "java kotlin", {5, 272},
     "javac -encoding UTF-8 -d . FILE",
     "java -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -cp . CLASS"},
    {"Python", ".py", "python py", {8, 288}, "python3 -m py_compile FILE", "python3 -W ignore FILE"},
    {"PyPy", "", "pypy", {8, 384}, "", ""},
    {"Node.js", ".js", "node nodejs", {8, 256}, "", "node --stack-size=65536 FILE"},
}};
// clang-format on

// The language whose `list` holds the word, in either case. Null if there is none.
inline const Language* language_with(const char* Language::*list, std::string word) {
  for (char& byte : word) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  for (const Language& language : languages) {
    const Command words = words_of(language.*list);
    if (std::find(words.begin(), words.end(), word) != words.end()) return &language;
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
