# cmake --build build --target bench
foreach(program bench empty per_cell floor)
  add_program(bench_${program} EXCLUDE_FROM_ALL ${program}.cpp)
  target_link_options(bench_${program} PRIVATE ${static_link})
endforeach()

add_custom_target(bench
  COMMAND bench_bench $<TARGET_FILE:alphabet-diamond> $<TARGET_FILE:spiral-print>
          $<TARGET_FILE:bench_empty> $<TARGET_FILE:bench_per_cell> $<TARGET_FILE:bench_floor>
  USES_TERMINAL VERBATIM)
