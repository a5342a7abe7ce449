// --check: judges an output against the closed form, a cell at a time, in constant memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>

#include "cli/judge/cell_reader.hpp"
#include "cli/judge/problem.hpp"

namespace gridcell::cli {

// The values are testlib's exit codes.
enum class Verdict : std::uint8_t { accepted, wrong_answer, presentation_error, cannot_judge };

struct Judgement {
  Verdict verdict = Verdict::accepted;
  std::string message = "accepted";
};

inline std::string cell_name(Cell cell) { return "cell " + pair_text(cell.row, cell.col); }

inline Judgement wrong_answer(const std::string& where, const std::string& expected,
                              const std::string& found) {
  return {Verdict::wrong_answer, "wrong answer: " + complaint(where, expected, found)};
}

// What stands in the place of a cell, if it is not the expected text.
inline std::optional<std::string> wrong_text(const PrintedCell& printed,
                                             const std::string& expected, bool starts_row) {
  if (printed.line_ends > 0 && !starts_row) return "the end of the row";
  if (printed.text.empty()) return "the end of the output";
  if (printed.text != expected) return quote(printed.text);
  return std::nullopt;
}

inline Judgement judge_gap(Cell cell, const PrintedCell& printed, bool after_line_end,
                           std::size_t spaces) {
  const std::string blanks(spaces, ' ');
  const bool empty_line = printed.line_ends > (after_line_end ? 1U : 0U);
  if (!empty_line && printed.blanks == blanks) return {};
  return {Verdict::presentation_error,
          "presentation error: " + complaint("before " + cell_name(cell), quote(blanks),
                                             empty_line ? "an empty line" : quote(printed.blanks))};
}

// The first bad gap is kept to the end, because a wrong cell anywhere outranks it.
inline Judgement check(const Problem& problem, const Query& query, std::FILE* output) {
  const Window& window = query.window;
  const std::size_t width = problem.cell_width(window);
  const std::size_t pitch = width + (problem.spaced ? 1 : 0);
  CellReader reader(output, problem.spaced);
  Judgement gaps;
  PrintedCell printed = reader.next();
  for (std::int64_t down = 0; down < window.rows(); ++down) {
    for (std::int64_t across = 0; across < window.cols(); ++across, printed = reader.next()) {
      const Cell cell{window.top + down, window.left + across};
      const std::string expected = problem.cell_text(query.n, cell);
      if (const auto found = wrong_text(printed, expected, across == 0)) {
        return wrong_answer(cell_name(cell), quote(expected), *found);
      }
      if (gaps.verdict != Verdict::accepted) continue;
      const std::size_t spaces = (across == 0 ? width : pitch) - expected.size();
      gaps = judge_gap(cell, printed, down > 0 && across == 0, spaces);
    }
    if (printed.line_ends == 0 && !printed.text.empty()) {
      return wrong_answer("after " + cell_name({window.top + down, window.right}),
                          "the end of the row", quote(printed.text));
    }
  }
  if (printed.text.empty()) return gaps;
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

inline Judgement check_files(const Problem& problem, const Arguments& paths) try {
  if (paths.size() != 2 && paths.size() != 3) {
    refuse("--check", "2 or 3 files (INPUT OUTPUT [ANSWER])", std::to_string(paths.size()));
  }
  const Form& form = problem.solver.form;
  const Query query = to_query(form, read_numbers(form, Input(open_file(paths[0]).get())));
  return check(problem, query, open_file(paths[1]).get());
} catch (const Failure& failure) {
  return {Verdict::cannot_judge, "cannot judge: " + failure.message};
}

}  // namespace gridcell::cli
