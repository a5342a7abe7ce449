// Baekjoon 1022: what it reads and how it prints.
#pragma once

#include "cli/solver.hpp"
#include "cli/spiral/renderer.hpp"

namespace gridcell::cli {

inline constexpr Solver spiral_solver{
    "spiral-print",
    {4, {"r1", "c1", "r2", "c2"}, 5, "alphabet-diamond"},
    [](const Query& query, Output& output) { render_spiral(query.window, output); },
};

}  // namespace gridcell::cli
