cmake_minimum_required(VERSION 3.18)
project(backtracker C)

if(MAZEKIT_SOURCE_DIR) # a checkout beside the game
  add_subdirectory(${MAZEKIT_SOURCE_DIR} mazekit)
elseif(NOT TARGET mazekit::mazekit) # or an installation
  find_package(mazekit REQUIRED)
endif()

add_executable(backtracker backtracker.c)
target_link_libraries(backtracker PRIVATE mazekit::mazekit)
