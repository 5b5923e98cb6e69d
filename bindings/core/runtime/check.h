/* Taking values from Lua. A bad one raises "bad NAME: expected THIS, got THAT". */
#ifndef MZL_CHECK_H
#define MZL_CHECK_H

#include <mazekit/mazekit.h>

#include "compat.h"

/* The largest whole number that every Lua holds exactly. */
#define MZL_MAX_INTEGER ((INT64_C(1) << 53) - 1)

/* The formats are lua_pushfstring's. */
_Noreturn void mzl_error(lua_State *L, const char *format, ...);
_Noreturn void mzl_bad_value(lua_State *L, int index, const char *name, const char *expected, ...);

/* For a key that is not in the list of names on top of the stack. */
_Noreturn void mzl_bad_name(lua_State *L, int index, const char *what);

/* Sets off a waiting hook, which is how the interpreter raises an error at Ctrl-C. */
void mzl_heed_hook(lua_State *L);

/* Pushes a value as an error message shows it. */
const char *mzl_push_description(lua_State *L, int index);

int64_t mzl_check_integer(lua_State *L, int index, const char *name, int64_t low, int64_t high);
/* Any whole number from 0 up, held down to what a maze could use. */
uint32_t mzl_check_count(lua_State *L, int index, const char *name);
double mzl_check_number(lua_State *L, int index, const char *name);
double mzl_check_range(lua_State *L, int index, const char *name, int low, int high);
bool mzl_check_boolean(lua_State *L, int index, const char *name);
/* False for nil. */
bool mzl_optional_boolean(lua_State *L, int index, const char *name);
const char *mzl_check_string(lua_State *L, int index, const char *name, size_t *length);
void mzl_check_function(lua_State *L, int index, const char *name);
void mzl_check_table(lua_State *L, int index, const char *name);

/* The value is nil or a table whose keys are all among the NULL-ended `known`. Pushes the value of
 * each known option, in order. */
void mzl_push_options(lua_State *L, int index, const char *const *known);

/* For a function that takes no options: raises an error if it has been given any. */
void mzl_refuse_options(lua_State *L, int index, const char *function);

/* Reads the arguments rows and cols, which together must be within the engine's limit. */
mzk_position mzl_check_size(lua_State *L, int index);

/* The key of an __index call if it is a string, else "". */
const char *mzl_key(lua_State *L);

/* Whether a number is finite, and a double holds it exactly. */
bool mzl_is_exact_number(lua_State *L, int index);
/* Pushes a whole number as an integer, so that it prints alike on every Lua. */
void mzl_push_number(lua_State *L, double value);

/* Pushes a zeroed userdata that `finalize` will be called on, if an error abandons it. */
void *mzl_push_guard(lua_State *L, size_t size, lua_CFunction finalize);

void mzl_set_integer(lua_State *L, const char *key, int64_t value);

#endif
