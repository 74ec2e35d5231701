foreach(suite IN ITEMS statistics match_threads tune training_threads policy games_file)
  string(REPLACE _threads "" file ${suite})
  bg_test(learn.${suite} ${file}_test.c)
  target_link_libraries(test.learn.${suite} PRIVATE bg_games)
  target_compile_definitions(test.learn.${suite} PRIVATE
    TEST_FILE="${CMAKE_CURRENT_BINARY_DIR}/${file}")
endforeach()
add_subdirectory(review)

if(NOT BITGAMES_HOST_TESTS)
  return()
endif()

add_test(NAME programs.learn
  COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/programs.sh" $<TARGET_FILE_DIR:bg-train>)
if(BITGAMES_CHESS)
  add_subdirectory(calibrate)
endif()
if(BITGAMES_CHESS AND BITGAMES_GOMOKU AND NOT BUILD_SHARED_LIBS)
  add_subdirectory(refit)
endif()
