find_package(Lua 5.4 EXACT REQUIRED)
find_package(Threads REQUIRED)

# The manual's programs.
foreach(page c embedding-lua)
  set(source ${PROJECT_SOURCE_DIR}/docs/${page}.md)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  string(REGEX MATCH "```c\n([^`]*)```" block "${text}")
  file(CONFIGURE OUTPUT manual-${page}.c CONTENT "${CMAKE_MATCH_1}" @ONLY)
endforeach()

foreach(name embedding host rules starved threads manual-c manual-embedding-lua)
  add_executable(spec_${name} ${name}.c)
  target_link_libraries(spec_${name} PRIVATE mazekit::lua ${LUA_LIBRARIES} Threads::Threads)
  target_include_directories(spec_${name} SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
  set_target_properties(spec_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()
target_include_directories(spec_starved PRIVATE ${PROJECT_SOURCE_DIR}/bindings)

# The kernels are private, so these link the engine's objects: once as shipped, and once
# compiled to no vector code at all.
get_target_property(engine_sources mazekit_engine SOURCES)
add_executable(spec_kernels kernels.c $<TARGET_OBJECTS:mazekit_engine>)
add_executable(spec_kernels_scalar kernels.c ${engine_sources})
target_compile_options(spec_kernels_scalar PRIVATE -fno-tree-vectorize -fno-tree-slp-vectorize)
foreach(name kernels kernels_scalar)
  target_include_directories(spec_${name} PRIVATE
    ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(spec_${name} PRIVATE m)
  set_target_properties(spec_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()
