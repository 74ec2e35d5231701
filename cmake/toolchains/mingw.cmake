# 64-bit Windows, run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_CROSSCOMPILING_EMULATOR
  env WINEDEBUG=-all "WINEPREFIX=${CMAKE_BINARY_DIR}/../wine" "WINEPATH=${CMAKE_BINARY_DIR}/bin" wine)
include("${CMAKE_CURRENT_LIST_DIR}/target-libraries-only.cmake")
