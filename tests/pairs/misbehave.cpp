// Stands in for a faulty solution of `0 0 0 1`: misbehave MODE.
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>

int main(int argc, char** argv) {
  const std::string mode = argc > 1 ? argv[1] : "";
  const std::string block(4096, '1');
  while (mode == "floods") std::cout << block;
  while (mode == "floods-stderr") std::cerr << block;
  std::cout << (mode == "wrong"      ? "1 3\n"
                : mode == "indented" ? " 1 2\n"
                                     : "1 2 \r\n\n")
            << std::flush;
  while (mode == "hangs") std::this_thread::sleep_for(std::chrono::seconds(1));
  if (mode == "aborts") std::abort();
  return mode == "exits-7" ? 7 : 0;
}
