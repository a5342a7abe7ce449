# Read by ctest on every run, so a pair that was just dropped into a folder needs no rebuild.

# A solution is a file's path, which may hold spaces, or else a command line. Deciding here lets
# a program be compiled after CMake has run.
function(split_solution solution workdir words_variable)
  get_filename_component(program "${solution}" ABSOLUTE BASE_DIR "${workdir}")
  if(EXISTS "${program}" AND NOT IS_DIRECTORY "${program}")
    string(REPLACE ";" "\\;" words "${program}")
  else()
    separate_arguments(words NATIVE_COMMAND "${solution}")
  endif()
  set(${words_variable} "${words}" PARENT_SCOPE)
endfunction()

# Adds the test LABEL.GRID.NAME for every NAME.in or NAME.out in `folder`, whose own name is GRID.
# `runner` is the command of pair_test, and `mode` one of its modes. A solution's SECONDS and MB follow.
function(add_pairs label mode folder runner workdir program)
  get_filename_component(grid "${folder}" NAME)
  # Expanded only once, in add_test, so that an escaped semicolon stays inside its word.
  if(mode STREQUAL "solution")
    split_solution("${program}" "${workdir}" command)
    set(arguments "${grid};${ARGN};${command}")
  elseif(mode STREQUAL "contest")
    set(arguments "${grid};${program}")
  else()
    set(arguments "${program}")
  endif()
  string(REGEX REPLACE "([][*?])" "[\\1]" literal_folder "${folder}")
  file(GLOB files RELATIVE "${folder}" "${literal_folder}/*")
  set(names "")
  foreach(file IN LISTS files)
    string(TOLOWER "${file}" lower_case)
    if(lower_case MATCHES "\\.(in|out)(\\.txt)?$")
      # A misnamed one, such as my.in.txt, keeps its whole name, and its test fails.
      string(REGEX REPLACE "\\.(in|out)$" "" name "${file}")
      list(APPEND names "${name}")
    elseif(NOT file MATCHES "^\\.")
      message("${folder}/${file} is not run: a case is NAME.in and NAME.out")
    endif()
  endforeach()
  if(names STREQUAL "")
    message(FATAL_ERROR "${folder} holds no pairs")
  endif()
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    set(test "${label}.${grid}.${name}")
    add_test("${test}" ${runner} ${mode} "${folder}/${name}.in" ${arguments})
    # The fixture counts only where a test sets it up, as compiling a single file does.
    set_tests_properties("${test}" PROPERTIES
      LABELS "${label}" WORKING_DIRECTORY "${workdir}" FIXTURES_REQUIRED "${label}.${grid}")
  endforeach()
endfunction()
