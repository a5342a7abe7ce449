// An answer in each of the forms that people's tools save.
#pragma once

#include <string>
#include <vector>

#include "support/encode.hpp"

// Requires ASCII lines that each end in an LF.
inline std::vector<std::string> saved_forms(const std::string& answer) {
  std::vector<std::string> forms;
  for (const std::u32string line_end : {U"\n", U"\r\n", U"\r", U"\r\r\n", U" \n", U" \t\r"}) {
    std::u32string text;
    for (const char byte : answer) {
      text += byte == '\n' ? line_end : std::u32string(1, static_cast<unsigned char>(byte));
    }
    const std::u32string marked = U'\uFEFF' + text;
    forms.insert(forms.end(),
                 {utf8(text.substr(0, text.size() - line_end.size())), utf8(text + line_end),
                  utf8(marked), utf16(marked, true), utf16(marked, false)});
  }
  return forms;
}
