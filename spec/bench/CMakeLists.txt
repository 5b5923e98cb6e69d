enable_language(CXX)
find_package(Boost REQUIRED)
find_package(Lua 5.4 EXACT REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET igraph libtcod)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(baselines MODULE ${sources})
target_include_directories(baselines SYSTEM PRIVATE ${LUA_INCLUDE_DIR} ${Boost_INCLUDE_DIRS})
target_include_directories(baselines PRIVATE
  ${PROJECT_SOURCE_DIR}/bindings ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/include)
set_target_properties(baselines PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
target_link_libraries(baselines PRIVATE PkgConfig::peers mazekit::lua)
