# How a C module for Lua is built.

function(mazekit_use_lua target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/bindings ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(${target} SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
  if(WIN32)
    target_compile_definitions(${target} PRIVATE _WIN32_WINNT=0x0601 WIN32_LEAN_AND_MEAN)
  elseif(APPLE)
    target_compile_definitions(${target} PRIVATE _DARWIN_C_SOURCE)
  else()
    target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
  endif()
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # a generator makes millions of calls into Lua's API
    target_compile_options(${target} PRIVATE -fno-plt)
  endif()
endfunction()

# The interpreter or the game must hold the only copy of Lua. So on Unix a module links none, and on
# Windows, where it must, it links their DLL.
function(mazekit_add_module name)
  set(target mazekit_${name})
  add_library(${target} MODULE ${ARGN} $<TARGET_OBJECTS:mazekit_engine>)
  mazekit_use_lua(${target})
  target_link_libraries(${target} PRIVATE ${math_library})
  # A generator expression keeps Visual Studio and Xcode from adding a folder of their own.
  set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib/lua/${LUA_ABI}/mazekit>)
  if(WIN32)
    file(CONFIGURE OUTPUT ${name}.def CONTENT "EXPORTS luaopen_${target}\n")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.def)
    target_link_libraries(${target} PRIVATE mazekit_lua_itself)
  elseif(APPLE)
    target_link_options(${target} PRIVATE -undefined dynamic_lookup)
  else()
    target_link_options(${target} PRIVATE LINKER:-Bsymbolic)
  endif()
  if(MAZEKIT_INSTALL_LUA)
    install(TARGETS ${target} DESTINATION ${module_dir}/mazekit)
  endif()
endfunction()
