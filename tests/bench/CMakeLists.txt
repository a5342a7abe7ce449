# cmake --build build --target bench, or sweep
foreach(program bench empty per_cell floor)
  add_program(bench_${program} EXCLUDE_FROM_ALL ${program}.cpp)
  target_link_options(bench_${program} PRIVATE ${static_link})
endforeach()
target_include_directories(bench_bench PRIVATE ..)

set(programs $<TARGET_FILE:alphabet-diamond> $<TARGET_FILE:spiral-print>
             $<TARGET_FILE:bench_empty> $<TARGET_FILE:bench_per_cell> $<TARGET_FILE:bench_floor>)
add_custom_target(bench COMMAND bench_bench table ${programs} USES_TERMINAL VERBATIM)
add_custom_target(sweep COMMAND bench_bench sweep ${programs} USES_TERMINAL VERBATIM)
