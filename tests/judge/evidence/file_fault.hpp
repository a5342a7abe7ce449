// Faults of a file as a whole, which its compiler or interpreter met.
#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include "judge/solution/workspace.hpp"
#include "judge/text/answer_text.hpp"
#include "judge/text/text.hpp"

namespace judge {

struct FileFault {
  std::size_t line_not_in_utf8 = 0;  // from 1
  std::string neighbour = {};        // a file beside it that it needs
};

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

inline FileFault file_fault(const Source& source, const std::string& messages) {
  // Other encodings often do no harm, so the tool must have complained.
  if (complains_of_encoding(source, messages)) {
    const std::vector<std::string> lines = lines_of(source.code);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (!decoded(lines[i])) return {i + 1, ""};
    }
  }
  for (const std::string& name : missing_names(*source.language, messages)) {
    if (is_beside(source, name)) return {0, name};
  }
  return {};
}

}  // namespace judge
