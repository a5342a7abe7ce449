// Java wants a file named after its public class, and is started by a class's full name.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "judge/text/tokens.hpp"

namespace judge {

struct JavaNames {
  std::string file_stem = "Main";
  std::string main_class;  // with its package
};

// Of several classes with a main, Main comes first, then the public one, then the earliest.
inline JavaNames java_names(std::string_view code) {
  JavaNames names;
  std::string package;
  std::string outer_class;
  std::vector<std::string> with_main;
  std::string previous;
  bool is_public = false;
  int depth = 0;
  for (const std::string& token : tokens_of(code)) {
    if (token == "{") ++depth;
    if (token == "}") --depth;
    const bool names_a_class = previous == "class" || previous == "interface" ||
                               previous == "enum" || previous == "record";
    if (depth == 0 && previous == "package") package = token + '.';
    if (depth == 0 && token == "public") is_public = true;
    if (depth == 0 && names_a_class) {
      outer_class = token;
      if (is_public) names.file_stem = token;
      is_public = false;
    }
    if (depth == 1 && previous == "void" && token == "main") with_main.push_back(outer_class);
    previous = token;
  }

  const auto has_main = [&](const std::string& name) {
    return std::find(with_main.begin(), with_main.end(), name) != with_main.end();
  };
  if (has_main("Main")) {
    names.main_class = package + "Main";
  } else if (has_main(names.file_stem) || with_main.empty()) {
    names.main_class = package + names.file_stem;
  } else {
    names.main_class = package + with_main[0];
  }
  return names;
}

}  // namespace judge
