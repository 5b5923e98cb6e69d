include(find_lua.cmake)

set(MAZEKIT_MODULE_DIR "" CACHE STRING "Where Lua's C modules are installed, if not as usual")
set(MAZEKIT_LIBRARY_DIR "" CACHE STRING "Where Lua's own modules are installed, if not as usual")
set(module_dir ${CMAKE_INSTALL_LIBDIR}/lua/${LUA_ABI})
set(library_dir ${CMAKE_INSTALL_DATADIR}/lua/${LUA_ABI})
if(MAZEKIT_MODULE_DIR) # a cached folder may still name another Lua
  string(REGEX REPLACE "lua/5\\.[0-9]$" "lua/${LUA_ABI}" module_dir ${MAZEKIT_MODULE_DIR})
endif()
if(MAZEKIT_LIBRARY_DIR)
  string(REGEX REPLACE "lua/5\\.[0-9]$" "lua/${LUA_ABI}" library_dir ${MAZEKIT_LIBRARY_DIR})
endif()

# Nothing here links liblua. The interpreter or the game supplies it, and must hold the only copy.
function(mazekit_use_lua target)
  target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(${target} SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
  target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
  if(NOT APPLE) # a generator makes millions of calls into Lua's API
    target_compile_options(${target} PRIVATE -fno-plt)
  endif()
endfunction()

function(mazekit_add_module name)
  add_library(mazekit_${name} MODULE ${ARGN} $<TARGET_OBJECTS:mazekit_engine>)
  mazekit_use_lua(mazekit_${name})
  target_link_libraries(mazekit_${name} PRIVATE m)
  set_target_properties(mazekit_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/lua/${LUA_ABI}/mazekit)
  if(APPLE)
    target_link_options(mazekit_${name} PRIVATE -undefined dynamic_lookup)
  else()
    target_link_options(mazekit_${name} PRIVATE LINKER:-Bsymbolic)
  endif()
  if(MAZEKIT_INSTALL_LUA)
    install(TARGETS mazekit_${name} DESTINATION ${module_dir}/mazekit)
  endif()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(mazekit_bindings OBJECT ${sources} os/posix/clock.c os/posix/files.c os/posix/locale.c
  os/posix/memory.c)
mazekit_use_lua(mazekit_bindings)
mazekit_add_module(core $<TARGET_OBJECTS:mazekit_bindings>)
mazekit_add_module(terminal os/posix/terminal.c os/posix/progress.c check.c)

find_package(PNG)
if(PNG_FOUND)
  mazekit_add_module(png png/module.c png/decode.c png/encode.c png/canvas.c check.c)
  target_link_libraries(mazekit_png PRIVATE PNG::PNG)
endif()

find_package(GIF 5.1)
if(GIF_FOUND)
  mazekit_add_module(gif gif/module.c gif/decode.c check.c)
  target_link_libraries(mazekit_gif PRIVATE GIF::GIF)
endif()

find_package(JPEG)
if(JPEG_FOUND)
  mazekit_add_module(jpeg jpeg/module.c check.c)
  target_link_libraries(mazekit_jpeg PRIVATE JPEG::JPEG)
endif()

find_package(ZLIB)
find_path(ZSTD_INCLUDE_DIR zstd.h)
find_library(ZSTD_LIBRARY zstd)
if(ZLIB_FOUND)
  mazekit_add_module(inflate inflate/module.c check.c)
  target_link_libraries(mazekit_inflate PRIVATE ZLIB::ZLIB)
  if(ZSTD_INCLUDE_DIR AND ZSTD_LIBRARY)
    target_compile_definitions(mazekit_inflate PRIVATE MAZEKIT_ZSTD)
    target_include_directories(mazekit_inflate SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
    target_link_libraries(mazekit_inflate PRIVATE ${ZSTD_LIBRARY})
  endif()
endif()

find_path(CAIRO_INCLUDE_DIR cairo-pdf.h PATH_SUFFIXES cairo)
find_library(CAIRO_LIBRARY cairo)
if(CAIRO_INCLUDE_DIR AND CAIRO_LIBRARY AND NOT CMAKE_DISABLE_FIND_PACKAGE_Cairo)
  mazekit_add_module(cairo cairo/module.c cairo/pdf.c check.c)
  target_include_directories(mazekit_cairo SYSTEM PRIVATE ${CAIRO_INCLUDE_DIR})
  target_link_libraries(mazekit_cairo PRIVATE ${CAIRO_LIBRARY})
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # cairo keeps its fonts until the process ends
    target_link_options(mazekit_cairo PRIVATE LINKER:-z,nodelete)
  endif()
endif()

if(NOT MAZEKIT_LUAJIT)
  file(GLOB_RECURSE library CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scripts/mazekit/*.lua)
  add_custom_command(OUTPUT builtin.c DEPENDS ${library} host/embed.cmake
    COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}/scripts -DOUTPUT=builtin.c
      -P ${CMAKE_CURRENT_SOURCE_DIR}/host/embed.cmake)
  add_library(mazekit_host OBJECT host/host.c host/sandbox.c ${CMAKE_CURRENT_BINARY_DIR}/builtin.c)
  mazekit_use_lua(mazekit_host)
  set(host $<TARGET_OBJECTS:mazekit_host> $<TARGET_OBJECTS:mazekit_bindings>)
  mazekit_add_module(runner host/runner.c os/posix/watchdog.c ${host})

  add_library(mazekit_lua STATIC ${host})
  add_library(mazekit::lua ALIAS mazekit_lua)
  set_target_properties(mazekit_lua PROPERTIES EXPORT_NAME lua)
  target_link_libraries(mazekit_lua PUBLIC mazekit PRIVATE m)
  if(MAZEKIT_INSTALL_C)
    install(TARGETS mazekit_lua EXPORT mazekit DESTINATION ${CMAKE_INSTALL_LIBDIR})
  endif()
endif()

# Writes the command to `file`, for an installation with these folders.
function(mazekit_write_command file bin_dir library_dir module_dir)
  mazekit_way_between(to_library ${bin_dir} ${library_dir})
  mazekit_way_between(to_modules ${bin_dir} ${module_dir})
  configure_file(${PROJECT_SOURCE_DIR}/scripts/mazekit.in ${file} @ONLY)
endfunction()

# The build tree is laid out like an installation, so the command runs from there too.
mazekit_write_command(${PROJECT_BINARY_DIR}/bin/mazekit bin share/lua/${LUA_ABI} lib/lua/${LUA_ABI})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/lua/${LUA_ABI})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scripts/mazekit
  ${PROJECT_BINARY_DIR}/share/lua/${LUA_ABI}/mazekit SYMBOLIC)

if(MAZEKIT_INSTALL_LUA)
  mazekit_write_command(installed/mazekit ${CMAKE_INSTALL_BINDIR} ${library_dir} ${module_dir})
  install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/installed/mazekit DESTINATION ${CMAKE_INSTALL_BINDIR})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/scripts/mazekit DESTINATION ${library_dir})
  install(DIRECTORY types DESTINATION ${library_dir}/mazekit)
endif()
