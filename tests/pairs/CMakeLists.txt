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

set(solution_variables ALPHABET_DIAMOND_SOLUTION SPIRAL_PRINT_SOLUTION)
foreach(solver variable IN ZIP_LISTS solvers solution_variables)
  script_pairs(sample samples/${solver} $<TARGET_FILE:${solver}>)
  script_pairs(far tests/far/${solver} $<TARGET_FILE:${solver}>)

  if(NOT "${${variable}}" STREQUAL "")
    script_pairs(solution samples/${solver} $<TARGET_FILE:${solver}>
                 SECONDS ${SOLUTION_TIME_LIMIT} SOLUTION "${${variable}}")
  endif()

  # The judge's own line, with warnings as errors.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND static_link)
    set(submitted "${CMAKE_CURRENT_BINARY_DIR}/submitted-${solver}${CMAKE_EXECUTABLE_SUFFIX}")
    add_test(NAME submit.${solver}.compiles
      COMMAND "${CMAKE_CXX_COMPILER}" "${PROJECT_BINARY_DIR}/submit/${solver}.cpp" -o "${submitted}"
              -O2 -Wall -lm -static -std=gnu++17 -Werror)
    set_tests_properties(submit.${solver}.compiles PROPERTIES
      LABELS submit FIXTURES_SETUP submit.${solver})
    script_pairs(submit samples/${solver} "${submitted}")
  endif()
endforeach()

file(GENERATE OUTPUT pairs-$<CONFIG>.cmake CONTENT "${script}")
if(CMAKE_CONFIGURATION_TYPES)
  set(config "\${CTEST_CONFIGURATION_TYPE}")
else()
  set(config "${CMAKE_BUILD_TYPE}")
endif()
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/pairs-${config}.cmake")
