# cmake -DMAIN=spiral_print.cpp -DOUTPUT=file -P single_file.cmake
# Writes a main as one source file, with each of our headers in place of its first #include.
cmake_minimum_required(VERSION 3.21)

# Source text stays inside quotes throughout, because CMake would split it at every semicolon.
function(inline_headers file result)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/${file}" text)
  string(REPLACE "#pragma once\n" "" text "${text}")
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" header "${include}")
    set(body "")
    if(NOT header IN_LIST seen)
      list(APPEND seen "${header}")
      inline_headers("${header}" body)
      set(body "// ===== ${header} =====\n${body}")
    endif()
    string(REPLACE "${include}\n" "${body}" text "${text}")
  endforeach()
  set(seen "${seen}" PARENT_SCOPE)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

inline_headers("${MAIN}" text)
file(WRITE "${OUTPUT}" "${text}")
