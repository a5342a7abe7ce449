// --check: judges an output against the closed form, a cell at a time, in constant memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <utility>

#include "cli/options.hpp"
#include "cli/window.hpp"

namespace gridcell::cli {

struct Verdict {
  enum Code : std::uint8_t {
    accepted,
    wrong_answer,
    presentation_error,
    cannot_judge
  };  // testlib's

  Code code = accepted;
  std::string message = "accepted";
};

// A cell as it was printed. Its strings stop growing once they are longer than any right one.
struct PrintedCell {
  std::uint64_t line_ends = 0;  // since the cell before
  std::string blanks;           // since the last line end, so trailing ones are forgotten
  std::string text;             // empty at the end of the output
};

class CellReader {
 public:
  CellReader(Input input, std::size_t longest)
      : input_(std::move(input)), longest_(longest), byte_(input_.next()) {}

  PrintedCell next() {
    PrintedCell cell;
    for (; at_blank(); byte_ = input_.next()) {
      if (byte_ == '\n') {
        ++cell.line_ends;
        cell.blanks.clear();
      } else if (cell.blanks.size() <= max_quoted) {
        cell.blanks += static_cast<char>(byte_);
      }
    }
    for (; byte_ != EOF && !at_blank() && cell.text.size() < longest_; byte_ = input_.next()) {
      cell.text += static_cast<char>(byte_);
    }
    return cell;
  }

 private:
  [[nodiscard]] bool at_blank() const {
    return byte_ == ' ' || byte_ == '\t' || byte_ == '\r' || byte_ == '\n';
  }

  Input input_;
  std::size_t longest_;
  int byte_;
};

inline std::string cell_name(Cell cell) { return "cell " + pair_text(cell.row, cell.col); }

inline Verdict wrong_answer(const std::string& where, const std::string& expected,
                            const std::string& found) {
  return {Verdict::wrong_answer, "wrong answer: " + complaint(where, expected, found)};
}

inline Verdict judge_gap(Cell cell, const PrintedCell& printed, bool after_line_end,
                         std::size_t spaces) {
  const std::string blanks(spaces, ' ');
  const bool empty_line = printed.line_ends > (after_line_end ? 1U : 0U);
  if (!empty_line && printed.blanks == blanks) return {};
  return {Verdict::presentation_error,
          "presentation error: " + complaint("before " + cell_name(cell), quote(blanks),
                                             empty_line ? "an empty line" : quote(printed.blanks))};
}

// Cells are right-aligned to `width`, and `gap` spaces apart. With no gap, each is one character.
// text_of(cell) is the right text. A wrong cell anywhere outranks bad spacing.
template <class TextOf>
Verdict check_cells(Input output, const Window& window, std::size_t width, std::size_t gap,
                    const TextOf& text_of) {
  CellReader reader(std::move(output), gap == 0 ? 1 : max_quoted + 1);
  Verdict spacing;
  PrintedCell printed = reader.next();
  for (std::int64_t down = 0; down < window.rows(); ++down) {
    for (std::int64_t across = 0; across < window.cols(); ++across, printed = reader.next()) {
      const Cell cell{window.top + down, window.left + across};
      const std::string expected = text_of(cell);
      const auto wrong = [&](const std::string& found) {
        return wrong_answer(cell_name(cell), quote(expected), found);
      };
      if (printed.line_ends > 0 && across > 0) return wrong("the end of the row");
      if (printed.text.empty()) return wrong("the end of the output");
      if (printed.text != expected) return wrong(quote(printed.text));
      if (spacing.code != Verdict::accepted) continue;
      const std::size_t spaces = (across == 0 ? 0 : gap) + width - expected.size();
      spacing = judge_gap(cell, printed, down > 0 && across == 0, spaces);
    }
    if (printed.line_ends == 0 && !printed.text.empty()) {
      return wrong_answer("after " + cell_name({window.top + down, window.right}),
                          "the end of the row", quote(printed.text));
    }
  }
  if (printed.text.empty()) return spacing;
  return wrong_answer("after row " + std::to_string(window.bottom), "the end of the output",
                      quote(printed.text));
}

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }  // only read
};

inline std::unique_ptr<std::FILE, CloseFile> open_file(const std::string& path) {
  const std::string action = "cannot open " + quote(path);  // built first, to leave errno alone
  std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (!file) fail_io(action);
  return file;
}

// Reports check(read_query(INPUT), OUTPUT), and returns the exit code.
template <class ReadQuery, class Check>
int check_files(const Operands& paths, const ReadQuery& read_query, const Check& check) try {
  if (paths.size() != 2 && paths.size() != 3) {
    refuse("--check", "2 or 3 files (INPUT OUTPUT [ANSWER])", std::to_string(paths.size()));
  }
  const auto query = read_query(Input(open_file(paths[0]).get()));
  const Verdict verdict = check(query, Input(open_file(paths[1]).get()));
  return report(verdict.code, verdict.message);
} catch (const Failure& failure) {
  return report(Verdict::cannot_judge, "cannot judge: " + failure.message);
}

}  // namespace gridcell::cli
