// Splits a solution's output into cells and the gaps before them, in constant memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>

#include "cli/input.hpp"
#include "cli/quote.hpp"

namespace gridcell::cli {

// A cell as it was printed. Its strings stop growing once they are longer than any right one.
struct PrintedCell {
  std::uint64_t line_ends = 0;  // since the cell before
  std::string blanks;           // since the last line end, so trailing ones are forgotten
  std::string text;             // empty at the end of the output
};

class CellReader {
 public:
  CellReader(std::FILE* file, bool spaced)
      : file_(file), longest_(spaced ? max_quoted + 1 : 1), byte_(read_byte(file)) {}

  PrintedCell next() {
    PrintedCell cell;
    for (; at_gap(); byte_ = read_byte(file_)) {
      if (byte_ == '\n') {
        ++cell.line_ends;
        cell.blanks.clear();
      } else if (cell.blanks.size() <= max_quoted) {
        cell.blanks += static_cast<char>(byte_);
      }
    }
    for (; byte_ != EOF && !at_gap() && cell.text.size() < longest_; byte_ = read_byte(file_)) {
      cell.text += static_cast<char>(byte_);
    }
    return cell;
  }

 private:
  [[nodiscard]] bool at_gap() const {
    return byte_ == ' ' || byte_ == '\t' || byte_ == '\r' || byte_ == '\n';
  }

  std::FILE* file_;
  std::size_t longest_;
  int byte_;
};

}  // namespace gridcell::cli
