// Stands in for MinGW's compiler. Given any words, it writes a copy of itself as Main.exe. Given
// none, it is that program, which needs the compiler's runtime library.
#include <filesystem>
#include <iostream>

#include "paths.hpp"

int centre_of_the_spiral();

// NOLINTNEXTLINE(bugprone-exception-escape): a crash will do as a report
int main(int argc, char**) {
  if (argc > 1) {
    std::filesystem::copy_file(std::filesystem::u8path(paths::stand_in_compiler), "Main.exe");
  } else {
    std::cout << centre_of_the_spiral() << '\n';
  }
}
