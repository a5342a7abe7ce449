# Every .in/.out pair becomes a ctest case, for our solvers, their single files and your solution.
set(ALPHABET_DIAMOND_SOLUTION "" CACHE STRING "Your program or command for Baekjoon 1262")
set(SPIRAL_PRINT_SOLUTION "" CACHE STRING "Your program or command for Baekjoon 1022")
set(SOLUTION_TIME_LIMIT 2 CACHE STRING "Seconds that your solution gets for each sample")
if(NOT SOLUTION_TIME_LIMIT MATCHES "^[0-9]*\\.?[0-9]+$")
  message(FATAL_ERROR "SOLUTION_TIME_LIMIT: expected seconds, found \"${SOLUTION_TIME_LIMIT}\"")
endif()

add_program(pair_test pair_test.cpp)
target_link_libraries(pair_test PRIVATE support GTest::gtest)
add_program(misbehave misbehave.cpp)

# Appends a call of add_pairs to the script that ctest will read.
set(script "include([==[${CMAKE_CURRENT_SOURCE_DIR}/add_pairs.cmake]==])\n")
function(script_pairs label folder)
  set(runner ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:pair_test>)
  string(APPEND script "add_pairs(${label}")
  foreach(word "${PROJECT_SOURCE_DIR}/${folder}" "${runner}" "${PROJECT_SOURCE_DIR}" ${ARGN})
    string(APPEND script " [==[${word}]==]")
  endforeach()
  set(script "${script})\n" PARENT_SCOPE)
endfunction()

# Compiles a source for `solver` by the judge's own line, with warnings as errors, and runs the samples.
function(submit label source)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND static_link)
    set(program "${CMAKE_CURRENT_BINARY_DIR}/${label}-${solver}${CMAKE_EXECUTABLE_SUFFIX}")
    add_test(NAME ${label}.${solver}.compiles
      COMMAND "${CMAKE_CXX_COMPILER}" "${source}" -o "${program}"
              -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ -Werror)
    set_tests_properties(${label}.${solver}.compiles PROPERTIES
      LABELS ${label} FIXTURES_SETUP ${label}.${solver})
    script_pairs(${label} samples/${solver} "${program}")
    set(script "${script}" PARENT_SCOPE)
  endif()
endfunction()

set(solution_variables ALPHABET_DIAMOND_SOLUTION SPIRAL_PRINT_SOLUTION)
foreach(solver variable IN ZIP_LISTS solvers solution_variables)
  script_pairs(sample samples/${solver} $<TARGET_FILE:${solver}>)
  script_pairs(far tests/far/${solver} $<TARGET_FILE:${solver}>)

  if(NOT "${${variable}}" STREQUAL "")
    script_pairs(solution samples/${solver} $<TARGET_FILE:${solver}>
                 SECONDS ${SOLUTION_TIME_LIMIT} SOLUTION "${${variable}}")
  endif()

  submit(submit "${PROJECT_BINARY_DIR}/submit/${solver}.cpp")
  submit(short "${PROJECT_SOURCE_DIR}/samples/solutions/${solver}.cpp")
endforeach()

file(GENERATE OUTPUT pairs-$<CONFIG>.cmake CONTENT "${script}")
if(CMAKE_CONFIGURATION_TYPES)
  set(config "\${CTEST_CONFIGURATION_TYPE}")
else()
  set(config "${CMAKE_BUILD_TYPE}")
endif()
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/pairs-${config}.cmake")
