/* The playground's engine: one sandbox, in which the module `playground` answers the page. There is
 * one to a worker, so its state is static. */
#include <string.h>

#include "host/builtin.h"
#include "host/sandbox.h"

enum { MAX_BYTES = 512 << 20 };

typedef enum channel { PRINTED, ANSWER, ATTACHMENT, FAILURE } channel;

extern const mzl_builtin mzl_playground[];
void mzl_deliver(channel to, const char *bytes, size_t length);

static void print_line(void *data, const char *line, size_t length) {
  (void)data;
  mzl_deliver(PRINTED, line, length);
}

static mzk_script script = {.name = "script", .max_bytes = MAX_BYTES, .print = print_line};
static mzl_sandbox box = {.script = &script, .modules = mzl_playground};

typedef struct question {
  const char *json;
  const char *attachment;
  size_t length;
} question;

static void deliver_result(lua_State *L, int index, channel to) {
  size_t length;
  const char *bytes = lua_tolstring(L, index, &length);
  if (bytes)
    mzl_deliver(to, bytes, length);
}

static int answer(lua_State *L) {
  const question *asked = lua_touserdata(L, 1);
  mzl_require(L, "playground");
  lua_pushvalue(L, 3); /* the environment for scripts */
  lua_pushstring(L, asked->json);
  lua_pushlstring(L, asked->attachment, asked->length);
  lua_call(L, 3, 2);
  deliver_result(L, -2, ANSWER);
  deliver_result(L, -1, ATTACHMENT);
  return 0;
}

/* Forgets all that has been run. Each question may then take so long. */
void mzl_start(double seconds);
void mzl_start(double seconds) {
  mzl_close_sandbox(&box);
  script.max_seconds = seconds;
}

/* Delivers an answer or a failure. Returns the script's line at a failure, or 0. */
int mzl_ask(const char *json, const char *attachment, size_t length);
int mzl_ask(const char *json, const char *attachment, size_t length) {
  if (mzl_enter_sandbox(&box, answer, &(question){json, attachment, length}) == MZK_OK)
    return 0;
  mzl_deliver(FAILURE, box.message, strlen(box.message));
  return box.line;
}
