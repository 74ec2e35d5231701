bg_test(platform.network network_test.c)
target_link_libraries(test.platform.network PRIVATE bg_games)
bg_test(network.built_in built_in_test.c)
target_link_libraries(test.network.built_in PRIVATE bg_games)
