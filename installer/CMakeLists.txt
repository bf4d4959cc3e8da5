# The portable zip and the installer, both made from copies of the programs in `package`.
set(package ${CMAKE_CURRENT_BINARY_DIR}/package)
set(programs ${package}/minesweeper.exe ${package}/minesweeper-cli.exe)
if(NOT "$ENV{MINESWEEPER_CERTIFICATE}" STREQUAL "")
    set(sign_programs COMMAND ${PROJECT_SOURCE_DIR}/scripts/sign ${programs})
    set(sign_setup -DSIGN=${PROJECT_SOURCE_DIR}/scripts/sign)
endif()
add_custom_command(
    OUTPUT ${programs}
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:minesweeper> $<TARGET_FILE:minesweeper-cli>
            ${package}
    ${sign_programs}
    DEPENDS minesweeper minesweeper-cli
    VERBATIM)

# The note also keeps the folder from being empty, which some unzippers would drop.
set(zip ${PROJECT_BINARY_DIR}/minesweeper-portable.zip)
add_custom_command(
    OUTPUT ${zip}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/data ${package}/data
    COMMAND ${CMAKE_COMMAND} -E chdir ${package} ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip
            minesweeper.exe minesweeper-cli.exe data
    DEPENDS ${programs} data/README.txt
    VERBATIM)
add_custom_target(portable ALL DEPENDS ${zip})

# MSYS2 has no NSIS for CLANGARM64, but that of UCRT64 runs there too.
cmake_path(GET CMAKE_C_COMPILER PARENT_PATH compiler_folder)
find_program(MAKENSIS makensis HINTS ${compiler_folder} ${compiler_folder}/../../ucrt64/bin)
if(NOT MAKENSIS)
    message(WARNING "NSIS was not found, so the installer will not be built.")
    return()
endif()

include(CheckSymbolExists)
check_symbol_exists(__aarch64__ stddef.h MINESWEEPER_FOR_ARM64)
if(MINESWEEPER_FOR_ARM64)
    set(for_arm64 -DFOR_ARM64)
endif()

set(setup ${PROJECT_BINARY_DIR}/minesweeper-setup.exe)
if(CMAKE_HOST_WIN32)
    cmake_path(NATIVE_PATH package package)
endif()
file(GLOB inputs CONFIGURE_DEPENDS *.nsi *.bmp languages/*.nsh)
add_custom_command(
    OUTPUT ${setup}
    COMMAND ${MAKENSIS} -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} ${sign_setup}
            ${for_arm64} -DPROGRAMS=${package} -DOUTPUT=${setup}
            ${CMAKE_CURRENT_SOURCE_DIR}/minesweeper.nsi
    DEPENDS ${programs} ${inputs}
    VERBATIM)
add_custom_target(installer ALL DEPENDS ${setup})
