# Other compilers only check the bridge. run.sh builds the rest of the page.
add_library(bg_web_bridge OBJECT bridge.c ../gomoku/opening.c ../review/annotate.c
  ../review/annotate_pgn.c ../review/annotate_sgf.c)
bg_strict(bg_web_bridge)
target_include_directories(bg_web_bridge PRIVATE ..)
target_link_libraries(bg_web_bridge PUBLIC bitgames::bitgames)
if(NOT EMSCRIPTEN)
  return()
endif()

set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS bitgames/functions.ts)
file(READ bitgames/functions.ts functions)
string(REGEX MATCHALL "\"[a-z0-9_]+\"" functions "${functions}")
list(TRANSFORM functions REPLACE "\"(.*)\"" "_\\1")
list(JOIN functions "," functions)

# Standalone, since bitgames/wasm.ts does the little that Emscripten's JavaScript would.
set(CMAKE_EXE_LINKER_FLAGS "") # The toolchain's are for programs under Node.
add_executable(bg_web)
target_link_libraries(bg_web PRIVATE bg_web_bridge)
target_link_options(bg_web PRIVATE -O3 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
  -sTOTAL_STACK=1MB -sWARN_ON_UNDEFINED_SYMBOLS=0 -sEXPORTED_FUNCTIONS=${functions})
set_target_properties(bg_web PROPERTIES OUTPUT_NAME bitgames SUFFIX .wasm)
