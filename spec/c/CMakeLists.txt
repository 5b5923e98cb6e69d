find_package(Threads REQUIRED)

# The manual's programs.
foreach(page c embedding-c embedding-lua)
  set(source ${PROJECT_SOURCE_DIR}/docs/${page}.md)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  string(REGEX MATCH "```c\n([^`]*)```" block "${text}")
  file(CONFIGURE OUTPUT manual-${page}.c CONTENT "${CMAKE_MATCH_1}" @ONLY)
endforeach()

set(programs buffers one_call host pieces rules walkers manual-c manual-embedding-c manual-embedding-lua)
if(NOT MAZEKIT_LUAJIT)
  list(APPEND programs embedding starved)
endif()
if(UNIX)
  list(APPEND programs threads)
endif()
foreach(name ${programs})
  add_executable(spec_${name} ${name}.c)
  target_link_libraries(spec_${name} PRIVATE mazekit::lua mazekit_lua_itself Threads::Threads)
  target_include_directories(spec_${name} PRIVATE ${PROJECT_SOURCE_DIR}/bindings)
  set_target_properties(spec_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()

# As a game engine has it: one library, and no Lua of the program's own.
add_executable(spec_plugin manual-embedding-c.c)
target_link_libraries(spec_plugin PRIVATE mazekit::plugin)
set_target_properties(spec_plugin PROPERTIES OUTPUT_NAME plugin)

if(MAZEKIT_LUAJIT OR WIN32)
  return()
endif()

# The kernels and the journal are private, so these link the engine's objects: once as shipped, and once
# compiled to no vector code at all.
get_target_property(engine_sources mazekit_engine SOURCES)
add_executable(spec_kernels kernels.c $<TARGET_OBJECTS:mazekit_engine>)
add_executable(spec_journal journal.c $<TARGET_OBJECTS:mazekit_engine>)
add_executable(spec_kernels_scalar kernels.c ${engine_sources})
target_compile_options(spec_kernels_scalar PRIVATE -fno-tree-vectorize -fno-tree-slp-vectorize)
# clang-tidy would go through the engine twice.
set_target_properties(spec_kernels_scalar PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
foreach(name journal kernels kernels_scalar)
  target_include_directories(spec_${name} PRIVATE
    ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(spec_${name} PRIVATE ${math_library})
  set_target_properties(spec_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()
