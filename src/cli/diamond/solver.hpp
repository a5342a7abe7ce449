// Baekjoon 1262: what it reads and how it prints.
#pragma once

#include "cli/diamond/renderer.hpp"
#include "cli/solver.hpp"

namespace gridcell::cli {

inline constexpr Solver diamond_solver{
    "alphabet-diamond",
    {5, {"N", "R1", "C1", "R2", "C2"}, 4, "spiral-print"},
    [](const Query& query, Output& output) { render_diamond(query.n, query.window, output); },
};

}  // namespace gridcell::cli
