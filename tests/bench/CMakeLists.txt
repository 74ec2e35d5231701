if(BITGAMES_CHESS)
  bg_tool(user-perft user_perft.c)
endif()
