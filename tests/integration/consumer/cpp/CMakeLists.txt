# The C++ part of the user's project. The part above it has no C++.
enable_language(CXX)

add_executable(wrapper wrapper.cpp)
add_executable(cxx11 cxx11.cpp)
set_target_properties(cxx11 PROPERTIES CXX_STANDARD 11)
foreach(program wrapper cxx11)
  target_link_libraries(${program} PRIVATE bitgames::bitgames)
endforeach()

# A compiler whose default is C++17 would hide the lack of it.
file(GENERATE OUTPUT features CONTENT "$<TARGET_PROPERTY:wrapper,COMPILE_FEATURES>\n" TARGET wrapper)
