// Text to bytes: gathers small pieces into large writes, and checks every write.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string_view>
#include <utility>

#include "cli/files.hpp"

namespace gridcell::print {

class Output {
 public:
  // Writes smaller than a Linux pipe, 64 KiB, are markedly slower through it.
  static constexpr std::size_t capacity = std::size_t{1} << 16;

  // `file` must be unbuffered.
  explicit Output(std::FILE* file) : file_(file) {}

  void append(std::string_view text) {
    while (text.size() > limit_ - size_) {
      if (size_ == 0) return cli::write_all(file_, text);  // too long to be worth a copy
      text.remove_prefix(text.copy(buffer_.data() + size_, limit_ - size_));
      size_ = limit_;
      flush();
      // A fresh page costs more than a write, so the first blocks are small and share their pages.
      if (++blocks_ == 8) limit_ = capacity;
    }
    size_ += text.copy(buffer_.data() + size_, text.size());
  }

  void flush() { cli::write_all(file_, {buffer_.data(), std::exchange(size_, 0)}); }

 private:
  std::FILE* file_;
  std::size_t size_ = 0;
  std::size_t limit_ = capacity / 8;
  std::uint64_t blocks_ = 0;
  std::array<char, capacity> buffer_;  // left unset: clearing it would touch every page
};

}  // namespace gridcell::print
