# Each LL.po here is a language. msgfmt checks it, and compile.py turns them all into C tables.
find_program(MSGFMT msgfmt REQUIRED)

file(GLOB translations CONFIGURE_DEPENDS *.po)
foreach(source IN LISTS translations)
    get_filename_component(language ${source} NAME_WE)
    add_custom_command(OUTPUT ${language}.mo DEPENDS ${source}
                       COMMAND ${MSGFMT} --check --endianness=little -o ${language}.mo ${source})
    list(APPEND checked ${language}.mo)
endforeach()
add_custom_command(
    OUTPUT catalogs.c DEPENDS compile.py ${checked}
    COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/compile.py catalogs.c ${checked})

add_library(minesweeper_catalogs STATIC ${CMAKE_CURRENT_BINARY_DIR}/catalogs.c)
target_include_directories(minesweeper_catalogs PRIVATE ${PROJECT_SOURCE_DIR}/src)
# Plural rules are written as gettext's manual has them.
target_compile_options(minesweeper_catalogs PRIVATE -Wno-parentheses)
