# cmake -DGRID=diamond|spiral -DOUTPUT=file -P single_file.cmake
# Writes one solver as a single source file: the standard headers, then ours, each after those that
# it needs, then a main function that only solves.
cmake_minimum_required(VERSION 3.21)

# Source text stays inside quotes throughout, because CMake would split it at every semicolon.
function(append_header header)
  if(header IN_LIST seen)
    return()
  endif()
  list(APPEND seen "${header}")
  file(READ "${CMAKE_CURRENT_LIST_DIR}/${header}" text)
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" needed "${include}")
    append_header("${needed}")
  endforeach()
  # A standard header has no dot in its name. The others are conditional, and stay where they are.
  string(REGEX MATCHALL "#include <[a-z_]+>" includes "${text}")
  list(APPEND standard ${includes})
  string(REGEX REPLACE "(#pragma once|#include \"[^\"]+\"|#include <[a-z_]+>)\n" "" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n\n" text "${text}")
  set(body "${body}// ===== ${header} =====\n${text}\n" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
  set(standard "${standard}" PARENT_SCOPE)
endfunction()

append_header("gridcell/${GRID}.hpp")
append_header("cli/${GRID}/solver.hpp")
list(REMOVE_DUPLICATES standard)
list(SORT standard)
list(JOIN standard "\n" standard)

file(WRITE "${OUTPUT}" "\
// Generated from gridcell's headers. The formula is under \"gridcell/${GRID}.hpp\".
${standard}

${body}int main() {
  using namespace gridcell::cli;
  return exit_code_of(${GRID}_solver, [] { return solve(${GRID}_solver); });
}
")
