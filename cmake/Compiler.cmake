# Compiler settings. All are per target, so that a parent project's flags stay as they are.

include(CheckCSourceCompiles)

# Gives one of our targets the language standard and the strict warnings.
function(bg_strict target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
    CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
  # POSIX clocks, threads and madvise, which strict C11 hides.
  target_compile_definitions(${target} PRIVATE _DEFAULT_SOURCE)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wformat=2 -Wundef -Wvla
      -Wwrite-strings -Wdouble-promotion
      -Wno-psabi # Notes on the layout of internal structs in old compilers.
      "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
      $<$<BOOL:${BITGAMES_WERROR}>:-Werror>)
  endif()
  if(BITGAMES_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

check_c_source_compiles("
  #if !defined(__x86_64__) || !defined(__GNUC__)
  #error
  #endif
  int main(void) { return 0; }" BITGAMES_HAS_PEXT_PATH)

# Adds sources to the library once for each CPU path; see lib/base/cpu.h.
function(bg_path_sources)
  target_sources(bitgames PRIVATE ${ARGN})
  if(NOT BITGAMES_HAS_PEXT_PATH)
    return()
  endif()
  foreach(source IN LISTS ARGN)
    string(REGEX REPLACE "\\.c$" "_pext.c" twin "${CMAKE_CURRENT_BINARY_DIR}/${source}")
    file(CONFIGURE OUTPUT "${twin}" CONTENT
      "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\" // NOLINT(bugprone-suspicious-include)\n")
    target_sources(bitgames PRIVATE "${twin}")
    set_source_files_properties("${twin}" TARGET_DIRECTORY bitgames PROPERTIES
      COMPILE_DEFINITIONS BG_PEXT=1
      COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mlzcnt;-mpopcnt;-mtune=znver2")
  endforeach()
endfunction()
