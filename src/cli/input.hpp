// A file or a string as UTF-8, a byte at a time. A byte-order mark is skipped, and may say UTF-16.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>

#include "cli/failure.hpp"

namespace gridcell::cli {

inline constexpr char ctrl_z = 0x1A;

class Input {
 public:
  explicit Input(std::FILE* file) : file_(file) { skip_mark(); }
  explicit Input(std::string bytes) : start_(std::move(bytes)) { skip_mark(); }

  // Unlike a file, which may go on after the query, arguments must all be used.
  static Input from_arguments(std::string text) {
    Input input(std::move(text));
    input.must_be_read_whole_ = true;
    return input;
  }

  // The next byte, or EOF.
  int next() {
    if (encoding_ == Encoding::utf8) return next_raw();
    if (pending_.empty()) pending_ = next_utf16_unit();
    if (pending_.empty()) return EOF;
    const auto byte = static_cast<unsigned char>(pending_.front());
    pending_.erase(0, 1);
    return byte;
  }

  // Up to `count` bytes from the start, as they were saved. Call it before `next`.
  std::string peek(std::size_t count) {
    while (start_.size() < count) {
      const int byte = read_file();
      if (byte == EOF) break;
      start_ += static_cast<char>(byte);
    }
    return start_.substr(0, count);
  }

  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  [[nodiscard]] bool must_be_read_whole() const { return must_be_read_whole_; }

 private:
  enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

  void skip_mark() {
    const std::string start = peek(2);
    if (start == "\xFF\xFE") {
      encoding_ = Encoding::utf16_little;
      bytes_read_ = 2;
    } else if (start == "\xFE\xFF") {
      encoding_ = Encoding::utf16_big;
      bytes_read_ = 2;
    } else if (start == "\xEF\xBB" && peek(3) == "\uFEFF") {  // a third byte might never come
      bytes_read_ = 3;
    }
  }

  // Unlike fread, getc does not wait for more than it returns.
  int read_file() {
    if (file_ == nullptr) return EOF;
    const int byte = std::getc(file_);
    if (byte == EOF && std::ferror(file_) != 0) fail_io("read error");
    return byte;
  }

  int next_raw() {
    const int byte = bytes_read_ < start_.size()
                         ? static_cast<unsigned char>(start_[static_cast<std::size_t>(bytes_read_)])
                         : read_file();
    if (byte != EOF) ++bytes_read_;
    return byte;
  }

  // As UTF-8. The library's converters link in locales, which would slow every start. Surrogates
  // stay apart, because no character that we accept needs them.
  std::string next_utf16_unit() {
    const int first = next_raw();
    if (first == EOF) return "";
    const int second = next_raw();
    if (second == EOF) return first == ctrl_z ? std::string{ctrl_z} : "\uFFFD";
    const int unit = encoding_ == Encoding::utf16_big ? first * 256 + second : second * 256 + first;
    // Each byte of UTF-8 is a marker and up to six bits of the character.
    const auto byte = [](int marker, int bits) { return static_cast<char>(marker + bits % 64); };
    if (unit < 0x80) return {static_cast<char>(unit)};
    if (unit < 0x800) return {byte(0xC0, unit / 64), byte(0x80, unit)};
    return {byte(0xE0, unit / 4096), byte(0x80, unit / 64), byte(0x80, unit)};
  }

  std::FILE* file_ = nullptr;
  std::string start_;    // raw bytes that come before the rest of the file
  std::string pending_;  // the rest of a UTF-16 unit
  std::uint64_t bytes_read_ = 0;
  bool must_be_read_whole_ = false;
  Encoding encoding_ = Encoding::utf8;
};

}  // namespace gridcell::cli
