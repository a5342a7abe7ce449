if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_subdirectory(bench)
endif()

# The judge is as fast at -O1 as at -O3. GoogleTest's programs take longer to compile than to run.
set(unoptimised "")
if(NOT MSVC)
  add_compile_options($<$<NOT:$<CONFIG:Debug>>:-O1>)
  set(unoptimised $<$<NOT:$<CONFIG:Debug>>:-O0>)
endif()

option(GRIDCELL_FETCH_GTEST "Download GoogleTest if none is installed" OFF)
set(from_source ${GRIDCELL_FETCH_GTEST})
add_subdirectory(gtest_probe)
if(NOT gtest_is_foreign)
  find_package(GTest QUIET)
elseif(EXISTS /usr/src/googletest/CMakeLists.txt)
  set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST /usr/src/googletest)  # Debian ships it for this case
  set(from_source ON)
endif()
if(NOT GTest_FOUND AND from_source)
  include(FetchContent)
  set(commit f8d7d77c06936315286eb55f8de22cd23c188571)  # v1.14.0, as an archive so as not to need git
  FetchContent_Declare(googletest
    URL https://github.com/google/googletest/archive/${commit}.tar.gz TLS_VERIFY ON)
  set(BUILD_GMOCK OFF CACHE BOOL "")
  set(INSTALL_GTEST OFF CACHE BOOL "")
  set(gtest_force_shared_crt ON CACHE BOOL "")
  FetchContent_MakeAvailable(googletest)
  # Its headers are not held to our warnings.
  get_target_property(includes gtest INTERFACE_INCLUDE_DIRECTORIES)
  target_include_directories(gtest SYSTEM INTERFACE ${includes})
  target_compile_options(gtest PRIVATE ${unoptimised})
endif()

if(MINGW)
  add_link_options(${static_link})  # its runtime DLLs are seldom on the PATH
endif()

if(TARGET GTest::gtest_main)
  set(pair_test_file $<TARGET_FILE:pair_test>)
  if(WIN32)
    set(stand_in_compiler_file $<TARGET_FILE:stand_in_compiler>)
    set(stand_in_runtime_file $<TARGET_FILE:stand_in_runtime>)
  endif()
endif()
file(READ support/paths.hpp.in paths)
string(CONFIGURE "${paths}" paths @ONLY)
file(GENERATE OUTPUT generated/$<CONFIG>/paths.hpp CONTENT "${paths}")

add_library(judging STATIC
  judge/evidence/diamond_mistakes.cpp judge/evidence/spiral_mistakes.cpp
  judge/process/environment.cpp judge/process/process.cpp)
target_link_libraries(judging PUBLIC gridcell)
target_include_directories(judging PUBLIC . "${CMAKE_CURRENT_BINARY_DIR}/generated/$<CONFIG>")
target_compile_options(judging PRIVATE ${warnings})

add_program(judge judge/judge.cpp)
target_link_libraries(judge PRIVATE judging)
add_program(misbehave EXCLUDE_FROM_ALL programs/misbehave.cpp)
target_link_libraries(misbehave PRIVATE judging)

if(NOT TARGET GTest::gtest_main)
  # Printed by ctest itself, so that it shows without --output-on-failure.
  set(advice "No usable GoogleTest was found, so no test was built. Install it (Debian: libgtest-dev), \
or let CMake download it: cmake -B build -DGRIDCELL_FETCH_GTEST=ON && cmake --build build")
  message(STATUS "${advice}")
  set(script "${CMAKE_CURRENT_BINARY_DIR}/no_googletest.cmake")
  file(WRITE "${script}" "message([[${advice}]])\n")
  set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${script}")
  add_test(NAME googletest_is_missing COMMAND "${CMAKE_COMMAND}" -E false)
  set_tests_properties(googletest_is_missing PROPERTIES LABELS "sample;solution")
  return()
endif()

add_subdirectory(pairs)

add_program(unit_tests
  fuzz/reader_property_test.cpp
  pairs/cases_test.cpp pairs/runner_test.cpp
  programs/input_test.cpp programs/judge_hints_test.cpp programs/judge_source_test.cpp
  programs/judge_test.cpp programs/modes_test.cpp programs/options_test.cpp programs/single_file_test.cpp
  unit/compile_error_test.cpp unit/core_test.cpp unit/diagnosis_test.cpp
  unit/diamond_text_test.cpp unit/finding_test.cpp unit/follow_up_test.cpp
  unit/heaps_test.cpp unit/hint_test.cpp unit/languages_test.cpp unit/number_test.cpp
  unit/output_test.cpp unit/process_test.cpp unit/report_test.cpp unit/samples_test.cpp
  unit/spiral_text_test.cpp)
if(UNIX)
  target_sources(unit_tests PRIVATE
    programs/judge_findings_test.cpp programs/judge_mac_test.cpp programs/judge_shims_test.cpp
    programs/judge_signals_test.cpp programs/judge_tools_test.cpp programs/streams_test.cpp)
elseif(WIN32)
  target_sources(unit_tests PRIVATE programs/judge_windows_test.cpp)
  add_library(stand_in_runtime SHARED programs/toolchain/runtime.cpp)
  set_target_properties(stand_in_runtime PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
  add_program(stand_in_compiler programs/toolchain/compiler.cpp)
  target_link_libraries(stand_in_compiler PRIVATE judging stand_in_runtime)
  add_dependencies(unit_tests stand_in_compiler)
endif()
target_link_libraries(unit_tests PRIVATE judging GTest::gtest_main)
add_dependencies(unit_tests ${solvers} judge misbehave pair_test)
option(GRIDCELL_SEPARATE_TESTS "Compile each test file alone, optimised as the solvers are" OFF)
if(GRIDCELL_SEPARATE_TESTS)
  set_target_properties(unit_tests PROPERTIES COMPILE_OPTIONS "${warnings}")  # without the -O1
else()
  # As one unit, GoogleTest and our headers are parsed once. So no two files may define one name.
  set_target_properties(unit_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(unit_tests PRIVATE ${unoptimised})
  if(MSVC)
    target_compile_options(unit_tests PRIVATE /bigobj)
  elseif(MINGW)
    target_compile_options(unit_tests PRIVATE -Wa,-mbig-obj)
  endif()
endif()
include(GoogleTest)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# Each public header must compile alone. The other files are here for our warnings and clang-tidy.
file(GLOB public_headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src"
  "${PROJECT_SOURCE_DIR}/src/gridcell/*.hpp")
add_library(compile_only OBJECT
  unit/header_test.cpp fuzz/reader_fuzzer.cpp consumer/main.cpp consumer/other.cpp
  ../samples/solutions/alphabet-diamond.cpp ../samples/solutions/spiral-print.cpp)
foreach(header IN LISTS public_headers)
  file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(compile_only PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp")
endforeach()
if(NOT MSVC)
  set_source_files_properties(unit/header_test.cpp PROPERTIES COMPILE_OPTIONS -fno-exceptions)
endif()
target_link_libraries(compile_only PRIVATE judging)
target_compile_options(compile_only PRIVATE ${warnings})

if(NOT CMAKE_CROSSCOMPILING)
  set(routes install archive add_subdirectory)
  find_package(Git QUIET)
  if(GIT_FOUND)
    list(APPEND routes FetchContent)
  endif()
  foreach(route IN LISTS routes)
    add_test(NAME consumer.${route}
      COMMAND "${CMAKE_COMMAND}" -DROUTE=${route} "-DSOURCE=${PROJECT_SOURCE_DIR}"
              "-DBUILD=${PROJECT_BINARY_DIR}" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/consumer/${route}"
              -DCONFIG=$<CONFIG> "-DCOMPILER=${CMAKE_CXX_COMPILER}"
              -P "${CMAKE_CURRENT_SOURCE_DIR}/consumer/try_route.cmake")
  endforeach()
endif()
