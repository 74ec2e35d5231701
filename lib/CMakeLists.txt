add_library(bitgames)
add_library(bitgames::bitgames ALIAS bitgames)
bg_strict(bitgames)
set_target_properties(bitgames PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  DEFINE_SYMBOL BG_BUILDING)
target_include_directories(bitgames
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(bitgames PRIVATE
  BG_HAS_THREADS=$<BOOL:${BITGAMES_THREADS}>
  BG_HAS_PEXT_PATH=$<BOOL:${BITGAMES_HAS_PEXT_PATH}>)

if(BUILD_SHARED_LIBS)
  target_compile_definitions(bitgames PUBLIC BG_SHARED)
endif()
if(BITGAMES_THREADS AND NOT WIN32)
  find_package(Threads REQUIRED)
  target_link_libraries(bitgames PRIVATE Threads::Threads)
endif()

add_subdirectory(base)
add_subdirectory(search)
if(BITGAMES_CHESS)
  add_subdirectory(chess)
endif()
if(BITGAMES_GOMOKU)
  add_subdirectory(gomoku)
endif()
