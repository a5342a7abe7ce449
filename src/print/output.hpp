// Text to bytes: gathers small pieces into large writes, and checks every write.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string_view>

#include "cli/failure.hpp"

namespace gridcell::cli {

// `file` must be unbuffered, so that a failure shows at once.
inline void write_all(std::FILE* file, std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file) != text.size()) fail_io("write error");
}

class Output {
 public:
  // Writes smaller than a Linux pipe, 64 KiB, are markedly slower through it.
  static constexpr std::size_t capacity = std::size_t{1} << 16;

  explicit Output(std::FILE* file) : file_(file) {}

  void append(std::string_view text) {
    if (text.size() > limit_ - size_) text = overflow(text);
    std::memcpy(buffer_.data() + size_, text.data(), text.size());
    size_ += text.size();
  }

  void flush() {
    write_all(file_, {buffer_.data(), size_});
    size_ = 0;
  }

 private:
  // Tops the buffer up and writes it, then writes a long rest without a copy.
  // Returns what is left to buffer.
  std::string_view overflow(std::string_view text) {
    if (size_ > 0) {
      const std::size_t taken = text.copy(buffer_.data() + size_, limit_ - size_);
      text.remove_prefix(taken);
      size_ += taken;
      flush();
    }
    if (text.size() >= limit_) {
      write_all(file_, text);
      text.remove_prefix(text.size());
    }
    if (++overflows_ == small_blocks) limit_ = capacity;
    return text;
  }

  // A fresh page costs more than a write, so the first blocks are small and share their pages.
  static constexpr std::size_t small_blocks = 8;

  std::FILE* file_;
  std::size_t size_ = 0;
  std::size_t limit_ = capacity / small_blocks;
  std::uint64_t overflows_ = 0;
  std::array<char, capacity> buffer_;  // left unset: clearing it would touch every page
};

}  // namespace gridcell::cli
