# Every .in/.out pair becomes a ctest case, for our solvers, their single files and your solution.
set(ALPHABET_DIAMOND_SOLUTION "" CACHE STRING "Your source file, program or command for Baekjoon 1262")
set(SPIRAL_PRINT_SOLUTION "" CACHE STRING "Your source file, program or command for Baekjoon 1022")
set(SOLUTION_TIME_LIMIT default CACHE STRING "Seconds that your solution gets for each sample")
set(SOLUTION_MEMORY_LIMIT default CACHE STRING "MB of resident memory that your solution gets")
foreach(limit SOLUTION_TIME_LIMIT SOLUTION_MEMORY_LIMIT)
  if(NOT ${limit} MATCHES "^([0-9]*\\.?[0-9]+|default)$")
    message(FATAL_ERROR "${limit}: expected a number or default, found \"${${limit}}\"")
  endif()
endforeach()

add_program(pair_test pair_test.cpp)
target_link_libraries(pair_test PRIVATE judging GTest::gtest)
target_compile_options(pair_test PRIVATE ${unoptimised})

# Appends a call of add_pairs to the script that ctest will read.
set(script "include([==[${CMAKE_CURRENT_SOURCE_DIR}/add_pairs.cmake]==])\n")
function(script_pairs label mode folder program)
  set(runner ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:pair_test>)
  string(APPEND script "add_pairs(${label} ${mode}")
  foreach(word "${PROJECT_SOURCE_DIR}/${folder}" "${runner}" "${PROJECT_SOURCE_DIR}" "${program}" ${ARGN})
    string(APPEND script " [==[${word}]==]")
  endforeach()
  set(script "${script})\n" PARENT_SCOPE)
endfunction()

# Compiles a source for `solver` by Baekjoon's own line, with warnings as errors, and runs the samples.
function(submit label mode source)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND static_link)
    set(program "${CMAKE_CURRENT_BINARY_DIR}/${label}-${solver}${CMAKE_EXECUTABLE_SUFFIX}")
    add_test(NAME ${label}.${solver}.compiles
      COMMAND "${CMAKE_CXX_COMPILER}" "${source}" -o "${program}"
              -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ -Werror)
    set_tests_properties(${label}.${solver}.compiles PROPERTIES
      LABELS ${label} FIXTURES_SETUP ${label}.${solver})
    script_pairs(${label} ${mode} samples/${solver} "${program}")
    set(script "${script}" PARENT_SCOPE)
  endif()
endfunction()

set(solution_variables ALPHABET_DIAMOND_SOLUTION SPIRAL_PRINT_SOLUTION)
foreach(solver variable IN ZIP_LISTS solvers solution_variables)
  script_pairs(sample exact samples/${solver} $<TARGET_FILE:${solver}>)
  script_pairs(far exact tests/far/${solver} $<TARGET_FILE:${solver}>)

  if(NOT "${${variable}}" STREQUAL "")
    message(STATUS "${variable} is \"${${variable}}\". It stays set, so every ctest run judges it. "
                   "To clear it: cmake -B \"${PROJECT_BINARY_DIR}\" -U ${variable}")
    script_pairs(solution solution samples/${solver} "${${variable}}"
                 ${SOLUTION_TIME_LIMIT} ${SOLUTION_MEMORY_LIMIT})
  endif()

  submit(submit exact "${PROJECT_BINARY_DIR}/submit/${solver}.cpp")
  submit(short contest "${PROJECT_SOURCE_DIR}/samples/solutions/${solver}.cpp")
endforeach()

file(GENERATE OUTPUT pairs-$<CONFIG>.cmake CONTENT "${script}")
if(CMAKE_CONFIGURATION_TYPES)
  set(config "\${CTEST_CONFIGURATION_TYPE}")
else()
  set(config "${CMAKE_BUILD_TYPE}")
endif()
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/pairs-${config}.cmake")
