# Clang's MSVC mode, run under Wine. Wine's headers and import libraries stand in for Microsoft's.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
execute_process(COMMAND llvm-config --bindir
  OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_C_COMPILER "${llvm}/clang-cl")
set(CMAKE_AR "${llvm}/llvm-lib")
set(CMAKE_LINKER "${llvm}/lld-link")
set(CMAKE_RC_COMPILER "${llvm}/llvm-rc")
set(CMAKE_MT "${llvm}/llvm-mt")

set(headers /usr/include/wine/wine)
set(CMAKE_C_FLAGS_INIT "/Zl /GS- -D_UCRT -imsvc ${headers}/msvcrt -imsvc ${headers}/windows")
set(CMAKE_EXE_LINKER_FLAGS_INIT "/manifest:no /libpath:/usr/lib/x86_64-linux-gnu/wine/x86_64-windows")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT} /entry:DllMainCRTStartup")
set(CMAKE_C_STANDARD_LIBRARIES "libucrtbase.a libkernel32.a libntdll.a libwinecrt0.a" CACHE STRING "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_FIND_ROOT_PATH ${headers})
include("${CMAKE_CURRENT_LIST_DIR}/target-libraries-only.cmake")
set(CMAKE_CROSSCOMPILING_EMULATOR
  env WINEDEBUG=-all "WINEPREFIX=${CMAKE_BINARY_DIR}/../wine" "WINEPATH=${CMAKE_BINARY_DIR}/bin" wine)
