add_library(bg_handwork STATIC chess.c gomoku.c)
bg_strict(bg_handwork)
bg_use_internals(bg_handwork)
bg_target_path_sources(bg_handwork chess_trace.c)
target_link_libraries(bg_handwork PUBLIC bitgames::bitgames m)

bg_tool(refit main.c)
target_link_libraries(refit PRIVATE bg_handwork bg_learn_cli)
target_include_directories(refit PRIVATE "${PROJECT_SOURCE_DIR}/tests")

bg_test(learn.terms terms_test.c)
target_link_libraries(test.learn.terms PRIVATE bg_handwork)
target_compile_definitions(test.learn.terms PRIVATE TEST_LIBRARY="${PROJECT_SOURCE_DIR}/lib")

add_test(NAME programs.refit COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/refit.sh"
  $<TARGET_FILE:bg-train> $<TARGET_FILE:refit> "${PROJECT_SOURCE_DIR}/lib")
