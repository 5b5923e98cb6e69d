cmake_minimum_required(VERSION 3.18)
project(chase C)

if(NOT TARGET mazekit::lua)
  find_package(mazekit REQUIRED)
endif()
find_package(Lua 5.4 EXACT REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(chase main.c game.c)
target_include_directories(chase SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(chase PRIVATE mazekit::lua ${LUA_LIBRARIES} SDL2::SDL2)
