# Zig's Clang, LLD and MinGW-w64, for the `processor` of the file that includes this one.
cmake_path(SET zig NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/toolchains/zig)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER ${zig}/bin/zig cc -target ${processor}-windows-gnu)
# Zig compiles its C library once for each level of optimisation, and CMake's checks need no other.
set(CMAKE_C_FLAGS_INIT -O2)
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
# Debian 12 has this one only under its version.
find_program(CMAKE_RC_COMPILER NAMES llvm-windres llvm-windres-14 REQUIRED)
set(CMAKE_RC_FLAGS_INIT
    "--target=${processor}-w64-mingw32 -I \"${zig}/lib/zig/libc/include/any-windows-any\"")
