# The engine is a library of its own, so that tests and the fuzzer can give it commands.
add_library(bg_uci STATIC bench.c genfens.c go.c jobs.c options.c report.c request.c uci.c
  ../../common/task.c)
bg_strict(bg_uci)
target_link_libraries(bg_uci PUBLIC bg_cli)
target_compile_definitions(bg_uci PRIVATE TASK_THREADS=$<BOOL:${BITGAMES_THREADS}>)
if(BITGAMES_THREADS AND NOT WIN32)
  find_package(Threads REQUIRED)
  target_link_libraries(bg_uci PRIVATE Threads::Threads)
endif()

option(BITGAMES_SYZYGY "Let bg-uci read Syzygy tables, if Fathom is installed" ON)
find_library(FATHOM_LIBRARY fathom)
find_path(FATHOM_INCLUDE_DIR tbprobe.h)
if(BITGAMES_SYZYGY AND FATHOM_LIBRARY AND FATHOM_INCLUDE_DIR)
  target_sources(bg_uci PRIVATE tablebase.c)
  target_include_directories(bg_uci SYSTEM PRIVATE "${FATHOM_INCLUDE_DIR}")
  target_link_libraries(bg_uci PRIVATE "${FATHOM_LIBRARY}")
else()
  target_sources(bg_uci PRIVATE tablebase_none.c)
endif()

bg_example(bg-uci main.c)
target_link_libraries(bg-uci PRIVATE bg_uci)
