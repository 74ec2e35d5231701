bg_test(platform.network network_test.c)
target_link_libraries(test.platform.network PRIVATE bg_games)
