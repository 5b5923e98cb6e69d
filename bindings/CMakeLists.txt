if(MAZEKIT_LUAJIT)
  find_path(LUA_INCLUDE_DIR luajit.h PATH_SUFFIXES luajit-2.1 REQUIRED)
  find_program(LUA_EXECUTABLE luajit REQUIRED)
  set(LUA_ABI 5.1)
else()
  if(NOT LUA_INCLUDE_DIR) # a game with its own Lua names its headers
    find_package(Lua 5.4 EXACT REQUIRED)
  endif()
  find_program(LUA_EXECUTABLE NAMES lua5.4 lua54 lua)
  set(LUA_ABI 5.4)
endif()

set(module_dir lib/lua/${LUA_ABI})
set(library_dir share/lua/${LUA_ABI})
set(MAZEKIT_MODULE_DIR ${module_dir} CACHE STRING "Where Lua's C modules are installed")
set(MAZEKIT_LIBRARY_DIR ${library_dir} CACHE STRING "Where Lua's own modules are installed")

# Nothing here links liblua. The interpreter or the game supplies it, and must hold the only copy.
function(mazekit_use_lua target)
  target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(${target} SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
  target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
  if(NOT APPLE) # a generator makes millions of calls into Lua's API
    target_compile_options(${target} PRIVATE -fno-plt)
  endif()
endfunction()

function(mazekit_add_module name)
  add_library(mazekit_${name} MODULE ${ARGN} $<TARGET_OBJECTS:mazekit_engine>)
  mazekit_use_lua(mazekit_${name})
  target_link_libraries(mazekit_${name} PRIVATE m)
  set_target_properties(mazekit_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_dir}/mazekit)
  if(APPLE)
    target_link_options(mazekit_${name} PRIVATE -undefined dynamic_lookup)
  else()
    target_link_options(mazekit_${name} PRIVATE LINKER:-Bsymbolic)
  endif()
  install(TARGETS mazekit_${name} DESTINATION ${MAZEKIT_MODULE_DIR}/mazekit)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(mazekit_bindings OBJECT ${sources})
mazekit_use_lua(mazekit_bindings)
mazekit_add_module(core $<TARGET_OBJECTS:mazekit_bindings>)
mazekit_add_module(terminal terminal/terminal.c terminal/progress.c check.c)

find_package(PNG)
if(PNG_FOUND)
  mazekit_add_module(png png/png.c png/canvas.c check.c)
  target_link_libraries(mazekit_png PRIVATE PNG::PNG)
endif()

if(NOT MAZEKIT_LUAJIT)
  file(GLOB_RECURSE library CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scripts/mazekit/*.lua)
  add_custom_command(OUTPUT builtin.c DEPENDS ${library} host/embed.cmake
    COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}/scripts -DOUTPUT=builtin.c
      -P ${CMAKE_CURRENT_SOURCE_DIR}/host/embed.cmake)
  add_library(mazekit_host OBJECT host/host.c host/sandbox.c ${CMAKE_CURRENT_BINARY_DIR}/builtin.c)
  mazekit_use_lua(mazekit_host)
  set(host $<TARGET_OBJECTS:mazekit_host> $<TARGET_OBJECTS:mazekit_bindings>)
  mazekit_add_module(runner host/runner.c ${host})

  add_library(mazekit_lua STATIC ${host})
  add_library(mazekit::lua ALIAS mazekit_lua)
  set_target_properties(mazekit_lua PROPERTIES EXPORT_NAME lua)
  target_link_libraries(mazekit_lua PUBLIC mazekit)
  if(MAZEKIT_INSTALL_C)
    install(TARGETS mazekit_lua EXPORT mazekit DESTINATION lib)
  endif()
endif()

# The build tree is laid out like an installation, so the command runs from either.
configure_file(${PROJECT_SOURCE_DIR}/scripts/mazekit.in ${PROJECT_BINARY_DIR}/bin/mazekit @ONLY)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${library_dir})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scripts/mazekit ${PROJECT_BINARY_DIR}/${library_dir}/mazekit
  SYMBOLIC)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/scripts/mazekit DESTINATION ${MAZEKIT_LIBRARY_DIR})
install(FILES core.d.lua png/png.d.lua terminal/terminal.d.lua
  DESTINATION ${MAZEKIT_LIBRARY_DIR}/mazekit/types)
install(PROGRAMS ${PROJECT_BINARY_DIR}/bin/mazekit DESTINATION bin)
