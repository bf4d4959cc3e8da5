cmake_minimum_required(VERSION 3.21)
project(minesweeper VERSION 3.0.0 LANGUAGES C)

option(MINESWEEPER_TESTS "Build the tests and benchmarks; needs cmocka" OFF)
option(MINESWEEPER_FUZZERS "Build the fuzzers; needs clang" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla -Werror -fstack-protector-strong
                    -fno-math-errno)
add_compile_definitions($<$<COMPILE_LANGUAGE:C>:MINESWEEPER_VERSION="${PROJECT_VERSION}">)
if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
    # Enums are our integer constants, and Clang would object to each use of one as a number.
    add_compile_options(-Wno-sign-conversion -Wno-enum-float-conversion -Wno-enum-enum-conversion)
endif()
add_link_options(-Wl,--gc-sections)
if(WIN32)
    enable_language(RC)
    add_compile_definitions(UNICODE _UNICODE _WIN32_WINNT=0x0a00 WIN32_LEAN_AND_MEAN)
    # MinGW's printf has C99's formats, such as %zu, but takes 22 KB. The game's libraries make do
    # with Windows's, and the compiler checks each format against the one that it will get.
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=$<NOT:$<BOOL:$<TARGET_PROPERTY:OLD_PRINTF>>>)
    add_compile_options($<$<C_COMPILER_ID:GNU>:-Wno-pedantic-ms-format>)
    add_link_options(-static -fno-lto -Wl,--dynamicbase,--nxcompat,--high-entropy-va
                     $<$<CONFIG:Release>:-s>)
else()
    add_compile_definitions(_POSIX_C_SOURCE=200809L)
endif()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_subdirectory(src)
if(WIN32)
    add_subdirectory(installer)
endif()
if(MINESWEEPER_TESTS OR MINESWEEPER_FUZZERS)
    enable_testing()
    add_subdirectory(tests)
    # However ctest is started, no test may wait for ever.
    file(CONFIGURE OUTPUT DartConfiguration.tcl CONTENT "TimeOut: 300\n")
endif()
