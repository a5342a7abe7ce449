// --check: judges an output against the closed form, a cell at a time, in constant memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>

#include "cli/options.hpp"
#include "cli/window.hpp"
#include "print/output.hpp"

namespace gridcell::cli {

struct Verdict {
  enum Code : std::uint8_t { accepted, wrong_answer, presentation_error, cannot_judge };  // testlib

  Code code = accepted;
  std::string message = "accepted";
};

inline Verdict wrong(const std::string& where, const std::string& expected,
                     const std::string& found) {
  return {Verdict::wrong_answer, "wrong answer: " + complaint(where, expected, found)};
}

inline Verdict misplaced(const std::string& where, const std::string& expected,
                         const std::string& found) {
  return {Verdict::presentation_error, "presentation error: " + complaint(where, expected, found)};
}

// A cell as it was printed. Its strings stop growing once they are longer than any right one.
struct PrintedCell {
  std::size_t line_ends = 0;  // since the cell before
  std::string blanks;         // since the last line end, so trailing ones are forgotten
  std::string text;           // empty at the end of the output, or if the blanks are endless
  bool endless = false;

  [[nodiscard]] std::string shown() const {
    if (endless) return "over 16 MiB of blanks";
    return text.empty() ? "the end of the output" : quote(text);
  }
};

// `byte` is the one read ahead. A CR ends a line only where a row is due to end and no LF does it.
inline PrintedCell read_cell(Input& output, int& byte, std::size_t longest, bool row_is_due) {
  const auto at_blank = [&] { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; };
  PrintedCell cell;
  std::size_t lfs = 0;
  for (std::size_t blanks = 0; at_blank(); byte = output.next()) {
    if (++blanks > 16 << 20) return {0, "", "", true};
    if (byte == '\n' || (byte == '\r' && row_is_due && lfs == 0)) {
      cell.line_ends = byte == '\n' ? ++lfs : cell.line_ends + 1;
      cell.blanks.clear();
    } else if (cell.blanks.size() <= max_quoted) {
      cell.blanks += static_cast<char>(byte);
    }
  }
  for (; byte != EOF && !at_blank() && cell.text.size() < longest; byte = output.next()) {
    cell.text += static_cast<char>(byte);
  }
  return cell;
}

// Cells are right-aligned to `width`, and `gap` spaces apart. With no gap, each is one character.
// text_of(cell) is the right text. A wrong cell anywhere outranks bad spacing.
template <class TextOf>
Verdict check_cells(Input output, const Window& window, std::size_t width, std::size_t gap,
                    const TextOf& text_of) {
  const auto name = [](Cell cell) { return "cell " + pair_text(cell.row, cell.col); };
  const std::size_t longest = gap == 0 ? 1 : max_quoted + 1;
  int byte = output.next();
  PrintedCell printed = read_cell(output, byte, longest, true);
  Verdict spacing;
  for (std::int64_t i = 0; i < window.rows() * window.cols(); ++i) {
    const Cell cell{window.top + i / window.cols(), window.left + i % window.cols()};
    const bool starts_row = cell.col == window.left;
    const bool ends_row = cell.col == window.right;
    const std::string text = text_of(cell);
    if (printed.line_ends > 0 && !starts_row)
      return wrong(name(cell), quote(text), "the end of the row");
    if (printed.text != text) return wrong(name(cell), quote(text), printed.shown());

    const std::string blanks((starts_row ? 0 : gap) + width - text.size(), ' ');
    const bool empty_line = printed.line_ends > (i == 0 ? 0U : 1U);
    if (spacing.code == Verdict::accepted && (empty_line || printed.blanks != blanks)) {
      spacing = misplaced("before " + name(cell), quote(blanks),
                          empty_line ? "an empty line" : quote(printed.blanks));
    }

    printed = read_cell(output, byte, longest, ends_row);
    if (ends_row && printed.line_ends == 0 && !printed.text.empty()) {
      return wrong("after " + name(cell), "the end of the row", printed.shown());
    }
  }
  if (printed.text.empty() && !printed.endless) return spacing;
  return (printed.endless ? misplaced : wrong)("after row " + std::to_string(window.bottom),
                                               "the end of the output", printed.shown());
}

// Takes testlib's arguments. Reports check(read_query(INPUT), OUTPUT), and returns the exit code.
template <class ReadQuery, class Check>
int check_files(const Operands& paths, const ReadQuery& read_query, const Check& check) {
  std::set_new_handler([] { std::_Exit(report(Verdict::cannot_judge, "out of memory")); });
  Verdict verdict;
  const auto attempt = [&verdict](const auto& action) {
    try {
      action();
    } catch (const Failure& failure) {
      verdict = {Verdict::cannot_judge, "cannot judge: " + failure.message};
    }
  };
  attempt([&] {
    if (paths.size() < 2 || paths.size() > 4) {
      refuse("--check", "INPUT OUTPUT [ANSWER [REPORT]]", std::to_string(paths.size()) + " files");
    }
    if (paths[0] == "-" && paths[1] == "-") refuse("--check", "at most one - for stdin", "two");
    const auto query = with_file("INPUT", paths[0], "rb",
                                 [&](std::FILE* file) { return read_query(Input(file)); });
    verdict = with_file("OUTPUT", paths[1], "rb",
                        [&](std::FILE* file) { return check(query, Input(file)); });
  });
  const auto write_verdict = [&](std::FILE* file) {
    make_unbuffered(file);
    write_all(file, verdict.message + '\n');
  };
  if (paths.size() == 4) attempt([&] { with_file("REPORT", paths[3], "wb", write_verdict); });
  return report(verdict.code, verdict.message.c_str());
}

}  // namespace gridcell::cli
