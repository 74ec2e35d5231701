# Each C file here is a fuzzer. Its calls and includes tell which parts of the build it needs.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  file(READ "${source}" text)
  if((text MATCHES "bg_(chess|pgn|epd|polyglot)|chess\\.h" AND NOT BITGAMES_CHESS) OR
     (text MATCHES "bg_gomoku" AND NOT BITGAMES_GOMOKU) OR
     (text MATCHES "uci\\.h" AND NOT TARGET bg_uci) OR
     (text MATCHES "brain\\.h" AND NOT TARGET bg_brain))
    continue()
  endif()
  bg_fuzzer(${name} "${source}")
  if(text MATCHES "(uci|brain)\\.h")
    target_link_libraries(fuzz.${name} PRIVATE bg_${CMAKE_MATCH_1})
  endif()
endforeach()
