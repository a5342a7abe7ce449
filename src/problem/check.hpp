// Checks an output against the closed form, a cell at a time, in constant memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "cli/failure.hpp"
#include "cli/input.hpp"
#include "cli/quote.hpp"
#include "cli/window.hpp"
#include "problem/cell_reader.hpp"

namespace gridcell::problem {

struct Verdict {
  // The exit codes of testlib's checkers.
  enum Code : std::uint8_t { accepted, wrong_answer, presentation_error, cannot_judge };

  Code code = accepted;
  std::string reason;
  std::optional<cli::Cell> cell;  // at fault; none if the output only goes on too long
};

// Cells are right-aligned to `width`, and `gap` spaces apart.
struct Layout {
  std::size_t width;
  std::size_t gap;
  std::size_t cut_after;  // a printed cell ends at a blank, or after this many bytes
};

inline std::string cell_name(cli::Cell cell) {
  return "cell " + cli::pair_text(cell.row, cell.col);
}

inline Verdict wrong_cell(cli::Cell cell, const std::string& text, const std::string& found) {
  return {Verdict::wrong_answer, cli::complaint(cell_name(cell), cli::quote(text), found), cell};
}

// Text that starts past a cell's place is not that cell, and may be right where it stands. The
// place is `field` bytes long, after `line_ends`.
inline std::string found_in_place(const PrintedCell& printed, std::size_t line_ends,
                                  std::size_t field) {
  if (printed.text.empty()) return printed.shown();
  if (printed.line_ends > line_ends) return "an empty line, then " + printed.shown();
  if (printed.blanks.size() >= field) return "a blank, then " + printed.shown();
  return printed.shown();
}

inline Verdict long_row(cli::Cell last, const std::string& found) {
  const std::string where = "after " + cell_name(last);
  return {Verdict::wrong_answer, cli::complaint(where, "the end of the row", found), std::nullopt};
}

// `line_ends` and then `blanks` must come before the cell.
inline Verdict check_spacing(cli::Cell cell, const PrintedCell& printed, std::size_t line_ends,
                             const std::string& blanks) {
  const bool empty_line = printed.line_ends > line_ends;
  if (!empty_line && printed.blanks == blanks) return {};
  const std::string found = empty_line ? "an empty line" : cli::quote(printed.blanks);
  return {Verdict::presentation_error,
          cli::complaint("before " + cell_name(cell), cli::quote(blanks), found), cell};
}

// `rest` is what follows the last cell.
inline Verdict check_end(const cli::Window& window, const PrintedCell& rest) {
  if (rest.text.empty() && !rest.endless) return {};
  const std::string where = "after row " + std::to_string(window.bottom);
  return {rest.endless ? Verdict::presentation_error : Verdict::wrong_answer,
          cli::complaint(where, "the end of the output", rest.shown()), std::nullopt};
}

// text_of(cell) is the right text. A wrong cell anywhere outranks bad spacing.
template <class TextOf>
Verdict check_cells(const cli::Input& output, const cli::Window& window, Layout layout,
                    const TextOf& text_of) {
  CellReader reader(output, layout.cut_after);
  PrintedCell printed = reader.next(/*row_is_due=*/true);
  Verdict spacing;
  for (std::int64_t i = 0; i < window.cells(); ++i) {
    const cli::Cell cell{window.top + i / window.cols(), window.left + i % window.cols()};
    const bool starts_row = cell.col == window.left;
    const bool ends_row = cell.col == window.right;
    const std::size_t line_ends = starts_row && i > 0 ? 1 : 0;
    const std::size_t field = (starts_row ? 0 : layout.gap) + layout.width;
    const std::string text = text_of(cell);
    if (printed.line_ends > 0 && !starts_row) return wrong_cell(cell, text, "the end of the row");
    if (printed.text != text) {
      return wrong_cell(cell, text, found_in_place(printed, line_ends, field));
    }

    if (spacing.code == Verdict::accepted) {
      spacing = check_spacing(cell, printed, line_ends, std::string(field - text.size(), ' '));
    }

    printed = reader.next(/*row_is_due=*/ends_row);
    const bool row_goes_on = printed.line_ends == 0 && !printed.text.empty();
    if (ends_row && row_goes_on) return long_row(cell, printed.shown());
  }
  const Verdict end = check_end(window, printed);
  return end.code == Verdict::accepted ? spacing : end;
}

}  // namespace gridcell::problem
