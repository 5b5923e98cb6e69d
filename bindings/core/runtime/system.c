/* What the library needs of the operating system that Lua's os and io lack. */
#include <errno.h>
#include <string.h>

#include "check.h"
#include "core/parts.h"
#include "modules/output.h"
#include "os/os.h"
#include "runtime.h"

#define LARGEST_FILE ((size_t)1 << 31)

enum { LEAST_READ = 1 << 16 };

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

static bool is_file_name(lua_State *L) {
  size_t length;
  const char *name = mzl_check_string(L, 1, "file", &length);
  return length > 0 && strlen(name) == length;
}

static const char *check_file_name(lua_State *L) {
  if (!is_file_name(L))
    mzl_bad_value(L, 1, "file", "a file's name");
  return lua_tostring(L, 1);
}

/* Pushes nil and a message about argument 1, and returns 2. */
static int push_failure(lua_State *L, const char *cause) {
  lua_pushnil(L);
  lua_pushfstring(L, "%s: %s", lua_isnil(L, 1) ? "standard input" : lua_tostring(L, 1), cause);
  return 2;
}

/* Windows has no useful words for a file that is locked. */
static const char *describe(int error) {
  return error == EBUSY ? "another program is using it" : strerror(error);
}

static int push_outcome(lua_State *L, int error) {
  if (error)
    return push_failure(L, describe(error));
  lua_pushboolean(L, true);
  return 1;
}

typedef struct reading {
  FILE *file;
  mzl_output read;
} reading;

static void end_reading(reading *in) {
  if (in->file && in->file != stdin)
    (void)fclose(in->file);
  free(in->read.bytes);
  *in = (reading){0};
}

static int finalize_reading(lua_State *L) {
  end_reading(lua_touserdata(L, 1));
  return 0;
}

/* A file comes in one piece. A pipe, which does not tell its size, fills a space that doubles. */
static int read_to_end(lua_State *L, reading *in, uint64_t size) {
  mzl_output *read = &in->read;
  clearerr(in->file);
  for (uint64_t wanted = size + LEAST_READ; read->length == read->capacity; wanted *= 2) {
    if (size > LARGEST_FILE || read->length > LARGEST_FILE)
      return EFBIG;
    mzl_poll(L);
    if (!mzl_reserve_output(read, wanted > LARGEST_FILE ? LARGEST_FILE + 1 : (size_t)wanted))
      return ENOMEM;
    read->length += fread(read->bytes + read->length, 1, read->capacity - read->length, in->file);
  }
  return ferror(in->file) ? errno : 0;
}

/* core.read_file(name): its bytes, or nil and a message. With no name it reads standard input.
 * Lua's own io cannot open every name on Windows. */
static int core_read_file(lua_State *L) {
  lua_settop(L, 1);
  const char *name = lua_isnil(L, 1) ? NULL : mzl_check_string(L, 1, "file", NULL);
  reading *in = mzl_push_guard(L, sizeof *in, finalize_reading);
  uint64_t size = 0;
  int error = name && !is_file_name(L) ? ENOENT : mzl_open_file(name, &in->file, &size);
  if (!error)
    error = read_to_end(L, in, size);
  if (!error)
    lua_pushlstring(L, in->read.bytes, in->read.length);
  end_reading(in);
  if (error == ENOMEM)
    mzl_check_status(L, MZK_NO_MEMORY);
  if (error)
    return push_failure(L,
                        error == EFBIG ? "the file is past the limit of 2 GiB" : describe(error));
  return 1;
}

/* core.remove_file(name): true, or nil and a message. */
static int core_remove_file(lua_State *L) {
  return push_outcome(L, mzl_remove_file(check_file_name(L)));
}

/* core.write_file(name, data, ending): true, or nil and a message with the old file left whole. */
static int core_write_file(lua_State *L) {
  const char *name = check_file_name(L);
  mzl_contents contents = {0};
  contents.parts[0] = mzl_check_string(L, 2, "data", &contents.lengths[0]);
  if (!lua_isnoneornil(L, 3))
    contents.parts[1] = mzl_check_string(L, 3, "ending", &contents.lengths[1]);
  return push_outcome(L, mzl_write_file(name, &contents));
}

/* core.file_kind(name): "file", "folder", "stream" or nil. */
static int core_file_kind(lua_State *L) {
  static const char *const KINDS[] = {
      [MZL_FILE] = "file", [MZL_FOLDER] = "folder", [MZL_STREAM] = "stream"};
  lua_pushstring(L, KINDS[mzl_kind_of_file(check_file_name(L))]);
  return 1;
}

/* core.from_utf16(bytes): UTF-8, or nil. They begin with a byte order mark, and so does it. */
static int core_from_utf16(lua_State *L) {
  size_t length;
  const char *bytes = mzl_check_string(L, 1, "bytes", &length);
  char *text = lua_newuserdata(L, 2 * length);
  length = mzl_from_utf16(bytes, length, text);
  if (length == SIZE_MAX)
    return 0;
  lua_pushlstring(L, text, length);
  return 1;
}

const luaL_Reg mzl_system_bindings[] = {
    {"clock", core_clock},           {"entropy", core_entropy},
    {"read_file", core_read_file},   {"remove_file", core_remove_file},
    {"write_file", core_write_file}, {"file_kind", core_file_kind},
    {"from_utf16", core_from_utf16}, {NULL, NULL},
};
