# The engine, Lua and the library as WebAssembly, for the playground's worker.
find_file(DKJSON dkjson.lua PATHS /usr/share /usr/local/share PATH_SUFFIXES lua/5.4 lua/5.1
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB playground CONFIGURE_DEPENDS playground/*.lua)
list(FILTER playground EXCLUDE REGEX "\\.d\\.lua$")

add_executable(mazekit_web web.c)
mazekit_use_lua(mazekit_web)
mazekit_embed(mazekit_web mzl_playground ${CMAKE_CURRENT_SOURCE_DIR} ${playground} ${DKJSON})
target_link_libraries(mazekit_web PRIVATE mazekit::lua mazekit_lua_itself)
target_link_options(mazekit_web PRIVATE --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/deliver.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_mzl_start,_mzl_ask,_malloc,_free)
set_target_properties(mazekit_web PROPERTIES OUTPUT_NAME mazekit SUFFIX .mjs
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# For the notices that go with the page.
file(READ ${DKJSON} dkjson)
string(REGEX MATCH "David Kolf[^]]*" dkjson "${dkjson}")
find_file(EMSCRIPTEN_LICENSE NAMES LICENSE copyright PATHS ${EMSCRIPTEN_ROOT_PATH} /usr/share/doc/emscripten
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ ${EMSCRIPTEN_LICENSE} emscripten)
file(WRITE ${PROJECT_BINARY_DIR}/bin/licenses.txt "dkjson\n\n${dkjson}\nEmscripten\n\n${emscripten}")
