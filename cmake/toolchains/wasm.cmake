# WebAssembly through Emscripten, run under Node with the host's files.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
# Whatever has SIMD has the other two as well.
set(CMAKE_C_FLAGS_INIT "-msimd128 -msign-ext -mnontrapping-fptoint")
set(CMAKE_EXE_LINKER_FLAGS_INIT
  "-sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sNODERAWFS -sTOTAL_STACK=1MB -sWASM_ASYNC_COMPILATION=0")
# Beyond -O1, each link spends seconds on making the download smaller.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE_INIT -O1)
set(CMAKE_CROSSCOMPILING_EMULATOR node)
