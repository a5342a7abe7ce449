// Text to bytes: gathers small pieces into large writes, and checks every write.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string_view>

#include "cli/files.hpp"

namespace gridcell::print {

class Output {
 public:
  // Writes smaller than a Linux pipe, 64 KiB, are markedly slower through it.
  static constexpr std::size_t capacity = std::size_t{1} << 16;

  // `file` must be unbuffered.
  explicit Output(std::FILE* file) : file_(file) {}

  void append(std::string_view text) {
    if (text.size() > room() && size_ > 0) {
      text.remove_prefix(take(text));
      flush();
    }
    if (text.size() > room()) return cli::write_all(file_, text);  // too long to be worth a copy
    take(text);
  }

  void flush() {
    cli::write_all(file_, {buffer_.data(), size_});
    flushed_ += size_;
    size_ = 0;
  }

 private:
  // A fresh page costs more than a write, so the first 64 KiB go out in small blocks.
  static constexpr std::size_t small_block = 8 << 10;

  [[nodiscard]] std::size_t room() const {
    return (flushed_ < capacity ? small_block : capacity) - size_;
  }

  // Copies as much as fits, and returns how much that was.
  std::size_t take(std::string_view text) {
    const std::size_t taken = text.copy(buffer_.data() + size_, room());
    size_ += taken;
    return taken;
  }

  std::FILE* file_;
  std::size_t size_ = 0;
  std::uint64_t flushed_ = 0;
  std::array<char, capacity> buffer_;  // left unset: clearing it would touch every page
};

}  // namespace gridcell::print
