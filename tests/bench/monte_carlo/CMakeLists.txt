bg_tool(monte-carlo main.c breakthrough.c connect4.c hex.c plain_connect4.c reversi.c)
target_link_libraries(monte-carlo PRIVATE m)
# The ruler's square roots then take one instruction.
target_compile_options(monte-carlo PRIVATE -fno-math-errno)
