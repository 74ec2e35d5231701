# Install rules. No installed file names the prefix, so an installed tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The way from one installed folder to another.
function(bg_install_route result from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY "${from}" OUTPUT_VARIABLE route)
  set(${result} "${route}" PARENT_SCOPE)
endfunction()

# Installs a program, which finds a shared library from where it stands.
function(bg_install_program target)
  install(TARGETS ${target})
  if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
    bg_install_route(route "${CMAKE_INSTALL_BINDIR}" "${CMAKE_INSTALL_LIBDIR}")
    set(origin "$ORIGIN")
    if(APPLE)
      set(origin "@loader_path")
    endif()
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "${origin}/${route}")
  endif()
endfunction()

function(bg_install_cmake_package)
  set(folder "${CMAKE_INSTALL_LIBDIR}/cmake/bitgames")
  set(needs_threads 0)
  if(BITGAMES_THREADS AND NOT WIN32 AND NOT BUILD_SHARED_LIBS)
    set(needs_threads 1)
  endif()
  configure_package_config_file(cmake/bitgames-config.cmake.in bitgames-config.cmake
    INSTALL_DESTINATION "${folder}" NO_SET_AND_CHECK_MACRO)
  write_basic_package_version_file(bitgames-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(EXPORT bitgames-targets NAMESPACE bitgames:: DESTINATION "${folder}")
  install(FILES
    cmake/CxxStandard.cmake
    "${PROJECT_BINARY_DIR}/bitgames-config.cmake"
    "${PROJECT_BINARY_DIR}/bitgames-config-version.cmake"
    DESTINATION "${folder}")
endfunction()

function(bg_install_pkg_config)
  set(folder "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
  bg_install_route(to_prefix "${folder}" "${CMAKE_INSTALL_PREFIX}")
  bg_install_route(to_lib "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_LIBDIR}")
  bg_install_route(to_include "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_INCLUDEDIR}")
  set(cflags "")
  set(libs "")
  if(BUILD_SHARED_LIBS)
    set(cflags " -DBG_SHARED")
  elseif(BITGAMES_THREADS AND NOT WIN32)
    # Not under Libs.private: with only an archive installed, every link is a static one.
    set(libs " -pthread")
  endif()
  configure_file(cmake/bitgames.pc.in bitgames.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/bitgames.pc" DESTINATION "${folder}")
endfunction()

install(TARGETS bitgames EXPORT bitgames-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/bitgames TYPE INCLUDE)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/bitgames")
bg_install_cmake_package()
bg_install_pkg_config()
