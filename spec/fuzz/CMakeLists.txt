find_package(Lua 5.4 EXACT REQUIRED)

add_executable(fuzzer fuzzer.c)
target_include_directories(fuzzer SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(fuzzer PRIVATE ${LUA_LIBRARIES})
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
