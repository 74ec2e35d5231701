add_library(bitgames)
add_library(bitgames::bitgames ALIAS bitgames)
bg_strict(bitgames)
set_target_properties(bitgames PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  UNITY_BUILD OFF # Each CPU path needs its own flags, whatever a parent project prefers.
  DEFINE_SYMBOL BG_BUILDING)
target_include_directories(bitgames
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}" "${bg_generated}")
target_compile_definitions(bitgames PRIVATE
  BG_HAS_THREADS=$<BOOL:${BITGAMES_THREADS}>)

if(BUILD_SHARED_LIBS)
  target_compile_definitions(bitgames PUBLIC BG_SHARED)
  if(CMAKE_SYSTEM_NAME MATCHES "Linux|BSD" AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    # The library calls its own public functions directly, as it does when it is static.
    target_compile_options(bitgames PRIVATE -fno-semantic-interposition)
    target_link_options(bitgames PRIVATE LINKER:-Bsymbolic-functions)
  endif()
endif()
if(BITGAMES_THREADS AND NOT WIN32)
  find_package(Threads REQUIRED)
  target_link_libraries(bitgames PRIVATE Threads::Threads)
endif()

add_subdirectory(base)
add_subdirectory(search)
foreach(part network learn records)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt")
    add_subdirectory(${part})
  endif()
endforeach()
if(BITGAMES_CHESS)
  add_subdirectory(chess)
endif()
if(BITGAMES_GOMOKU)
  add_subdirectory(gomoku)
endif()
