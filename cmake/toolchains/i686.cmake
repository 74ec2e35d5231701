# 32-bit x86 Linux. Its programs are static, so that they run on a 64-bit host as they are.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR i686)
set(CMAKE_C_COMPILER i686-linux-gnu-gcc)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_FIND_ROOT_PATH /usr/i686-linux-gnu)
include("${CMAKE_CURRENT_LIST_DIR}/target-libraries-only.cmake")
