set(BITGAMES_CHECK_DATA "" CACHE PATH "Folder of outside check data, for the extended tests")

# Whether tests may use POSIX, and run our programs from shell scripts.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  set(BITGAMES_HOST_TESTS ON)
endif()

add_library(bg_test_support STATIC support/test.c)
bg_strict(bg_test_support)
target_include_directories(bg_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(bg_test_support PUBLIC TEST_HAS_THREADS=$<BOOL:${BITGAMES_THREADS}>)
target_link_libraries(bg_test_support PUBLIC bitgames::bitgames)
if(CMAKE_CROSSCOMPILING)
  target_sources(bg_test_support PRIVATE support/cross/cmocka.c)
  target_include_directories(bg_test_support PUBLIC support/cross)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
  target_link_libraries(bg_test_support PUBLIC PkgConfig::cmocka)
endif()

# A cmocka suite: bg_test(chess.moves moves_test.c [more sources]).
function(bg_test name)
  add_executable(test.${name} ${ARGN})
  bg_strict(test.${name})
  target_link_libraries(test.${name} PRIVATE bg_test_support)
  set_target_properties(test.${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  add_test(NAME ${name} COMMAND test.${name})
endfunction()

# A suite that reads the outside check data. It is always built, and runs when it has the data.
function(bg_extended_test name)
  bg_test(extended.${name} ${ARGN})
  set_tests_properties(extended.${name} PROPERTIES
    ENVIRONMENT "BITGAMES_CHECK_DATA=${BITGAMES_CHECK_DATA}"
    DISABLED $<NOT:$<BOOL:${BITGAMES_CHECK_DATA}>>)
endfunction()

# A program for developers, which is neither run as a test nor installed.
function(bg_tool name)
  add_executable(${name} ${ARGN})
  bg_strict(${name})
  target_link_libraries(${name} PRIVATE bg_cli)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
endfunction()

# Lets a target reach inside the library, which must be static.
function(bg_use_internals target)
  target_include_directories(${target} PRIVATE
    "${PROJECT_SOURCE_DIR}/tests" "${PROJECT_SOURCE_DIR}/lib" "${bg_generated}")
  target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:bitgames,COMPILE_DEFINITIONS>)
endfunction()

# Pins the node count of an engine's `bench`, which is the same on every platform.
function(bg_bench_test program nodes)
  add_test(NAME bench.${program} COMMAND ${program} bench)
  set_tests_properties(bench.${program} PROPERTIES
    PASS_REGULAR_EXPRESSION "(^|\n)${nodes} nodes [0-9]+ nps"
    FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
endfunction()

# A libFuzzer target, and a brief run of it from a fixed seed. It starts from seeds/NAME/ and
# NAME.dict where they exist. Without BITGAMES_FUZZ it is only compiled.
function(bg_fuzzer name)
  if(NOT BITGAMES_FUZZ)
    add_library(fuzz.${name} OBJECT ${ARGN})
    bg_strict(fuzz.${name})
    target_link_libraries(fuzz.${name} PRIVATE bg_cli)
    return()
  endif()
  bg_tool(fuzz.${name} ${ARGN})
  target_link_options(fuzz.${name} PRIVATE -fsanitize=fuzzer)
  file(GLOB seeds "seeds/${name}")
  file(GLOB dictionary "${name}.dict")
  list(TRANSFORM dictionary PREPEND -dict=)
  # New inputs go to the first folder, which starts empty so that every run is the same.
  add_test(NAME fuzz.${name}
    COMMAND sh -c "rm -rf ${name}.corpus && mkdir ${name}.corpus && exec \"$@\"" sh
      $<TARGET_FILE:fuzz.${name}> -seed=1 -runs=10000 -max_total_time=10 -timeout=60
      ${dictionary} ${name}.corpus ${seeds})
endfunction()

add_subdirectory(base)
add_subdirectory(network)
add_subdirectory(search)
add_subdirectory(learn)
if(BITGAMES_CHESS)
  add_subdirectory(chess)
endif()
if(BITGAMES_GOMOKU)
  add_subdirectory(gomoku)
endif()
add_subdirectory(integration)
if(BITGAMES_HOST_TESTS)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
endif()

# A target that builds only the programs and suites whose names match.
function(bg_subset subset pattern)
  add_custom_target(${subset})
  set(folders "${PROJECT_SOURCE_DIR}")
  while(folders)
    list(POP_FRONT folders folder)
    get_property(children DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
    get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
    list(APPEND folders ${children})
    list(FILTER targets INCLUDE REGEX "${pattern}")
    if(targets)
      add_dependencies(${subset} ${targets})
    endif()
  endwhile()
endfunction()

bg_subset(platform-tests "^test\\.(platform\\.|gomoku\\.threats$)|^bg-uci$|^pbrain-")
bg_subset(thread-tests "^test\\..*thread|^bg-uci$|^pbrain-")
