// The output buffer.
#include "print/output.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <cstdio>
#include <string>

#include "judge/process/scratch.hpp"
#include "support/edges.hpp"
#include "support/same_text.hpp"

namespace {

using judge::read_file;
using judge::Scratch;
using std::int64_t;

TEST(Output, KeepsEveryByteWhateverThePieces) {
  constexpr auto capacity = static_cast<int64_t>(gridcell::print::Output::capacity);
  Edges edges(15);
  Scratch scratch;
  for (int round = 0; round < 20; ++round) {
    const std::string path = scratch.write("out", "");
    std::FILE* file = std::fopen(path.c_str(), "wb");
    ASSERT_NE(file, nullptr);
    gridcell::print::Output output(file);
    std::string expected;
    for (int i = 0; i < 40; ++i) {
      const int64_t near_an_edge = (2 * capacity >> edges.below(6)) + edges.below(3) - 1;
      std::string piece(
          static_cast<std::size_t>(edges.below(2) == 0 ? near_an_edge : edges.below(3)), ' ');
      for (char& byte : piece) byte = static_cast<char>('a' + edges.below(26));
      output.append(piece);
      expected += piece;
    }
    output.flush();
    ASSERT_EQ(std::fclose(file), 0);
    ASSERT_TRUE(same_text(expected, read_file(path)));
  }
}

}  // namespace
