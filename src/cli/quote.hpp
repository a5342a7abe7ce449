// Shows a user's text in a message: short, on one line, and in ASCII, so that control characters
// do nothing and look-alikes stand out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

namespace gridcell::cli {

// Room for the spiral's widest number and a few characters more.
inline constexpr std::size_t max_quoted = 44;

inline std::string escape(char32_t character) {
  if (character == '"' || character == '\\') return {'\\', static_cast<char>(character)};
  if (character >= ' ' && character <= '~') return {static_cast<char>(character)};
  if (character == '\t') return "\\t";
  if (character == '\r') return "\\r";
  if (character == '\n') return "\\n";
  std::array<char, 16> text{};
  const auto code = static_cast<unsigned>(character);
  const int length = code <= 0xFF ? std::snprintf(text.data(), text.size(), "\\x%02X", code)
                                  : std::snprintf(text.data(), text.size(), "\\u{%X}", code);
  return {text.data(), static_cast<std::size_t>(length)};
}

inline std::string quote(std::u32string_view text) {
  std::string shown;
  for (const char32_t character : text) {
    if (shown.size() >= max_quoted) return '"' + shown + "\"...";
    shown += escape(character);
  }
  return '"' + shown + '"';
}

inline std::string quote(std::string_view bytes) {
  std::u32string text;
  for (const char byte : bytes) text += static_cast<unsigned char>(byte);
  return quote(text);
}

}  // namespace gridcell::cli
