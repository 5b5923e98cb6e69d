/* mazekit.exe. It runs the command's script, which is one of its resources, as lua.exe would, but
 * with UTF-8 throughout and with no line ends translated. Its manifest asks for the first. */
#include <fcntl.h>
#include <io.h>
#include <lualib.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "core/runtime/compat.h"

enum { BAD_INPUT = 2, LONGEST_NAME = 32767, OUTPUT_BUFFER = 1 << 16 };

static lua_State *state;
static UINT saved_input_page, saved_output_page;

static void stop(lua_State *L, lua_Debug *event) {
  (void)event;
  lua_sethook(L, NULL, 0, 0);
  luaL_error(L, "interrupted!");
}

/* The engine knows Ctrl-C by just this hook. A second Ctrl-C ends the process. */
static void interrupt(int number) {
  (void)number;
  // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): Lua makes it safe for this
  lua_sethook(state, stop, LUA_MASKCALL | LUA_MASKRET | LUA_MASKCOUNT, 1);
}

static void restore_code_pages(void) {
  SetConsoleCP(saved_input_page);
  SetConsoleOutputCP(saved_output_page);
}

static void prepare_console(void) {
  (void)_setmode(_fileno(stdout), _O_BINARY);
  (void)_setmode(_fileno(stderr), _O_BINARY);
  /* A console would get a byte at a time, which is slow and splits UTF-8. */
  (void)setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER);
  saved_input_page = GetConsoleCP();
  saved_output_page = GetConsoleOutputCP();
  if (saved_output_page && atexit(restore_code_pages) == 0) {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
  }
}

static void set_arguments(lua_State *L, char **arguments) {
  static char own_name[LONGEST_NAME];
  GetModuleFileNameA(NULL, own_name, sizeof own_name);
  lua_newtable(L);
  luaL_gsub(L, own_name, "\\", "/");
  lua_rawseti(L, -2, 0);
  for (int i = 1; arguments[i]; i++) {
    lua_pushstring(L, arguments[i]);
    lua_rawseti(L, -2, i);
  }
  lua_setglobal(L, "arg");
}

static int run(lua_State *L) {
  luaL_openlibs(L);
  set_arguments(L, lua_touserdata(L, 1));
  HRSRC resource = FindResourceA(NULL, "COMMAND", MAKEINTRESOURCEA(10) /* RT_RCDATA */);
  const char *script = LockResource(LoadResource(NULL, resource));
  size_t length = SizeofResource(NULL, resource);
  const char *body = memchr(script, '\n', length); /* the first line names an interpreter */
  if (luaL_loadbuffer(L, body, length - (size_t)(body - script), "=mazekit"))
    return lua_error(L);
  lua_call(L, 0, 0);
  return 0;
}

int main(int count, char **arguments) {
  (void)count;
  prepare_console();
  state = luaL_newstate();
  const char *failure = "not enough memory";
  if (state) {
    (void)signal(SIGINT, interrupt);
    lua_pushcfunction(state, run);
    lua_pushlightuserdata(state, arguments);
    if (lua_pcall(state, 1, 0, 0) == 0)
      return 0;
    failure = lua_tostring(state, -1);
  }
  (void)fprintf(stderr, "mazekit: %s\n", failure ? failure : "an error that is not text");
  return BAD_INPUT;
}
