find_package(Lua 5.4 EXACT REQUIRED)
find_program(LUA_EXECUTABLE NAMES lua5.4 lua54 lua REQUIRED)

set(module_dir lib/lua/5.4/mazekit)
set(library_dir share/lua/5.4)

# The interpreter supplies Lua's symbols: a module that linked liblua would hold a second Lua.
function(mazekit_add_module name)
  add_library(mazekit_${name} MODULE ${ARGN})
  target_include_directories(mazekit_${name} SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
  target_compile_definitions(mazekit_${name} PRIVATE _XOPEN_SOURCE=700)
  target_link_libraries(mazekit_${name} PRIVATE mazekit m)
  set_target_properties(mazekit_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_dir})
  if(APPLE)
    target_link_options(mazekit_${name} PRIVATE -undefined dynamic_lookup)
  else()
    target_link_options(mazekit_${name} PRIVATE LINKER:-Bsymbolic)
    # A generator makes millions of calls into Lua's API.
    target_compile_options(mazekit_${name} PRIVATE -fno-plt)
  endif()
  install(TARGETS mazekit_${name} DESTINATION ${module_dir})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c)
mazekit_add_module(core ${sources})

find_package(PNG)
if(PNG_FOUND)
  mazekit_add_module(png png/png.c png/canvas.c check.c)
  target_link_libraries(mazekit_png PRIVATE PNG::PNG)
endif()

# The build tree is laid out like an installation, so the command runs from either.
configure_file(${PROJECT_SOURCE_DIR}/scripts/mazekit.in ${PROJECT_BINARY_DIR}/bin/mazekit @ONLY)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${library_dir})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scripts/mazekit ${PROJECT_BINARY_DIR}/${library_dir}/mazekit
  SYMBOLIC)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/scripts/mazekit DESTINATION ${library_dir})
install(PROGRAMS ${PROJECT_BINARY_DIR}/bin/mazekit DESTINATION bin)
