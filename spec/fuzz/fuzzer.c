/* libFuzzer over one target of targets.lua. The compiler reports the paths taken through C, and a
 * hook those through Lua. */
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { COUNTER_BITS = 16 };

__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t counters[1 << COUNTER_BITS];

/* Counts each pair of lines that run in turn. A file is known by the end of its name,
 * which is the same in every run; looking that up is slow, so it waits for a call or a return. */
static void count_line(lua_State *L, lua_Debug *event) {
  static uint32_t file;
  static uint32_t previous;
  if (event->event != LUA_HOOKLINE) {
    file = 0;
    return;
  }
  if (!file && lua_getinfo(L, "S", event))
    for (size_t i = event->srclen > 16 ? event->srclen - 16 : 0; i < event->srclen; i++)
      file = file * 31 + (uint8_t)event->source[i];
  uint32_t line = (file * 1021 + (uint32_t)event->currentline) * 0x9E3779B9U >> (32 - COUNTER_BITS);
  counters[line ^ previous] += counters[line ^ previous] < UINT8_MAX;
  previous = line / 2;
}

static void check(lua_State *L, int status) {
  if (status != LUA_OK) {
    (void)fprintf(stderr, "\nFOUND: %s\n", luaL_tolstring(L, -1, NULL));
    abort();
  }
}

static lua_State *start(void) {
  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
  check(L, luaL_dostring(L, "return require('spec.fuzz.targets')[os.getenv 'MAZEKIT_TARGET'].try"));
  lua_sethook(L, count_line, LUA_MASKLINE | LUA_MASKCALL | LUA_MASKRET, 0);
  return L;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static lua_State *L;
  L = L ? L : start();
  lua_pushvalue(L, 1);
  lua_pushlstring(L, (const char *)data, size);
  check(L, lua_pcall(L, 1, 0, 0));
  return 0;
}
