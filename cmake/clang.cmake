# The compiler, linker and runtime of arm64.cmake, for a processor that Wine can run.
set(processor x86_64)
include(${CMAKE_CURRENT_LIST_DIR}/zig.cmake)
