# A stranger's project. ROUTE picks how it gets gridcell, and FROM says where.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)
enable_testing()
set(CMAKE_CXX_STANDARD 11)  # the target must raise it

if(ROUTE STREQUAL "find_package")
  find_package(gridcell 1.0 REQUIRED PATHS "${FROM}" NO_DEFAULT_PATH)
elseif(ROUTE STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(gridcell GIT_REPOSITORY "${FROM}" GIT_TAG main)
  FetchContent_MakeAvailable(gridcell)
  get_property(their_targets DIRECTORY "${gridcell_SOURCE_DIR}" PROPERTY BUILDSYSTEM_TARGETS)
else()
  add_subdirectory("${FROM}" gridcell)
  get_property(their_targets DIRECTORY "${FROM}" PROPERTY BUILDSYSTEM_TARGETS)
endif()

list(REMOVE_ITEM their_targets gridcell)
get_target_property(their_options gridcell::gridcell INTERFACE_COMPILE_OPTIONS)
if(their_targets OR their_options OR TARGET pair_test OR CMAKE_BUILD_TYPE OR DEFINED BUILD_TESTING)
  message(FATAL_ERROR "gridcell leaked targets, options, tests or a build type")
endif()

add_executable(consumer main.cpp other.cpp)
target_link_libraries(consumer PRIVATE gridcell::gridcell)
add_test(NAME consumer COMMAND consumer)
