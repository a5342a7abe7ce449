# cmake -DROUTE=... -DSOURCE=... -DBUILD=... -DWORK=... -DCONFIG=... -DCOMPILER=... -P try_route.cmake
# Gets gridcell by one route, then builds and runs the consumer.
cmake_minimum_required(VERSION 3.21)

function(must)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${WORK}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(must_solve prefix solver)
  set(sample "${SOURCE}/samples/${solver}/official-1")
  execute_process(COMMAND "${prefix}/bin/${solver}" INPUT_FILE "${sample}.in"
    OUTPUT_FILE "${WORK}/output" COMMAND_ERROR_IS_FATAL ANY)
  must("${CMAKE_COMMAND}" -E compare_files output "${sample}.out")
endfunction()

file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")

set(from "${SOURCE}")
if(ROUTE STREQUAL "install")
  set(from "${WORK}/prefix")
  must("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${from}")
elseif(ROUTE STREQUAL "archive")
  must("${CMAKE_CPACK_COMMAND}" -G TGZ -C "${CONFIG}" --config "${BUILD}/CPackConfig.cmake" -B .
       -D CPACK_PACKAGE_FILE_NAME=archive)
  must("${CMAKE_COMMAND}" -E tar xf archive.tar.gz)
  set(from "${WORK}/archive")
elseif(ROUTE STREQUAL "FetchContent")
  # A repository of the files as they are now, committed or not.
  file(COPY "${SOURCE}/CMakeLists.txt" "${SOURCE}/src" DESTINATION "${WORK}/repository")
  set(git git -C repository -c user.name=test -c user.email=test@invalid -c commit.gpgsign=false)
  must(${git} init --quiet)
  must(${git} checkout --quiet -B main)
  must(${git} add .)
  must(${git} commit --quiet --message snapshot)
  set(from "file://${WORK}/repository")
endif()

if(ROUTE MATCHES "install|archive")
  must_solve("${from}" alphabet-diamond)
  must_solve("${from}" spiral-print)
  set(ROUTE find_package)
endif()

unset(ENV{CMAKE_BUILD_TYPE})
must("${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}" -B build "-DROUTE=${ROUTE}" "-DFROM=${from}"
     "-DCMAKE_CXX_COMPILER=${COMPILER}" -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON --no-warn-unused-cli)
must("${CMAKE_COMMAND}" --build build --config Debug)
must("${CMAKE_CTEST_COMMAND}" --test-dir build -C Debug --no-tests=error --output-on-failure)
