# Read by ctest on every run, so a pair that was just dropped into a folder needs no rebuild.

# Adds the test LABEL.SOLVER.NAME for every NAME.in or NAME.out in FOLDER, whose own name is SOLVER.
# It runs the list `runner`, then the input's path, then the remaining arguments, in `workdir`.
function(add_pairs label folder runner workdir)
  get_filename_component(solver "${folder}" NAME)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal_folder "${folder}")
  file(GLOB names RELATIVE "${folder}" "${literal_folder}/*.in" "${literal_folder}/*.out")
  if(names STREQUAL "")
    message(FATAL_ERROR "${folder} holds no pairs")
  endif()
  list(TRANSFORM names REPLACE "\\.(in|out)$" "")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    set(test "${label}.${solver}.${name}")
    add_test("${test}" ${runner} "${folder}/${name}.in" ${ARGN})
    # The fixture counts only where a test sets it up, as compiling a single file does.
    set_tests_properties("${test}" PROPERTIES
      LABELS "${label}" WORKING_DIRECTORY "${workdir}" FIXTURES_REQUIRED "${label}.${solver}")
  endforeach()
endfunction()
