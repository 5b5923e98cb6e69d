file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(mazekit ${sources})
add_library(mazekit::mazekit ALIAS mazekit)
target_include_directories(mazekit PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
target_link_libraries(mazekit PRIVATE m)

# The engine's calls to its own public functions may be inlined.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  target_compile_options(mazekit PRIVATE -fno-semantic-interposition)
endif()

configure_file(mazekit.pc.in mazekit.pc @ONLY)
install(TARGETS mazekit DESTINATION lib)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/mazekit DESTINATION include)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazekit.pc DESTINATION lib/pkgconfig)
