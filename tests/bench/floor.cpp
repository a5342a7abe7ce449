// Yardstick: `floor BYTES` writes that many bytes and computes nothing.
#include <algorithm>
#include <cstdio>
#include <string>

int main(int argc, char** argv) {
  if (argc != 2 || std::setvbuf(stdout, nullptr, _IONBF, 0) != 0) return 2;
  const std::string block(std::size_t{1} << 16, '.');
  for (std::size_t left = std::stoull(argv[1]); left > 0;) {
    const std::size_t size = std::min(left, block.size());
    if (std::fwrite(block.data(), 1, size, stdout) != size) return 1;
    left -= size;
  }
  return 0;
}
