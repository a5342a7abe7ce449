// Bytes from a file or from memory, and the lines of characters that they encode.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include "cli/failure.hpp"

namespace gridcell::cli {

// The next byte, or EOF. Unlike fread, it does not wait for more than it returns.
inline int read_byte(std::FILE* file) {
  const int byte = std::getc(file);
  if (byte == EOF && std::ferror(file) != 0) fail_io("read error");
  return byte;
}

// Decodes UTF-8, or UTF-16 after a byte-order mark, and never reads ahead.
class Input {
 public:
  static constexpr std::size_t max_bytes = std::size_t{1} << 16;
  // Outside Unicode. An undecodable byte b arrives as bad_byte + b.
  static constexpr char32_t end = 0x110000;
  static constexpr char32_t bad_byte = 0x110100;

  explicit Input(std::FILE* file) : file_(file) {}
  explicit Input(std::string_view bytes) : memory_(bytes) {}

  char32_t next() {
    const char32_t first = next_byte();
    if (first == end) return end;
    if (bytes_read_ == 1 && first >= 0xFE) {
      if (next_byte() != (first ^ 1U)) return bad_byte + first;
      encoding_ = first == 0xFF ? Encoding::utf16_little : Encoding::utf16_big;
      return 0xFEFF;
    }
    return encoding_ == Encoding::utf8 ? finish_utf8(first) : finish_utf16(first);
  }

 private:
  enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

  char32_t next_byte() {
    int byte = EOF;
    if (file_ != nullptr) {
      byte = read_byte(file_);
    } else if (bytes_read_ < memory_.size()) {
      byte = static_cast<unsigned char>(memory_[bytes_read_]);
    }
    if (byte == EOF) return end;
    if (++bytes_read_ > max_bytes) refuse("input", "a whole query within 64 KiB", "more");
    return static_cast<char32_t>(byte);
  }

  char32_t finish_utf8(char32_t lead) {
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xF4) return bad_byte + lead;
    const unsigned tail = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    char32_t code = lead & (0x3FU >> tail);
    for (unsigned i = 0; i < tail; ++i) {
      const char32_t byte = next_byte();
      if (byte < 0x80 || byte > 0xBF) return bad_byte + lead;
      code = code << 6U | (byte & 0x3FU);
    }
    const bool overlong = code < (tail == 3 ? 0x10000U : tail == 2 ? 0x800U : 0x80U);
    return overlong || code >= end ? bad_byte + lead : code;
  }

  // Surrogates stay apart: no character of a query needs them.
  char32_t finish_utf16(char32_t first) {
    const char32_t second = next_byte();
    if (second == end) return first == 0x1A ? end : bad_byte + first;  // a one-byte Ctrl-Z
    return encoding_ == Encoding::utf16_little ? second << 8U | first : first << 8U | second;
  }

  std::FILE* file_ = nullptr;
  std::string_view memory_;
  std::size_t bytes_read_ = 0;
  Encoding encoding_ = Encoding::utf8;
};

}  // namespace gridcell::cli
