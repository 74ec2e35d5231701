# The target `docs` builds the manual and the API reference into docs/html/ of the build folder.

find_program(BITGAMES_DOXYGEN doxygen)
if(NOT BITGAMES_DOXYGEN)
  return()
endif()

# In reading order; Doxygen finds any other page in the folder.
set(order embedding chess gomoku search your-own-game learning review formats notation pgn gomoku-records
  programs uci web performance architecture)
set(pages "")
foreach(page IN LISTS order)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${page}.md")
    string(APPEND pages "docs/${page}.md ")
  endif()
endforeach()

configure_file(Doxyfile.in Doxyfile @ONLY)
add_custom_target(docs
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${CMAKE_CURRENT_BINARY_DIR}/html"
  COMMAND "${BITGAMES_DOXYGEN}" "${CMAKE_CURRENT_BINARY_DIR}/Doxyfile"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)
