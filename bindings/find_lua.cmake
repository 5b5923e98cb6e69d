# Sets LUA_INCLUDE_DIR and LUA_ABI, and lua_command for the first line of the command.
# What the cache holds may be from before MAZEKIT_LUAJIT was changed, so each find is checked.

if(LUA_INCLUDE_DIR AND (MAZEKIT_LUAJIT AND NOT EXISTS ${LUA_INCLUDE_DIR}/luajit.h
    OR NOT MAZEKIT_LUAJIT AND EXISTS ${LUA_INCLUDE_DIR}/luajit.h))
  unset(LUA_INCLUDE_DIR CACHE)
endif()
if(MAZEKIT_LUAJIT)
  find_path(LUA_INCLUDE_DIR luajit.h PATH_SUFFIXES luajit-2.1 REQUIRED)
elseif(NOT LUA_INCLUDE_DIR) # a game with its own Lua names its headers
  find_package(Lua 5.4 EXACT REQUIRED)
endif()

file(STRINGS ${LUA_INCLUDE_DIR}/lua.h minor REGEX "define LUA_VERSION_(MINOR|MINOR_N|NUM)[ \t]+[\"0-9]")
string(REGEX MATCH "[0-9]\"?(;|$)" minor "${minor}")
string(SUBSTRING "${minor}" 0 1 minor)
set(LUA_ABI 5.${minor})
if(MAZEKIT_LUAJIT)
  set(interpreters luajit)
elseif(minor LESS 4)
  message(FATAL_ERROR "mazekit needs Lua 5.4 or later, but ${LUA_INCLUDE_DIR} has Lua ${LUA_ABI}")
else()
  set(interpreters lua${LUA_ABI} lua5${minor} lua)
endif()

function(mazekit_forget_wrong_interpreter)
  if(LUA_EXECUTABLE AND NOT CMAKE_CROSSCOMPILING)
    execute_process(COMMAND ${LUA_EXECUTABLE} -e "io.write(_VERSION)" OUTPUT_VARIABLE version ERROR_QUIET)
    if(NOT version STREQUAL "Lua ${LUA_ABI}")
      unset(LUA_EXECUTABLE CACHE)
    endif()
  endif()
endfunction()

mazekit_forget_wrong_interpreter()
find_program(LUA_EXECUTABLE NAMES ${interpreters})
mazekit_forget_wrong_interpreter()
if(LUA_EXECUTABLE)
  set(lua_command ${LUA_EXECUTABLE})
else()
  list(GET interpreters 0 interpreter)
  set(lua_command "/usr/bin/env ${interpreter}")
  message(STATUS "mazekit: found no Lua ${LUA_ABI}, so the command will look for ${interpreter} on PATH")
endif()
