# Compiler settings. All are per target, so that a parent project's flags stay as they are.

include(CheckCSourceCompiles)

# Gives one of our targets the language standard and the strict warnings.
function(bg_strict target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
    CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
  # POSIX clocks, threads and madvise, which strict C11 hides.
  target_compile_definitions(${target} PRIVATE _DEFAULT_SOURCE)
  if(MSVC) # clang-cl too
    # The C library would call fopen and getenv unsafe, and the POSIX names obsolete.
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
    target_compile_options(${target} PRIVATE /utf-8
      $<$<COMPILE_LANG_AND_ID:C,MSVC>:/experimental:c11atomics>)
  endif()
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      $<IF:$<BOOL:${MSVC}>,/W4,-Wall> # To clang-cl, -Wall means every warning there is.
      -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wformat=2 -Wundef -Wvla
      -Wwrite-strings -Wdouble-promotion
      $<$<BOOL:${MSVC}>:-Wno-sign-conversion> # There every enum is signed.
      -Wno-psabi # Notes on the layout of internal structs in old compilers.
      $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion> # Enums name our constants.
      $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed> # Unrolling is only a hint.
      "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
      $<$<BOOL:${BITGAMES_WERROR}>:-Werror>)
  endif()
  if(BITGAMES_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link
      "-fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/unguided.txt")
    target_link_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

check_c_source_compiles("
  #if !defined(__x86_64__) || !(defined(__GNUC__) || defined(__clang__))
  #error
  #endif
  int main(void) { return 0; }" BITGAMES_X86_64)

# The CPU features that lib/base/cpu.c can detect, and the flags that let code use them.
set(bg_flags_POPCNT -mpopcnt)
set(bg_flags_AVX2 -mavx2 -mbmi -mlzcnt $<$<BOOL:${MSVC}>:/clang:>-mtune=znver2)
set(bg_flags_PEXT -mbmi2)
set(bg_flags_AVX512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vbmi -mavx512vbmi2
  -mavx512vnni -mavx512bitalg -mavx512vpopcntdq -mgfni)

# Adds a CPU path with some of those features. The first path that suits the CPU is used.
macro(bg_cpu_path name)
  list(APPEND bg_paths ${name})
  set(bg_features_${name} ${ARGN})
endmacro()

if(BITGAMES_X86_64)
  bg_cpu_path(avx512 POPCNT AVX2 PEXT AVX512)
  bg_cpu_path(pext POPCNT AVX2 PEXT)
  bg_cpu_path(avx2 POPCNT AVX2)
endif()
bg_cpu_path(portable)

set(rows "")
foreach(path IN LISTS bg_paths)
  list(TRANSFORM bg_features_${path} PREPEND " | BG_CPU_" OUTPUT_VARIABLE features)
  string(JOIN "" features 0 ${features})
  string(APPEND rows " ROW(${path}, ${features}, __VA_ARGS__)")
endforeach()
set(bg_generated "${PROJECT_BINARY_DIR}/generated")
file(CONFIGURE OUTPUT "${bg_generated}/base/paths.h" CONTENT "#define BG_PATHS(ROW, ...)${rows}\n")

# Adds sources to a target once for each CPU path; see lib/base/cpu.h.
function(bg_target_path_sources target)
  foreach(source IN LISTS ARGN)
    foreach(path IN LISTS bg_paths)
      string(REGEX REPLACE "\\.c$" "_${path}.c" copy "${CMAKE_CURRENT_BINARY_DIR}/${source}")
      file(CONFIGURE OUTPUT "${copy}" CONTENT
        "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\" // NOLINT(bugprone-suspicious-include)\n")
      set(definitions BG_PATH=${path})
      set(flags "")
      foreach(feature IN LISTS bg_features_${path})
        list(APPEND definitions BG_HAS_${feature})
        list(APPEND flags ${bg_flags_${feature}})
      endforeach()
      target_sources(${target} PRIVATE "${copy}")
      set_source_files_properties("${copy}" TARGET_DIRECTORY ${target} PROPERTIES
        COMPILE_DEFINITIONS "${definitions}" COMPILE_OPTIONS "${flags}")
    endforeach()
  endforeach()
endfunction()

function(bg_path_sources)
  bg_target_path_sources(bitgames ${ARGN})
endfunction()
