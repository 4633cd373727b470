find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(GAMEPAD REQUIRED IMPORTED_TARGET sdl2)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC tobi_engine PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# Each file of unit/ is a cmocka program that calls the engine's libraries.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source ${unit_tests})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_libraries(test_strides PRIVATE tobi_app)

add_subdirectory(fuzz)
add_subdirectory(soak)

add_library(gamepad MODULE cli/gamepad.c)
target_link_libraries(gamepad PRIVATE PkgConfig::GAMEPAD ${CMAKE_DL_LIBS})

# Each test_*.py of cli/ drives the built program as a user would.
# The system's own comes first, as it sees the packages that tools/test installs.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(source ${cli_tests})
  cmake_path(GET source STEM name)
  add_test(NAME cli_${name} COMMAND Python3::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT TOBI=$<TARGET_FILE:tobi>)
endforeach()
