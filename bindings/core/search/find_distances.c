/* A maze's methods for distance fields. */
#include "core/parts.h"
#include "options.h"
#include "results.h"

typedef struct request {
  mzk_field_query query;
  mzl_options options;
  mzk_room sources[MZL_FEW_ROOMS];
  uint32_t start_costs[MZL_FEW_ROOMS];
} request;

/* Reads the options, once the sources are known. */
static void complete_query(lua_State *L, int index, mzl_search_kind kind, request *r) {
  const mzl_options *options = &r->options;
  mzl_read_options(L, index, kind, &r->options);
  r->query.limited = options->max_steps.slot;
  r->query.max_steps = (uint32_t)options->max_steps.number;
  r->query.powers = (uint32_t)options->powers.number;
  r->query.toward = options->toward.slot;
  r->query.travel = options->travel;
  if (options->start_costs.slot)
    r->query.start_costs =
        mzl_check_start_costs(L, options->start_costs.slot, r->query.source_count, r->start_costs);
}

static mzk_field *push_field(lua_State *L, const request *r) {
  /* Up to this size a game's loop is spared all allocation, by reserving 32 bytes a room. */
  enum { LARGEST_RESERVED = 1 << 22 };
  int into = r->options.into.slot;
  if (!into) {
    mzl_field *made = mzl_new(L, MZL_FIELD, sizeof *made);
    mzl_check_status(L, mzk_field_new(mzl_host(L), &made->field));
    return made->field;
  }
  const mzk_maze *maze = mzl_self_maze(L);
  if (r->query.powers == 0 && !r->query.limited &&
      mzk_grid_size(mzk_maze_grid(maze)) <= LARGEST_RESERVED)
    mzl_check_status(L, mzk_workspace_reserve(mzl_self_workspace(L), maze));
  lua_pushvalue(L, into);
  const mzl_field *old = mzl_check(L, into, MZL_FIELD, "into");
  if (old->live)
    mzl_bad_value(L, into, "into", "a field that is not live");
  return old->field;
}

static int find_distances(lua_State *L, int options, request *r) {
  complete_query(L, options, MZL_FIELDS, r);
  if (r->options.live.slot)
    return mzl_push_live_field(L, &(mzk_live_query){.field = r->query});
  mzk_field *field = push_field(L, r);
  mzl_check_status(L,
                   mzk_find_distances(mzl_self_maze(L), mzl_self_workspace(L), &r->query, field));
  return 1;
}

/* maze:distances(row, col, options) */
static int maze_distances(lua_State *L) {
  lua_settop(L, 4);
  request r;
  r.sources[0] = mzl_check_room(L, 2, mzl_self_maze(L), MZL_ROW_COL);
  r.query = (mzk_field_query){.sources = r.sources, .source_count = 1};
  return find_distances(L, 4, &r);
}

static void read_sources(lua_State *L, const char *name, request *r) {
  lua_settop(L, 3);
  mzl_self_maze(L);
  r->query = (mzk_field_query){0};
  r->query.sources = mzl_check_rooms(L, 2, name, r->sources, MZL_FEW_ROOMS, &r->query.source_count);
}

/* maze:distances_from(sources, options) */
static int maze_distances_from(lua_State *L) {
  request r;
  read_sources(L, "source", &r);
  return find_distances(L, 3, &r);
}

/* maze:flee_from(pursuers, options) */
static int maze_flee_from(lua_State *L) {
  request r;
  read_sources(L, "pursuer", &r);
  complete_query(L, 3, MZL_FLEE, &r);
  if (r.options.live.slot)
    return mzl_push_live_field(
        L, &(mzk_live_query){.field = r.query, .flees = true, .daring = r.options.daring.number});
  mzk_field *field = push_field(L, &r);
  mzl_check_status(L, mzk_find_escapes(mzl_self_maze(L), mzl_self_workspace(L), &r.query,
                                       r.options.daring.number, field));
  return 1;
}

const luaL_Reg mzl_find_field_bindings[] = {
    {"maze:distances", maze_distances},
    {"maze:distances_from", maze_distances_from},
    {"maze:flee_from", maze_flee_from},
    {NULL, NULL},
};
