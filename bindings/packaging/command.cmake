# The command: a script, which on Windows goes inside mazekit.exe.

# Writes it into `folder`, and sets `command` to the file.
function(mazekit_add_command target folder to_library to_modules)
  # LuaRocks gives a script a wrapper of its own.
  if(NOT WIN32 OR MAZEKIT_LIBRARY_DIR)
    configure_file(${PROJECT_SOURCE_DIR}/scripts/mazekit.in ${folder}/mazekit @ONLY)
    set(command ${folder}/mazekit PARENT_SCOPE)
    return()
  endif()
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.lua)
  set(resources ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
  configure_file(${PROJECT_SOURCE_DIR}/scripts/mazekit.in ${script} @ONLY)
  configure_file(os/windows/command.rc.in ${resources} @ONLY)
  set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS ${script})
  add_executable(${target} os/windows/command.c ${resources})
  mazekit_use_lua(${target})
  target_link_libraries(${target} PRIVATE mazekit_lua_itself)
  if(MSVC) # the resources have one
    target_link_options(${target} PRIVATE /MANIFEST:NO)
  endif()
  set_target_properties(${target} PROPERTIES OUTPUT_NAME mazekit RUNTIME_OUTPUT_DIRECTORY $<1:${folder}>)
  set(command ${folder}/mazekit.exe PARENT_SCOPE)
endfunction()

# In the build tree it runs the library where its sources lie.
mazekit_add_command(mazekit_command ${PROJECT_BINARY_DIR}/bin ${PROJECT_SOURCE_DIR}/scripts
  ${PROJECT_BINARY_DIR}/lib/lua/${LUA_ABI})

if(MAZEKIT_INSTALL_LUA)
  mazekit_way_between(to_library ${CMAKE_INSTALL_BINDIR} ${library_dir})
  mazekit_way_between(to_modules ${CMAKE_INSTALL_BINDIR} ${module_dir})
  mazekit_add_command(mazekit_installed_command ${CMAKE_CURRENT_BINARY_DIR}/installed ${to_library} ${to_modules})
  install(PROGRAMS ${command} DESTINATION ${CMAKE_INSTALL_BINDIR})
endif()
