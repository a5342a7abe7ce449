// Text as an editor would save it.
#pragma once

#include <string>

inline std::string utf8(const std::u32string& text) {
  std::string bytes;
  for (const char32_t code : text) {
    unsigned tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned marker = tail == 0 ? 0 : 0xFF80U >> tail;
    bytes += static_cast<char>(marker | code >> 6 * tail);
    while (tail-- > 0) bytes += static_cast<char>(0x80U | (code >> 6 * tail & 0x3FU));
  }
  return bytes;
}

// Requires characters below U+10000.
inline std::string utf16(const std::u32string& text, bool little_endian) {
  std::string bytes;
  for (const char32_t code : text) {
    bytes += static_cast<char>(little_endian ? code : code >> 8U);
    bytes += static_cast<char>(little_endian ? code >> 8U : code);
  }
  return bytes;
}
