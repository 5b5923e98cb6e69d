#include "options.h"

#include <stddef.h>
#include <string.h>

#include "core/parts.h"

enum {
#define OPTION(name, ...) OPTION_##name,
#include "option_list.h"
#undef OPTION
  OPTION_COUNT
};

#define BIT(name) (1U << OPTION_##name)

/* An object is checked by the search that takes it. */
typedef enum form { AS_FLAG, AS_COUNT, AS_RANGE, AS_ROOMS, AS_OBJECT } form;
static const char *const FORM_NAMES[] = {"flag", "number", "number", "rooms", "object"};

typedef struct option_spec {
  const char *name;
  size_t offset;    /* in mzl_options */
  const char *type; /* as LuaCATS writes it */
  form form;
  unsigned searches; /* the kinds that heed it */
  int low, high;     /* of a range */
  unsigned needs, excludes;
  const char *help;
} option_spec;

static const option_spec SPECS[] = {
#define OPTION(name, ...) {#name, offsetof(mzl_options, name), __VA_ARGS__},
#include "option_list.h"
#undef OPTION
};

/* In the order of their bits. */
static const char *const KIND_NAMES[] = {"path",   "field",      "flee",    "index",
                                         "budget", "best_break", "explore", NULL};

static mzl_option *option_at(mzl_options *options, int number) {
  return (mzl_option *)((char *)options + SPECS[number].offset);
}

static void push_names(lua_State *L, unsigned chosen) {
  lua_newtable(L);
  for (int i = 0, count = 0; i < OPTION_COUNT; i++) {
    if (chosen >> i & 1) {
      lua_pushstring(L, SPECS[i].name);
      lua_rawseti(L, -2, ++count);
    }
  }
}

static unsigned heeded_by(unsigned kind) {
  unsigned heeded = 0;
  for (int i = 0; i < OPTION_COUNT; i++)
    heeded |= SPECS[i].searches & kind ? 1U << i : 0;
  return heeded;
}

/* Takes a key and a value on top of the stack, and returns the option's bit. */
static unsigned check_key(lua_State *L, mzl_search_kind kind) {
  int key = lua_gettop(L) - 1;
  const char *name = lua_type(L, key) == LUA_TSTRING ? lua_tostring(L, key) : "";
  for (int i = 0; i < OPTION_COUNT; i++) {
    if (*name != *SPECS[i].name || strcmp(name, SPECS[i].name) != 0)
      continue;
    if (!(SPECS[i].searches & kind))
      mzl_bad_value(L, key + 1, name, "none, since this search cannot heed it");
    return 1U << i;
  }
  push_names(L, heeded_by(kind));
  mzl_bad_name(L, key, "option");
}

/* Reads the value on top of the stack. False if it has no effect, and so goes with any other. */
static bool read_value(lua_State *L, const option_spec *spec, mzl_option *option) {
  int slot = lua_gettop(L);
  bool may_be_off = spec->form == AS_FLAG || spec == &SPECS[OPTION_rules];
  if (lua_isnil(L, slot) || (may_be_off && !lua_toboolean(L, slot)))
    return false;
  option->slot = slot;
  if (spec->form == AS_FLAG)
    mzl_check_boolean(L, slot, spec->name);
  else if (spec->form == AS_COUNT)
    option->number = mzl_check_count(L, slot, spec->name);
  else if (spec->form == AS_RANGE)
    option->number = mzl_check_range(L, slot, spec->name, spec->low, spec->high);
  return spec != &SPECS[OPTION_powers] || option->number > 0;
}

static void check_pairs(lua_State *L, mzl_options *options, unsigned given) {
  for (int i = 0; given >> i; i++) {
    unsigned unmet = given >> i & 1 ? (SPECS[i].needs & ~given) | (SPECS[i].excludes & given) : 0;
    for (int other = 0; unmet >> other; other++)
      if (unmet >> other & 1)
        mzl_bad_value(L, option_at(options, i)->slot, SPECS[i].name,
                      given >> other & 1 ? "none with %s" : "none without %s", SPECS[other].name);
  }
}

static void read_travel(lua_State *L, mzl_options *options) {
  mzk_travel *travel = &options->travel;
  travel->diagonal = options->diagonal.slot;
  travel->cut_corners = options->cut_corners.slot;
  travel->diagonal_cost = options->diagonal_cost.number;
  if (travel->diagonal) {
    const mzk_grid *grid = mzk_maze_grid(mzl_self_maze(L));
    if (mzk_grid_shape(grid) != mzk_shape_named("square"))
      mzl_bad_value(L, options->diagonal.slot, "diagonal", "none in a %s maze",
                    mzk_shape_name(mzk_grid_shape(grid)));
  }
  if (options->avoid.slot)
    travel->avoid = mzl_check_rooms(L, options->avoid.slot, "avoided room", options->few_avoided,
                                    MZL_FEW_ROOMS, &travel->avoid_count);
}

void mzl_read_options(lua_State *L, int index, mzl_search_kind kind, mzl_options *options) {
  memset(options, 0, offsetof(mzl_options, few_avoided));
  if (lua_isnoneornil(L, index))
    return;
  mzl_check_table(L, index, "options");
  mzl_check_status(L, lua_checkstack(L, OPTION_COUNT + LUA_MINSTACK) ? MZK_OK : MZK_NO_MEMORY);
  /* A table may inherit options, which no loop over its keys would find. */
  unsigned present = lua_getmetatable(L, index) ? heeded_by(kind) : 0;
  for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
    present |= check_key(L, kind);
  unsigned given = 0;
  for (int i = 0; present >> i; i++) {
    if (present >> i & 1) {
      lua_getfield(L, index, SPECS[i].name);
      given |= read_value(L, &SPECS[i], option_at(options, i)) ? 1U << i : 0;
    }
  }
  check_pairs(L, options, given);
  if (given & BIT(powers) && ((mzl_maze *)mzl_check(L, 1, MZL_MAZE, "self"))->body_size > 1)
    mzl_bad_value(L, options->powers.slot, "powers", "none for a large body");
  read_travel(L, options);
  if (given & (BIT(avoid) | BIT(within)))
    mzl_widen_avoided(L, options);
}

const uint32_t *mzl_check_start_costs(lua_State *L, int index, size_t count, uint32_t *few) {
  if (!lua_istable(L, index) || lua_rawlen(L, index) != count)
    mzl_bad_value(L, index, "start_costs", "a list with a whole number for each source");
  uint32_t *costs = count <= MZL_FEW_ROOMS ? few : lua_newuserdata(L, count * sizeof *costs);
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, index, (int)i + 1);
    costs[i] = (uint32_t)mzl_check_integer(L, -1, "start_costs", 0, MZK_MAX_ROOMS);
    lua_pop(L, 1);
  }
  return costs;
}

/* core.check_search_options(maze, kind, options), for the searches that are written in Lua. */
static int core_check_search_options(lua_State *L) {
  const char *name = mzl_check_string(L, 2, "kind", NULL);
  int kind = 0;
  while (KIND_NAMES[kind] && strcmp(KIND_NAMES[kind], name) != 0)
    kind++;
  mzl_options options;
  mzl_read_options(L, 3, (mzl_search_kind)(1 << kind), &options);
  return 0;
}

static void set_text(lua_State *L, const char *key, const char *text) {
  lua_pushstring(L, text);
  lua_setfield(L, -2, key);
}

static void push_spec(lua_State *L, const option_spec *spec) {
  lua_newtable(L);
  set_text(L, "name", spec->name);
  set_text(L, "form", FORM_NAMES[spec->form]);
  set_text(L, "type", spec->type);
  set_text(L, "help", spec->help);
  push_names(L, spec->needs);
  lua_setfield(L, -2, "needs");
  push_names(L, spec->excludes);
  lua_setfield(L, -2, "excludes");
}

/* core.search_options describes each by its name, and core.options_of lists those of each kind. */
void mzl_open_options(lua_State *L) {
  lua_newtable(L);
  for (int i = 0; i < OPTION_COUNT; i++) {
    push_spec(L, &SPECS[i]);
    lua_setfield(L, -2, SPECS[i].name);
  }
  lua_setfield(L, -3, "search_options");
  lua_newtable(L);
  for (int kind = 0; KIND_NAMES[kind]; kind++) {
    push_names(L, heeded_by(1U << kind));
    lua_setfield(L, -2, KIND_NAMES[kind]);
  }
  lua_setfield(L, -3, "options_of");
}

const luaL_Reg mzl_option_bindings[] = {
    {"check_search_options", core_check_search_options},
    {NULL, NULL},
};
