/* What the library needs of the operating system that Lua's os and io lack. */
#include <string.h>

#include "os/os.h"
#include "types.h"

/* core.clock(): seconds that never run backward. */
static int core_clock(lua_State *L) {
  lua_pushnumber(L, mzl_clock());
  return 1;
}

/* core.entropy(): a seed that differs between runs, processes and states. Not for secrets. */
static int core_entropy(lua_State *L) {
  mzk_rng rng = mzk_rng_seeded(mzl_entropy() ^ (uintptr_t)L, NULL);
  mzl_push_integer(L, (int64_t)mzk_rng_below(&rng, MZL_MAX_INTEGER));
  return 1;
}

static const char *check_file_name(lua_State *L) {
  size_t length;
  const char *name = mzl_check_string(L, 1, "file", &length);
  if (length == 0 || strlen(name) != length)
    mzl_bad_value(L, 1, "file", "a file's name");
  return name;
}

/* core.write_file(name, data, ending): true, or nil and a message with the old file left whole. */
static int core_write_file(lua_State *L) {
  const char *name = check_file_name(L);
  mzl_contents contents = {0};
  contents.parts[0] = mzl_check_string(L, 2, "data", &contents.lengths[0]);
  if (!lua_isnoneornil(L, 3))
    contents.parts[1] = mzl_check_string(L, 3, "ending", &contents.lengths[1]);
  int error = mzl_write_file(name, &contents);
  if (!error) {
    lua_pushboolean(L, true);
    return 1;
  }
  lua_pushnil(L);
  lua_pushfstring(L, "%s: %s", name, strerror(error));
  return 2;
}

/* core.file_kind(name): "file", "folder", "stream" or nil. */
static int core_file_kind(lua_State *L) {
  static const char *const KINDS[] = {
      [MZL_FILE] = "file", [MZL_FOLDER] = "folder", [MZL_STREAM] = "stream"};
  lua_pushstring(L, KINDS[mzl_kind_of_file(check_file_name(L))]);
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"clock", core_clock},
    {"entropy", core_entropy},
    {"write_file", core_write_file},
    {"file_kind", core_file_kind},

    {NULL, NULL},
};

void mzl_open_system(lua_State *L) { mzl_define_functions(L, FUNCTIONS); }
