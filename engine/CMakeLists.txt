file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(mazekit_engine OBJECT ${sources})
target_include_directories(mazekit_engine PRIVATE . ${PROJECT_SOURCE_DIR}/include)

# The engine's calls to its own public functions may be inlined.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  target_compile_options(mazekit_engine PRIVATE -fno-semantic-interposition)
endif()

if(WIN32 AND (BUILD_SHARED_LIBS OR MAZEKIT_PLUGIN))
  target_compile_definitions(mazekit_engine PRIVATE MZK_BUILDING_DLL)
endif()

add_library(mazekit $<TARGET_OBJECTS:mazekit_engine>)
add_library(mazekit::mazekit ALIAS mazekit)
set_target_properties(mazekit PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
target_include_directories(mazekit INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(mazekit PRIVATE ${math_library})

# The way from one installed folder to another. It is relative, so that an installation can be moved.
function(mazekit_way_between result from to)
  get_filename_component(from ${from} ABSOLUTE BASE_DIR ${CMAKE_INSTALL_PREFIX})
  get_filename_component(to ${to} ABSOLUTE BASE_DIR ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH way ${from} ${to})
  set(${result} ${way} PARENT_SCOPE)
endfunction()

function(mazekit_install_pkg_config name)
  mazekit_way_between(to_headers ${CMAKE_INSTALL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_INCLUDEDIR})
  mazekit_way_between(to_prefix ${CMAKE_INSTALL_LIBDIR}/pkgconfig .)
  list(TRANSFORM math_library PREPEND -l OUTPUT_VARIABLE math_flag)
  configure_file(${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

if(MAZEKIT_INSTALL_C)
  install(TARGETS mazekit EXPORT mazekit)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/mazekit DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

  # An export includes every file whose name continues its own, so it is not called mazekit-config.
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mazekit)
  write_basic_package_version_file(mazekit-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(EXPORT mazekit NAMESPACE mazekit:: FILE mazekit-targets.cmake DESTINATION ${package_dir})
  install(FILES mazekit-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/mazekit-config-version.cmake
    DESTINATION ${package_dir})
  mazekit_install_pkg_config(mazekit)
endif()
