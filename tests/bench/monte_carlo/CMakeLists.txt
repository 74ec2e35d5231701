bg_tool(monte-carlo main.c breakthrough.c connect4.c hex.c plain_connect4.c reversi.c)
target_link_libraries(monte-carlo PRIVATE m)
# The ruler's square roots then take one instruction.
target_compile_options(monte-carlo PRIVATE -fno-math-errno)

# The ruler must be a real opponent, and the tool must credit each win to its winner.
foreach(game IN ITEMS breakthrough connect4 plain-connect4 hex reversi)
  add_test(NAME bench.monte-carlo.${game}
    COMMAND monte-carlo --games 4 --playouts 2000 ${game} uct
      rules:playout_plies=0,expansion_visits=1000)
  set_tests_properties(bench.monte-carlo.${game} PROPERTIES
    PASS_REGULAR_EXPRESSION "^score (0.[7-9]|1.0)")
endforeach()
