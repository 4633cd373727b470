# One program holds every target. Without libFuzzer it only runs the inputs that it is given.
add_executable(fuzz fuzz.c levels.c mods.c records.c)
target_link_libraries(fuzz PRIVATE tobi_app test_support)
if(TOBI_FUZZ)
  target_sources(fuzz PRIVATE mutate.c)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  # These read no file, and tracing their comparisons would take most of the time.
  foreach(layer motion nav sense world render audio)
    target_compile_options(tobi_${layer} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
else()
  target_sources(fuzz PRIVATE replay_main.c)
endif()
