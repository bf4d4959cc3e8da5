# conda-forge's GCC, which stands in for that of MSYS2's UCRT64.
cmake_path(SET tools NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/toolchains/gcc/bin)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER ${tools}/x86_64-w64-mingw32-gcc)
set(CMAKE_RC_COMPILER ${tools}/x86_64-w64-mingw32-windres)
