enable_language(CXX)
find_package(Boost REQUIRED)
find_package(Lua 5.4 EXACT REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(baselines MODULE ${sources})
target_include_directories(baselines SYSTEM PRIVATE ${LUA_INCLUDE_DIR} ${Boost_INCLUDE_DIRS})
set_target_properties(baselines PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
