/* What the library needs from POSIX that Lua's os and io lack. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "types.h"

static uint64_t nanoseconds(clockid_t clock) {
  struct timespec now = {0};
  clock_gettime(clock, &now);
  return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

/* core.clock(): seconds that never run backward. */
static int core_clock(lua_State *L) {
  lua_pushnumber(L, (double)nanoseconds(CLOCK_MONOTONIC) / 1e9);
  return 1;
}

/* core.entropy(): a seed that differs between runs and between processes. Not for secrets. */
static int core_entropy(lua_State *L) {
  uint64_t mixed = nanoseconds(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40 ^ (uintptr_t)L;
  mzk_rng rng = mzk_rng_seeded(mixed, NULL);
  lua_pushinteger(L, (lua_Integer)mzk_rng_below(&rng, MZL_MAX_INTEGER));
  return 1;
}

/* Apart, so that a huge text need not be copied to add a line break to it. */
typedef struct contents {
  const char *parts[2];
  size_t lengths[2];
} contents;

/* Returns 0 or an errno, as do the functions below. */
static int write_part(int file, const char *data, size_t length) {
  while (length > 0) {
    ssize_t written = write(file, data, length);
    if (written < 0)
      return errno;
    data += written;
    length -= (size_t)written;
  }
  return 0;
}

static int write_and_close(int file, const contents *data, bool durably) {
  int error = 0;
  for (int i = 0; i < 2 && !error; i++)
    error = write_part(file, data->parts[i], data->lengths[i]);
  if (!error && durably && fsync(file) != 0)
    error = errno;
  return close(file) != 0 && !error ? errno : error;
}

static int write_and_rename(const char *name, const struct stat *old, const contents *data) {
  char temporary[PATH_MAX + 64];
  const char *slash = strrchr(name, '/');
  int folder_length = slash ? (int)(slash - name) + 1 : 0;
  if (folder_length >= PATH_MAX)
    return ENAMETOOLONG;
  (void)snprintf(temporary, sizeof temporary, "%.*s.mazekit-%ld-%llx.tmp", folder_length, name,
                 (long)getpid(), (unsigned long long)nanoseconds(CLOCK_REALTIME));
  int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (file < 0)
    return errno;
  if (old)
    fchmod(file, old->st_mode & 0777);
  /* Only a file being replaced has anything to lose in a power cut. */
  int error = write_and_close(file, data, old != NULL);
  if (!error && rename(temporary, name) != 0)
    error = errno;
  if (error)
    unlink(temporary);
  return error;
}

static int write_in_place(const char *name, int flags, const contents *data) {
  int file = open(name, O_WRONLY | flags, 0666);
  return file < 0 ? errno : write_and_close(file, data, false);
}

static int replace_file(const char *name, const contents *data) {
  struct stat old;
  if (stat(name, &old) != 0) {
    bool is_link = lstat(name, &old) == 0; /* to a file that is yet to be */
    return is_link ? write_in_place(name, O_CREAT, data) : write_and_rename(name, NULL, data);
  }
  if (!S_ISREG(old.st_mode)) /* a device or a pipe must stay what it is */
    return write_in_place(name, 0, data);
  char target[PATH_MAX]; /* and so must a symbolic link */
  if (!realpath(name, target) || access(target, W_OK) != 0)
    return errno;
  return write_and_rename(target, &old, data);
}

/* core.write_file(name, data, ending): true, or nil and a message with the old file left whole. */
static int core_write_file(lua_State *L) {
  size_t length;
  const char *name = mzl_check_string(L, 1, "file", &length);
  if (length == 0 || strlen(name) != length)
    mzl_bad_value(L, 1, "file", "a file's name");
  contents data = {0};
  data.parts[0] = mzl_check_string(L, 2, "data", &data.lengths[0]);
  if (!lua_isnoneornil(L, 3))
    data.parts[1] = mzl_check_string(L, 3, "ending", &data.lengths[1]);
  int error = replace_file(name, &data);
  if (!error) {
    lua_pushboolean(L, true);
    return 1;
  }
  lua_pushnil(L);
  lua_pushfstring(L, "%s: %s", name, strerror(error));
  return 2;
}

static const luaL_Reg FUNCTIONS[] = {
    {"clock", core_clock},
    {"entropy", core_entropy},
    {"write_file", core_write_file},
    {NULL, NULL},
};

void mzl_open_system(lua_State *L) { mzl_define_functions(L, FUNCTIONS); }
