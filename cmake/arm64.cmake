# Stands in for MSYS2's CLANGARM64.
set(processor aarch64)
include(${CMAKE_CURRENT_LIST_DIR}/zig.cmake)
