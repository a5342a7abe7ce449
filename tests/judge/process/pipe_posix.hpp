// A pipe for a child to write to, which we read without waiting.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>

namespace judge {

class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0) throw std::runtime_error("cannot open a pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(ends_[0], F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    // Node's process.exit() drops what the pipe had no room for. This holds any answer within
    // Baekjoon's limits. A file would too, but each `> /dev/stdout` would then empty it.
    fcntl(ends_[0], F_SETPIPE_SZ, 1 << 20);
#endif
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    for (const int end : ends_) close(end);
  }

  [[nodiscard]] int write_end() const { return ends_[1]; }

  bool read_waiting(std::string& text) {
    static std::array<char, 1 << 16> bytes;
    const ssize_t size = read(ends_[0], bytes.data(), bytes.size());
    if (size > 0) text.append(bytes.data(), static_cast<std::size_t>(size));
    return size > 0;
  }

 private:
  std::array<int, 2> ends_{};
};

}  // namespace judge
