cmake_minimum_required(VERSION 3.21...3.25)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/cli/version.hpp)
file(STRINGS src/cli/version.hpp version_line REGEX " version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(gridcell VERSION ${version} LANGUAGES CXX)

add_library(gridcell INTERFACE)
add_library(gridcell::gridcell ALIAS gridcell)
target_include_directories(gridcell INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
target_compile_features(gridcell INTERFACE cxx_std_17)

# A parent project gets the library and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)

set(warnings "")
if(MSVC)
  add_compile_options(/utf-8)  # string literals must be UTF-8
else()
  set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast)
endif()

# At Baekjoon's sizes, loading shared libraries would take longer than solving.
set(static_link "")
if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  # An empty main would link even where the C++ library cannot.
  check_cxx_source_compiles([[
    #include <random>
    #include <stdexcept>
    #include <string>
    int main() { throw std::out_of_range(std::to_string(std::random_device{}())); }]]
    GRIDCELL_LIBRARY_LINKS_STATICALLY)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  if(GRIDCELL_LIBRARY_LINKS_STATICALLY)
    set(static_link -static)
  endif()
endif()

function(add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE gridcell)
  target_compile_options(${name} PRIVATE ${warnings})
endfunction()

set(solvers alphabet-diamond spiral-print)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS src/*.hpp)
foreach(solver IN LISTS solvers)
  string(REPLACE - _ main ${solver}.cpp)
  add_program(${solver} src/${main})
  target_link_options(${solver} PRIVATE ${static_link})

  # The same program as one file to submit.
  set(file "${PROJECT_BINARY_DIR}/submit/${solver}.cpp")
  add_custom_command(
    OUTPUT "${file}"
    COMMAND "${CMAKE_COMMAND}" -DMAIN=${main} "-DOUTPUT=${file}"
            -P "${PROJECT_SOURCE_DIR}/src/single_file.cmake"
    DEPENDS src/single_file.cmake src/${main} ${headers}
    VERBATIM)
  add_custom_target(${solver}-submit ALL DEPENDS "${file}")
endforeach()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/gridcell")
install(TARGETS ${solvers})
install(DIRECTORY src/gridcell TYPE INCLUDE)
install(TARGETS gridcell EXPORT gridcell INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT gridcell NAMESPACE gridcell:: FILE gridcellConfig.cmake DESTINATION "${package_dir}")
# A newer release serves a request for an older one, given the README's upgrade steps.
write_basic_package_version_file(gridcellConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/gridcellConfigVersion.cmake" DESTINATION "${package_dir}")
set(CPACK_GENERATOR TGZ)
include(CPack)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
