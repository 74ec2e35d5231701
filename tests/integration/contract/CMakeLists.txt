# Reads every public call from the headers into the table of calls.h, so that none is left untried.

file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/bitgames/*.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
foreach(header IN LISTS headers)
  file(READ "${header}" text)
  string(APPEND api "${text}")
endforeach()
string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" api "${api}")
string(REGEX REPLACE "[ \n;]+" " " api "${api}")
string(REGEX MATCHALL " BG_API [a-z][^(#]*\\([^)]*\\)" declarations "${api}")

# Sets `entry` to a parameter's row in the table, and `cast` to what makes a number into its type.
function(bg_describe_parameter parameter)
  string(REGEX MATCH "[a-z_]+$" name "${parameter}")
  string(REGEX REPLACE "^ | ?[a-z_]+$" "" type "${parameter}")
  set(size 0)
  set(has_allocator false)
  if(type MATCHES "(bg_[a-z_]+) \\*$")
    set(struct ${CMAKE_MATCH_1})
    if(api MATCHES "struct ${struct} { size_t size ([^}]*)}")
      set(size "sizeof(${struct})")
      if(CMAKE_MATCH_1 MATCHES "^bg_allocator")
        set(has_allocator true)
      endif()
    endif()
  endif()
  set(entry "{\"${type}\", \"${name}\", ${size}, ${has_allocator}}" PARENT_SCOPE)
  set(cast "(${type})" PARENT_SCOPE)
  if(type MATCHES "\\*")
    set(cast "(${type})(uintptr_t)" PARENT_SCOPE)
  endif()
endfunction()

foreach(declaration IN LISTS declarations)
  string(REGEX MATCH "BG_API (.*[ *])(bg_[a-z0-9_]+)\\((.*)\\)" _ "${declaration}")
  string(STRIP "${CMAKE_MATCH_1}" result)
  set(name ${CMAKE_MATCH_2})
  string(REPLACE "," ";" parameters "${CMAKE_MATCH_3}")
  if(name MATCHES "_unchecked$" OR parameters STREQUAL "void")
    continue()
  endif()

  set(entries "")
  set(arguments "")
  foreach(parameter IN LISTS parameters)
    bg_describe_parameter("${parameter}")
    list(LENGTH arguments index)
    list(APPEND entries "${entry}")
    list(APPEND arguments "${cast}a[${index}]")
  endforeach()
  list(JOIN entries ", " entries)
  list(JOIN arguments ", " arguments)

  if(result MATCHES "^(void|bg_gomoku_line_state)$")
    set(body "${name}(${arguments}); return 0;")
  elseif(result MATCHES "\\*")
    set(body "return (uintptr_t)${name}(${arguments});")
  else()
    set(body "return (uint64_t)${name}(${arguments});")
  endif()
  string(APPEND functions "static uint64_t try_${name}(const uint64_t *a) { ${body} }\n")
  string(APPEND table "    {\"${result}\", \"${name}\", try_${name}, {${entries}}},\n")
endforeach()

file(CONFIGURE OUTPUT calls.c CONTENT [[
#include "integration/contract/calls.h"
// NOLINTBEGIN(performance-no-int-to-ptr)
@functions@// NOLINTEND(performance-no-int-to-ptr)
const call calls[] = {
@table@};
const size_t call_count = COUNT(calls);
]] @ONLY)

bg_test(integration.contract contract_test.c world.c "${CMAKE_CURRENT_BINARY_DIR}/calls.c")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/game.pgn" "1. e4 *\n")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/book.bin" "Any sixteen fit.")
target_compile_definitions(test.integration.contract PRIVATE
  TEST_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
