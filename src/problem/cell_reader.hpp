// Cuts an output into cells, each with the blanks before it.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <utility>

#include "cli/input.hpp"
#include "cli/quote.hpp"

namespace gridcell::problem {

// Its strings stop growing once they are longer than any right one.
struct PrintedCell {
  std::size_t line_ends = 0;  // since the cell before
  std::string blanks;         // since the last line end, so trailing ones are forgotten
  std::string text;           // empty at the end of the output, or if the blanks are endless
  bool endless = false;

  [[nodiscard]] std::string shown() const {
    if (endless) return "over 16 MiB of blanks";
    return text.empty() ? "the end of the output" : cli::quote(text);
  }
};

class CellReader {
 public:
  // A cell ends at a blank, or after `longest` bytes.
  CellReader(cli::Input output, std::size_t longest)
      : output_(std::move(output)), longest_(longest), byte_(output_.next()) {}

  // A CR ends a line only where a row is due to end and no LF does it.
  PrintedCell next(bool row_is_due) {
    PrintedCell cell;
    std::size_t lfs = 0;
    std::size_t crs = 0;
    for (std::size_t count = 1; at_blank(); ++count) {
      if (count > max_blanks) {
        cell.endless = true;
        return cell;
      }
      const char blank = take();
      if (blank == '\n') {
        ++lfs;
        cell.blanks.clear();
      } else if (blank == '\r' && row_is_due && lfs == 0) {
        ++crs;
        cell.blanks.clear();
      } else if (cell.blanks.size() <= cli::max_quoted) {
        cell.blanks += blank;
      }
    }
    cell.line_ends = lfs > 0 ? lfs : crs;
    while (byte_ != EOF && !at_blank() && cell.text.size() < longest_) cell.text += take();
    return cell;
  }

 private:
  static constexpr std::size_t max_blanks = std::size_t{16} << 20;

  [[nodiscard]] bool at_blank() const {
    return byte_ == ' ' || byte_ == '\t' || byte_ == '\r' || byte_ == '\n';
  }

  char take() { return static_cast<char>(std::exchange(byte_, output_.next())); }

  cli::Input output_;
  std::size_t longest_;
  int byte_;  // read ahead
};

}  // namespace gridcell::problem
