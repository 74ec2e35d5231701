# Files as data in a program.

# Sets a variable to a file's bytes, as the items of a C array.
function(bg_read_bytes variable path)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" digits HEX)
  string(REPEAT "." 64 line)
  string(REGEX REPLACE "${line}" "\\0\n" digits "${digits}")
  string(REGEX REPLACE "[^\n][^\n]" "0x\\0," bytes "${digits}")
  set(${variable} "${bytes}" PARENT_SCOPE)
endfunction()

# Adds this folder's network.bgn to the library, as a packed_network of the given name.
function(bg_embed_network name)
  bg_read_bytes(bytes "${CMAKE_CURRENT_SOURCE_DIR}/network.bgn")
  file(CONFIGURE OUTPUT network.bgn.c CONTENT [[
#include "network/built_in.h"
static const uint8_t file[] = {
${bytes}};
static char room[sizeof file + NETWORK_OVERHEAD];
const packed_network ${name} = {file, sizeof file, room};
]])
  target_sources(bitgames PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/network.bgn.c")
endfunction()
