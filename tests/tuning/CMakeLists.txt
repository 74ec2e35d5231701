# The adapters read the library's internals, which only a static library offers.
if(BUILD_SHARED_LIBS)
  return()
endif()

function(bg_tuner game)
  bg_tool(tune-${game} ${game}.c fit.c main.c play.c)
  target_include_directories(tune-${game} PRIVATE .. "${PROJECT_SOURCE_DIR}/lib" "${bg_generated}")
  target_compile_definitions(tune-${game} PRIVATE
    $<TARGET_PROPERTY:bitgames,COMPILE_DEFINITIONS>)
  target_link_libraries(tune-${game} PRIVATE m)
endfunction()

if(BITGAMES_CHESS)
  bg_tuner(chess)
  bg_target_path_sources(tune-chess chess_trace.c)
endif()
if(BITGAMES_GOMOKU)
  bg_tuner(gomoku)
endif()
