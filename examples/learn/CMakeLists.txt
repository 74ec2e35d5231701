add_library(bg_learn_cli STATIC games.c players.c)
bg_strict(bg_learn_cli)
target_link_libraries(bg_learn_cli PUBLIC bg_games)
target_compile_definitions(bg_learn_cli PRIVATE
  HAS_CHESS=$<BOOL:${BITGAMES_CHESS}> HAS_GOMOKU=$<BOOL:${BITGAMES_GOMOKU}>
  HAS_REVERSI=$<BOOL:${CMAKE_CXX_COMPILER_LOADED}> HAS_THREADS=$<BOOL:${BITGAMES_THREADS}>)
if(CMAKE_CXX_COMPILER_LOADED)
  target_sources(bg_learn_cli PRIVATE reversi.cpp)
endif()

bg_example(bg-match match.c)
bg_example(bg-tune tune.c)
bg_example(bg-train train.c curve.c)
foreach(program IN ITEMS bg-match bg-tune bg-train)
  target_link_libraries(${program} PRIVATE bg_learn_cli)
endforeach()
