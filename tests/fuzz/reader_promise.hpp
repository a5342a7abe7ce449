// What the reader promises for any bytes: a sound query, or one short, printable line.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "cli/diamond/solver.hpp"
#include "cli/spiral/solver.hpp"

inline bool keeps_promise(const gridcell::cli::Solver& solver, std::string_view bytes) {
  using namespace gridcell::cli;
  try {
    const auto [n, window] = to_query(solver.form, read_numbers(solver.form, Input(bytes)));
    return n >= 1 && window.rows() >= 1 && window.cols() >= 1 &&
           window.rows() <= Window::max_cells / window.cols();
  } catch (const Failure& failure) {
    const std::string line = std::string(solver.name) + ": " + failure.message;
    return failure.exit_code == 2 && line.size() + 1 < 300 &&
           std::all_of(line.begin(), line.end(), [](char c) { return c >= ' ' && c <= '~'; });
  }
}

inline bool reader_keeps_promise(std::string_view bytes) {
  return keeps_promise(gridcell::cli::diamond_solver, bytes) &&
         keeps_promise(gridcell::cli::spiral_solver, bytes);
}
