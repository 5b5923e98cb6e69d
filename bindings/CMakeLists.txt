find_package(Lua 5.4 EXACT REQUIRED)
find_program(LUA_EXECUTABLE NAMES lua5.4 lua54 lua REQUIRED)

set(module_dir lib/lua/5.4/mazekit)
set(library_dir share/lua/5.4)

# The interpreter supplies Lua's symbols: a module that linked liblua would hold a second Lua.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(mazekit_core MODULE ${sources})
target_include_directories(mazekit_core SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_compile_definitions(mazekit_core PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(mazekit_core PRIVATE mazekit)
set_target_properties(mazekit_core PROPERTIES
  PREFIX "" OUTPUT_NAME core LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_dir})
if(APPLE)
  target_link_options(mazekit_core PRIVATE -undefined dynamic_lookup)
else()
  target_link_options(mazekit_core PRIVATE LINKER:-Bsymbolic)
  # A generator makes millions of calls into Lua's API.
  target_compile_options(mazekit_core PRIVATE -fno-plt)
endif()

# The build tree is laid out like an installation, so the command runs from either.
configure_file(${PROJECT_SOURCE_DIR}/scripts/mazekit.in ${PROJECT_BINARY_DIR}/bin/mazekit @ONLY)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${library_dir})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scripts/mazekit ${PROJECT_BINARY_DIR}/${library_dir}/mazekit
  SYMBOLIC)

install(TARGETS mazekit_core DESTINATION ${module_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/scripts/mazekit DESTINATION ${library_dir})
install(PROGRAMS ${PROJECT_BINARY_DIR}/bin/mazekit DESTINATION bin)
