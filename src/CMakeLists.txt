set(res ${PROJECT_SOURCE_DIR}/res)
set(generated ${PROJECT_BINARY_DIR}/generated)

function(sources_in folder result)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.c)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# minesweeper.exe has a limit on its size, so its small code is optimised again as it is linked.
# That takes seconds, so the objects also hold ordinary code for all the other programs. Fast code
# stays out of it, since inlining that across files costs more bytes than the whole step saves.
if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    # Of the padding in fast code, only that before loops earns its bytes.
    add_compile_options(-mcmodel=small -falign-functions=1 -falign-jumps=1)
    # By default a function that holds a phrase is too large to be inlined into its only caller.
    set(smaller -Oz -fno-move-loop-invariants -fno-thread-jumps -fno-caller-saves
                -fno-tree-dominator-opts -malign-data=abi --param=large-stack-frame=16384
                -flto -ffat-lto-objects)
    set(sections ${CMAKE_CURRENT_SOURCE_DIR}/merged_sections.ld)
    # Sections that start on a page can be mapped from the file; Wine must otherwise copy them.
    set(link_smaller -Oz -flto -flto-partition=one -Wl,-T,${sections},--file-alignment=4096)
    # These grow most under -O3, and run no more instructions without the growth.
    set_source_files_properties(engine/board.c engine/measure.c
                                PROPERTIES COMPILE_OPTIONS --param=max-completely-peel-times=1)
    set_source_files_properties(solver/frontier.c solver/trellis_count.c
                                PROPERTIES COMPILE_OPTIONS "-fno-inline-functions;-fno-ipa-cp-clone")
    # The compiler adds calls of the stack protector only after unused functions are dropped.
    set(apart -Os -fno-lto)
    set(fast_again -fmove-loop-invariants -fthread-jumps -fcaller-saves -ftree-dominator-opts
                   -malign-data=compat -fno-lto)
endif()
set(small $<$<CONFIG:Release>:-Os> ${smaller})

# The library behind include/minesweeper.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
     engine/*.c solver/*.c coach/*.c generator/*.c game/*.c formats/*.c analysis/*.c)
add_library(minesweeper_core STATIC ${core_sources})
target_include_directories(minesweeper_core PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_link_libraries(minesweeper_core PUBLIC m)

# Only the searches and the pixel loops gain from -O3; elsewhere it just makes the programs larger.
file(GLOB_RECURSE small_sources CONFIGURE_DEPENDS game/*.c formats/*.c analysis/*.c)
file(GLOB_RECURSE coach_sources CONFIGURE_DEPENDS coach/*.c)
list(FILTER coach_sources EXCLUDE REGEX "/coach/guess/")
set_source_files_properties(${coach_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
# These only direct the searches or record their results: each is under 0.5% of any benchmark.
list(APPEND small_sources coach/hint.c coach/luck.c coach/survey.c coach/guess/guess.c
     coach/judge/assess.c coach/judge/review.c coach/judge/stake.c coach/judge/verdict.c
     coach/patterns/names.c coach/proof/proof.c coach/proof/steps.c coach/proof/teller.c
     coach/proof/walkthrough.c engine/replay.c generator/fiendish.c generator/generator.c
     generator/ordered.c)
# Of the code on clicks, only the sweep's inner loops need speed.
file(GLOB click_sources CONFIGURE_DEPENDS coach/clicks/*.c)
list(FILTER click_sources EXCLUDE REGEX "/(shortlist|partial|cut|sweep_order)\\.c$")
set_source_files_properties(${small_sources} ${click_sources} PROPERTIES COMPILE_OPTIONS "${small}")
# These run no fewer instructions under -O3.
set_source_files_properties(solver/combine.c solver/solver.c coach/guess/look_ahead.c
                            coach/guess/unavoidable.c
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
# A repair runs these over every event or cell of every game.
set_source_files_properties(formats/packed_events.c analysis/metrics.c analysis/easy_cells.c
                            analysis/zini.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
# Sorting a list runs this over every game.
set_source_files_properties(analysis/digest_bytes.c
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
add_compile_options(${small})
set_source_files_properties(view/art/canvas.c PROPERTIES COMPILE_OPTIONS
                            "$<$<CONFIG:Release>:-O3>;${fast_again}")
set_source_files_properties(view/scene.c view/display.c PROPERTIES COMPILE_OPTIONS
                            "$<$<CONFIG:Release>:-O2>;${fast_again}")
set_source_files_properties(os/windows_stack_guard.c PROPERTIES COMPILE_OPTIONS "${apart}")

add_subdirectory(${res}/text ${PROJECT_BINARY_DIR}/text)
sources_in(text text_sources)
add_library(minesweeper_text STATIC ${text_sources})
target_include_directories(minesweeper_text PUBLIC ${generated})
target_link_libraries(minesweeper_text PUBLIC minesweeper_core minesweeper_catalogs)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS training/*.c library/*.c)
add_library(minesweeper_library STATIC ${library_sources})
target_link_libraries(minesweeper_library PUBLIC minesweeper_text)

file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS view/*.c app/*.c)
file(GLOB_RECURSE screen_sources CONFIGURE_DEPENDS app/*.c win32/*.c)
set_source_files_properties(${screen_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Oz>)
add_library(minesweeper_app STATIC ${app_sources})
target_link_libraries(minesweeper_app PUBLIC minesweeper_library)

# A file in os is for every system unless its name starts with windows, wide or posix.
sources_in(os os_sources)
if(WIN32)
    list(FILTER os_sources EXCLUDE REGEX "/os/(posix[^/]*|windows_stack_guard.c)$")
else()
    list(FILTER os_sources EXCLUDE REGEX "/os/(windows|wide)[^/]*$")
endif()
add_library(minesweeper_os STATIC ${os_sources})
target_link_libraries(minesweeper_os PUBLIC minesweeper_library)

sources_in(cli/commands command_sources)
list(TRANSFORM command_sources REPLACE "^.*/(.*)\\.c$" "COMMAND(\\1)\n" OUTPUT_VARIABLE command_list)
string(JOIN "" command_list ${command_list})
file(CONFIGURE OUTPUT ${generated}/command_list.h CONTENT "${command_list}")
sources_in(cli cli_sources)
add_executable(minesweeper-cli ${cli_sources})
target_link_libraries(minesweeper-cli PRIVATE minesweeper_os minesweeper_app)

if(NOT WIN32)
    find_package(Threads REQUIRED)
    target_link_libraries(minesweeper_os PUBLIC Threads::Threads)
    return()
endif()

# As an object and not in a library, the stack guard is always linked in place of the runtime's.
add_library(minesweeper_stack_guard OBJECT os/windows_stack_guard.c)
target_link_libraries(minesweeper_stack_guard PRIVATE minesweeper_core)
target_sources(minesweeper_os INTERFACE $<TARGET_OBJECTS:minesweeper_stack_guard>)

sources_in(win32 game_sources)
list(FILTER game_sources EXCLUDE REGEX "/main\\.c$")
add_library(minesweeper_window STATIC ${game_sources})
target_include_directories(minesweeper_window PUBLIC ${res})
target_link_libraries(minesweeper_window PUBLIC minesweeper_app minesweeper_os uuid)

set_target_properties(minesweeper_core minesweeper_text minesweeper_library minesweeper_app
                      minesweeper_os minesweeper_window PROPERTIES OLD_PRINTF ON)

add_library(minesweeper_resources OBJECT ${res}/game.rc)
target_link_libraries(minesweeper_resources PRIVATE minesweeper_window)

add_executable(minesweeper WIN32 win32/main.c)
target_link_libraries(minesweeper PRIVATE minesweeper_window minesweeper_resources)

configure_file(${res}/version.h.in ${generated}/version.h)
file(GLOB resource_inputs ${res}/*.* ${generated}/version.h)
set_source_files_properties(${res}/game.rc ${res}/cli.rc PROPERTIES OBJECT_DEPENDS
    "${resource_inputs}")
target_sources(minesweeper-cli PRIVATE ${res}/cli.rc)
target_include_directories(minesweeper-cli PRIVATE ${res})
target_link_options(minesweeper-cli PRIVATE -municode)
# Zig's driver ignores the -mwindows that CMake gives.
target_link_options(minesweeper PRIVATE -municode -Wl,--subsystem,windows ${link_smaller})
if(link_smaller)
    set(share ${PROJECT_SOURCE_DIR}/scripts/share_unwind_data.py)
    set_target_properties(minesweeper PROPERTIES LINK_DEPENDS "${sections};${share}")
    add_custom_command(TARGET minesweeper POST_BUILD
                       COMMAND Python3::Interpreter ${share} $<TARGET_FILE:minesweeper> VERBATIM)
endif()
