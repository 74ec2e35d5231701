bg_example(bg-gomoku gomoku.c)

add_library(bg_opening STATIC opening.c)
bg_strict(bg_opening)
target_link_libraries(bg_opening PUBLIC bg_cli)

# The interpreter is a library of its own, so that tests and a fuzzer can drive it.
add_library(bg_brain STATIC pbrain/brain.c pbrain/budget.c pbrain/info.c pbrain/stones.c
  pbrain/thinker.c pbrain/words.c ../common/task.c)
bg_strict(bg_brain)
target_link_libraries(bg_brain PUBLIC bg_opening)
target_compile_definitions(bg_brain PRIVATE TASK_THREADS=$<BOOL:${BITGAMES_THREADS}>)
if(BITGAMES_THREADS AND NOT WIN32)
  find_package(Threads REQUIRED)
  target_link_libraries(bg_brain PRIVATE Threads::Threads)
endif()

bg_example(pbrain-bitgames pbrain/main.c)
target_link_libraries(pbrain-bitgames PRIVATE bg_brain)
