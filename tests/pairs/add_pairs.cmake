# Read by ctest on every run, so a pair that was just dropped into a folder needs no rebuild.

# A solution is a program's path, which may hold spaces, or else a command line. Deciding here lets
# the program be compiled after CMake has run.
function(split_solution solution workdir words_variable)
  file(REAL_PATH "${solution}" program BASE_DIRECTORY "${workdir}" EXPAND_TILDE)
  if(EXISTS "${program}" AND NOT IS_DIRECTORY "${program}")
    set(words "${program}")
  else()
    separate_arguments(words NATIVE_COMMAND "${solution}")
  endif()
  set(${words_variable} "${words}" PARENT_SCOPE)
endfunction()

# Adds the test LABEL.GRID.NAME for every NAME.in or NAME.out in `folder`, whose own name is GRID.
# `runner` is the command of pair_test. SECONDS and SOLUTION may follow, to judge a solution.
function(add_pairs label folder runner workdir solver)
  cmake_parse_arguments(PARSE_ARGV 5 given "" "SECONDS;SOLUTION" "")
  if(DEFINED given_SOLUTION)
    split_solution("${given_SOLUTION}" "${workdir}" solution)
  endif()
  get_filename_component(grid "${folder}" NAME)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal_folder "${folder}")
  file(GLOB names RELATIVE "${folder}" "${literal_folder}/*.in" "${literal_folder}/*.out")
  if(names STREQUAL "")
    message(FATAL_ERROR "${folder} holds no pairs")
  endif()
  list(TRANSFORM names REPLACE "\\.(in|out)$" "")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    set(test "${label}.${grid}.${name}")
    add_test("${test}" ${runner} "${folder}/${name}.in" "${solver}" ${given_SECONDS} ${solution})
    # The fixture counts only where a test sets it up, as compiling a single file does.
    set_tests_properties("${test}" PROPERTIES
      LABELS "${label}" WORKING_DIRECTORY "${workdir}" FIXTURES_REQUIRED "${label}.${grid}")
  endforeach()
endfunction()
