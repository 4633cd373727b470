add_executable(soak soak.c hands.c inspector.c heap.c sitting.c)
target_link_libraries(soak PRIVATE tobi_app test_support)
target_compile_definitions(soak PRIVATE $<$<BOOL:${TOBI_SANITIZE}>:TOBI_SANITIZE>)
add_test(NAME soak COMMAND soak)
