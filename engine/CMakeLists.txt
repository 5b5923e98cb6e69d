file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(mazekit_engine OBJECT ${sources})
target_include_directories(mazekit_engine PRIVATE . ${PROJECT_SOURCE_DIR}/include)

# The engine's calls to its own public functions may be inlined.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  target_compile_options(mazekit_engine PRIVATE -fno-semantic-interposition)
endif()

add_library(mazekit $<TARGET_OBJECTS:mazekit_engine>)
add_library(mazekit::mazekit ALIAS mazekit)
set_target_properties(mazekit PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
target_include_directories(mazekit INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_link_libraries(mazekit PRIVATE m)

if(MAZEKIT_INSTALL_C)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(mazekit-config-version.cmake COMPATIBILITY AnyNewerVersion)
  configure_file(mazekit.pc.in mazekit.pc @ONLY)
  install(TARGETS mazekit EXPORT mazekit DESTINATION lib)
  install(EXPORT mazekit NAMESPACE mazekit:: FILE mazekit-config.cmake DESTINATION lib/cmake/mazekit)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazekit-config-version.cmake DESTINATION lib/cmake/mazekit)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazekit.pc DESTINATION lib/pkgconfig)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/mazekit DESTINATION include)
endif()
