cmake_minimum_required(VERSION 3.21)
project(tobi VERSION 0.1.0 LANGUAGES C)

option(TOBI_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TOBI_FUZZ "Build the fuzz targets with libFuzzer, which takes clang" OFF)
option(TOBI_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1")

# Without fused multiply-adds, every compiler rounds alike and a run repeats on any build.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-plt -Wall -Wextra -Wshadow -Wstrict-prototypes
                    -Wno-missing-field-initializers)
add_compile_definitions(_XOPEN_SOURCE=700)
if(TOBI_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined,float-cast-overflow)
endif()
if(TOBI_FUZZ)
  string(APPEND CMAKE_C_FLAGS " -fsanitize=fuzzer-no-link")
endif()

add_subdirectory(engine)
include(tools/package/package.cmake)
if(TOBI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
