-- From the top of a checkout: luarocks --lua-version 5.4 make bindings/packaging/mazekit-dev-1.rockspec
-- LuaRocks calls LuaJIT 5.1. The build refuses any other Lua before 5.4.
rockspec_format = "3.0"
package = "mazekit"
version = "dev-1"
source = { url = "git+file://." }
description = { summary = "A Lua-scriptable maze engine" }

-- Only the command and JSON need the last two. Reading TMX also needs luaexpat.
dependencies = { "lua >= 5.1, < 5.6", "argparse", "dkjson" }

build = {
  type = "cmake",
  variables = {
    CMAKE_BUILD_TYPE = "Release",
    CMAKE_INSTALL_PREFIX = "$(PREFIX)",
    LUA_EXECUTABLE = "$(LUA)",
    LUA_INCLUDE_DIR = "$(LUA_INCDIR)",
    MAZEKIT_INSTALL_C = "OFF",
    MAZEKIT_LUAJIT = "AUTO",
    MAZEKIT_LIBRARY_DIR = "$(LUADIR)",
    MAZEKIT_MODULE_DIR = "$(LIBDIR)",
  },
  platforms = { windows = { variables = { LUA_LIBRARY = "$(LUA_LIBDIR)/$(LUALIB)" } } },
}
