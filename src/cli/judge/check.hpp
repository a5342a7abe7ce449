// --check: judges an output against the closed form, a cell at a time, in constant memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

#include "cli/judge/problem.hpp"

namespace gridcell::cli {

// The values are testlib's exit codes.
enum class Verdict : std::uint8_t { accepted, wrong_answer, presentation_error, cannot_judge };

struct Judgement {
  Verdict verdict;
  std::string message;
};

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

inline Judgement wrong_answer(const std::string& where, const std::string& expected,
                              const std::string& found) {
  return {Verdict::wrong_answer, "wrong answer: " + complaint(where, expected, found)};
}

inline std::string cell_name(Cell cell) { return "cell " + pair_text(cell.row, cell.col); }

// What is wrong with the gap before a cell, if anything.
inline std::optional<std::string> spacing_fault(Cell cell, const PrintedCell& printed,
                                                std::uint64_t line_ends, std::size_t spaces) {
  const std::string blanks(spaces, ' ');
  if (printed.line_ends == line_ends && printed.blanks == blanks) return std::nullopt;
  return complaint("before " + cell_name(cell), quote(blanks),
                   printed.line_ends > line_ends ? "an empty line" : quote(printed.blanks));
}

inline Judgement check(const Problem& problem, const Query& query, std::FILE* output) {
  const Window& window = query.window;
  const std::size_t width = problem.cell_width(window);
  CellReader reader(output, problem.spaced);
  std::optional<std::string> first_spacing_fault;
  PrintedCell printed = reader.next();
  for (std::int64_t down = 0; down < window.rows(); ++down) {
    for (std::int64_t across = 0; across < window.cols(); ++across) {
      const Cell cell{window.top + down, window.left + across};
      const std::string expected = problem.cell_text(query.n, cell);
      const bool row_ended = across > 0 && printed.line_ends > 0;
      if (row_ended || printed.text != expected) {
        return wrong_answer(cell_name(cell), quote(expected),
                            row_ended              ? "the end of the row"
                            : printed.text.empty() ? "the end of the output"
                                                   : quote(printed.text));
      }
      if (!first_spacing_fault) {
        const std::size_t separator = problem.spaced && across > 0 ? 1 : 0;
        first_spacing_fault = spacing_fault(cell, printed, down > 0 && across == 0 ? 1 : 0,
                                            separator + width - expected.size());
      }
      printed = reader.next();
    }
    if (printed.line_ends == 0 && !printed.text.empty()) {
      return wrong_answer("after " + cell_name({window.top + down, window.right}),
                          "the end of the row", quote(printed.text));
    }
  }
  if (!printed.text.empty()) {
    return wrong_answer("after row " + std::to_string(window.bottom), "the end of the output",
                        quote(printed.text));
  }
  if (!first_spacing_fault) return {Verdict::accepted, "accepted"};
  return {Verdict::presentation_error, "presentation error: " + *first_spacing_fault};
}

}  // namespace gridcell::cli
