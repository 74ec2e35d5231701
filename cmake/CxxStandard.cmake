# Gives a target's users the C++17 that bitgames.hpp needs. One who has chosen a standard keeps it,
# since the C headers need only C++11, and a project without C++ is asked for nothing.
function(bg_offer_cxx17 target)
  set(has_chosen "$<BOOL:$<TARGET_PROPERTY:CXX_STANDARD>>")
  set(is_wanted "$<AND:$<BOOL:$<CXX_COMPILER_ID>>,$<NOT:${has_chosen}>>")
  if(NOT CMAKE_CXX_FLAGS MATCHES "std[=:]")
    set_property(TARGET ${target} APPEND PROPERTY
      INTERFACE_COMPILE_FEATURES "$<BUILD_INTERFACE:$<${is_wanted}:cxx_std_17>>")
  endif()
endfunction()
