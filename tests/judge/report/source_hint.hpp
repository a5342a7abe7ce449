// Hints on a file itself, from what its compiler or interpreter said.
#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include "judge/cases/verdict.hpp"
#include "judge/evidence/name_clash.hpp"
#include "judge/solution/workspace.hpp"
#include "judge/text/text.hpp"

namespace judge {

// In its own words: the code that it quotes, or an error of the program's, may say "utf-8" too.
inline bool complains_of_encoding(const Source& source, const std::string& messages) {
  for (const std::string& line : lines_of(messages)) {
    for (const std::string& start : {source.name + ':', {"SyntaxError: "}, {"Sorry: "}}) {
      if (!starts_with(line, start)) continue;
      if (contains(lower_case(line.substr(start.size())), "utf-8")) return true;
    }
  }
  return false;
}

// Other encodings often do no harm, so the tool must have complained.
inline std::string encoding_hint(const Source& source, const std::string& messages) {
  if (!complains_of_encoding(source, messages)) return "";
  const std::vector<std::string> lines = lines_of(source.code);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (decoded(lines[i])) continue;
    return hint_line(printable(source.name) + " is not UTF-8, as line " + std::to_string(i + 1) +
                     " shows. Save it as UTF-8.");
  }
  return "";
}

// The headers, modules or classes that a tool could not find.
inline std::vector<std::string> missing_names(const Language& language,
                                              const std::string& messages) {
  std::vector<std::string> names;
  for (const std::string& phrase : lines_of(language.before_a_missing_name)) {
    for (const std::string& line : lines_of(messages)) {
      const std::size_t at = line.find(phrase);
      if (at == std::string::npos) continue;
      const std::string rest = line.substr(at + phrase.size());
      if (starts_with(rest, "'")) {
        names.push_back(rest.substr(1, rest.find('\'', 1) - 1));
      } else {
        const std::string name = rest.substr(0, rest.find_first_of(":\r"));
        names.push_back(replaced(name, " does not exist", ""));
      }
    }
  }
  return names;
}

// A file of that name, or a module, or a package's folder. A bare name is no file: it may be a
// mistyped variable, which a program or a folder of notes happens to share.
inline bool is_beside(const Source& source, const std::string& name) try {
  namespace fs = std::filesystem;
  const fs::path own = fs::u8path(source.name);
  const fs::path path = own.parent_path() / fs::u8path(name);
  const auto is_another_file = [&](const fs::path& file) {
    return file.has_extension() && fs::is_regular_file(file) && !fs::equivalent(file, own);
  };
  if (is_another_file(path) || is_another_file(fs::path(path) += own.extension())) return true;
  const auto is_a_source = [&](const fs::directory_entry& entry) {
    return entry.path().extension() == own.extension() && is_another_file(entry.path());
  };
  return fs::is_directory(path) && std::any_of(fs::directory_iterator(path), {}, is_a_source);
} catch (const std::exception&) {
  return false;  // no name that a file could have
}

inline std::string neighbour_hint(const Source& source, const std::string& messages) {
  for (const std::string& name : missing_names(*source.language, messages)) {
    if (!is_beside(source, name)) continue;
    return hint_line(
        printable(name) + " is there, but a submission is one file. Put all the code in " +
        printable(source.name) + ", or build it yourself and give the command that runs it.");
  }
  return "";
}

inline std::string name_clash_hint(const Source& source, const std::string& messages) {
  constexpr std::size_t most = 5;
  const std::vector<std::string> names = names_that_the_library_has(source, messages);
  std::string lines;
  for (std::size_t i = 0; i < std::min(most, names.size()); ++i) {
    lines += hint_line("the library has the name " + printable(names[i]) + " too: rename yours.");
  }
  return lines;
}

// A fact, which may have nothing to do with the error.
inline std::string other_compiler_hint(const Source& source, const std::string& version) {
  if (contains(version, "clang")) {
    return hint_line("this " + words_of(source.language->version)[0] +
                     " is Clang. Baekjoon's was GCC, which may have differed.");
  }
  if (contains_any(version, {"javac 1.", "javac 9", "javac 10"})) {
    return hint_line("this JDK is older than 11. Baekjoon's may have differed.");
  }
  return "";
}

}  // namespace judge
