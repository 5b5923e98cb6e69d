/* The referee type: rules in Lua, as the engine's callbacks.
 *
 * No error may jump through the engine, so each question is a protected call. Its error stays on
 * the stack while the engine winds down, and is raised again after. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules.h"

/* The stack during a search. The first six are the arguments. */
enum { MAZE = 1, REFEREE, ROW, COL, STATE, GOALS, SIDE, ASK, SHARED, OUTCOME, HANDLER };

typedef struct call {
  mzl_referee *self;
  mzk_walker walker;
  uint32_t *cost; /* NULL if the question is whether the walker has won */
  bool won;
} call;

static uint32_t check_cost(lua_State *L, int index) {
  if (lua_isnil(L, index) || lua_isboolean(L, index))
    return lua_toboolean(L, index) ? 1 : MZK_FORBIDDEN;
  double cost = lua_type(L, index) == LUA_TNUMBER ? lua_tonumber(L, index) : -1;
  if (!(cost >= 0 && cost < MZK_FORBIDDEN && cost == floor(cost)))
    mzl_bad_value(L, index, "result of move",
                  "true, false, nil, or a whole cost from 0 to 2^32 - 2");
  return (uint32_t)cost;
}

static const mzk_maze *judged_maze(lua_State *L, const mzl_referee *self) {
  if (!self->judged->maze)
    mzl_error(L, "the maze has been finalized");
  return self->judged->maze;
}

/* Takes the call and the shared table. Returns what holds the new state's bytes. */
static int ask_protected(lua_State *L) {
  call *asked = lua_touserdata(L, 1);
  mzl_push_walker(L, asked->walker.state, asked->walker.size, asked->walker.going);
  lua_rawgeti(L, 2, asked->cost ? MZL_MOVE : MZL_WINS);
  lua_pushvalue(L, 3);
  lua_rawgeti(L, 2, asked->cost ? MZL_STEP_VIEW : MZL_TO_VIEW);
  lua_call(L, 2, 1);
  const mzk_grid *grid = mzk_maze_grid(judged_maze(L, asked->self));
  if (!asked->cost)
    asked->won = lua_toboolean(L, 4);
  else if ((*asked->cost = check_cost(L, 4)) != MZK_FORBIDDEN)
    asked->walker = mzl_check_walker(L, 3, grid);
  judged_maze(L, asked->self);
  return 1;
}

static bool ask(call *asked, mzk_question *question) {
  mzl_referee *self = asked->self;
  lua_State *L = self->L;
  lua_pushvalue(L, ASK);
  lua_pushlightuserdata(L, asked);
  lua_pushvalue(L, SHARED);
  self->question = question;
  self->open = -1;
  int status = lua_pcall(L, 2, 1, HANDLER);
  bool answered = status == 0;
  if (status == LUA_ERRMEM)
    *mzl_halt_cause(L) = MZK_NO_MEMORY;
  self->question = NULL;
  lua_replace(L, OUTCOME);
  if (!answered && self->judged->maze) {
    self->failed_at = mzk_question_position(question, MZK_FROM);
    self->failed_side = asked->cost ? mzk_question_side(question) : NULL;
  }
  self->failed = !answered;
  return answered;
}

static bool ask_move(void *data, mzk_question *step, mzk_walker *walker, uint32_t *cost) {
  uint32_t said = *cost;
  call asked = {data, *walker, &said, false};
  bool answered = ask(&asked, step);
  *cost = said;
  *walker = asked.walker;
  return answered;
}

static bool ask_wins(void *data, mzk_question *room, const mzk_walker *walker, bool *won) {
  call asked = {data, *walker, NULL, false};
  bool answered = ask(&asked, room);
  *won = asked.won;
  return answered;
}

/* core.new_referee(move, wins, waits, slides, max_megabytes) */
static int core_new_referee(lua_State *L) {
  enum { MADE = 6, TABLE };
  lua_settop(L, MADE - 1);
  int64_t megabytes = mzl_check_integer(L, 5, "max_megabytes", 1, MZL_MAX_INTEGER);
  mzl_referee *made = mzl_new(L, MZL_REFEREE, sizeof *made);
  made->max_megabytes = (double)megabytes;
  lua_createtable(L, MZL_JUDGED, 0);
  for (int slot = MZL_MOVE; slot <= MZL_OWNER; slot++) {
    if (slot <= MZL_WINS || slot == MZL_OWNER)
      lua_pushvalue(L, slot == MZL_OWNER ? MADE : slot);
    else
      mzl_push_view(L, made,
                    slot == MZL_STEP_VIEW ? MZK_BETWEEN : (mzk_step_part)(slot - MZL_FROM_VIEW));
    if (slot > MZL_WINS) {
      lua_pushvalue(L, TABLE);
      lua_setuservalue(L, -2);
    }
    lua_rawseti(L, TABLE, slot);
  }
  mzk_rules rules = {ask_move, lua_isnil(L, 2) ? NULL : ask_wins, made, lua_toboolean(L, 3),
                     lua_toboolean(L, 4)};
  size_t bytes = (uint64_t)megabytes < SIZE_MAX >> 20 ? (size_t)megabytes << 20 : SIZE_MAX;
  mzk_host host = mzl_host_with_large_pages(L);
  mzl_check_status(L, mzk_referee_new(&host, &rules, bytes, &made->referee));
  lua_settop(L, MADE);
  return 1;
}

typedef struct search {
  mzl_referee *self;
  mzk_rules_query query;
  mzl_path *paths[2]; /* on top of the stack */
} search;

/* Reads the arguments, and sets the stack up. */
static search prepare_search(lua_State *L) {
  lua_settop(L, SIDE);
  lua_pushcfunction(L, ask_protected);
  mzl_check(L, REFEREE, MZL_REFEREE, "referee");
  lua_getuservalue(L, REFEREE);
  lua_pushnil(L);
  mzl_push_error_handler(L);
  *mzl_halt_cause(L) = MZK_OK;
  search made = {0};
  made.query.from = mzl_check_room(L, ROW, mzl_self_maze(L), (mzl_names){"from_row", "from_col"});
  mzl_check_table(L, STATE, "state");
  made.query.walker = mzl_check_walker(L, STATE, mzk_maze_grid(mzl_self_maze(L)));
  mzk_room none;
  made.query.goals = mzl_check_rooms(L, GOALS, "goal", &none, 0, &made.query.goal_count);
  made.query.goals = made.query.goal_count ? made.query.goals : NULL;
  luaL_checkstack(L, LUA_MINSTACK, NULL);
  for (size_t i = 0; i < 2; i++)
    made.paths[i] = mzl_new(L, MZL_PATH, sizeof(mzl_path));
  made.self = mzl_check(L, REFEREE, MZL_REFEREE, "referee");
  if (made.self->L)
    mzl_error(L, "a referee cannot begin a search inside its own");
  made.self->judged = mzl_check(L, MAZE, MZL_MAZE, "maze");
  lua_pushvalue(L, MAZE);
  lua_rawseti(L, SHARED, MZL_JUDGED);
  return made;
}

_Noreturn static void raise_again(lua_State *L, const mzl_referee *self) {
  lua_pushvalue(L, OUTCOME);
  if (lua_type(L, -1) == LUA_TSTRING && *mzl_halt_cause(L) == MZK_OK) {
    const char *side = self->failed_side;
    lua_pushfstring(L, " (while the rules were asked about %s%s%s (%d, %d))",
                    side ? "the step " : "the room", side ? side : "", side ? " from" : "",
                    (int)self->failed_at.row, (int)self->failed_at.col);
    lua_concat(L, 2);
  }
  lua_error(L);
  abort(); /* lua_error never returns */
}

_Noreturn static void refuse_endless(lua_State *L, const mzl_referee *self) {
  mzk_walker newest = mzk_referee_newest(self->referee);
  void *copy = lua_newuserdata(L, newest.size);
  if (self->referee && mzk_referee_newest(self->referee).size == newest.size && newest.size > 0)
    newest.state = memcpy(copy, mzk_referee_newest(self->referee).state, newest.size);
  else
    newest = (mzk_walker){.state = copy};
  const char *state = mzl_push_walker_text(L, newest);
  mzl_push_number(L, self->max_megabytes);
  mzl_error(
      L,
      "the rules have too many states for the limit of %s MiB, the newest being %s: keep what "
      "the walker carries within bounds, or raise max_megabytes",
      lua_tostring(L, -1), state);
}

/* Whether there is a result. */
static bool end_search(lua_State *L, mzl_referee *self, mzk_status status) {
  self->L = NULL;
  if (status == MZK_RULE_FAILED && self->failed)
    raise_again(L, self);
  if (status == MZK_STALE)
    mzl_error(L,
              "the maze was edited by its rules during a search: keep what changes in the state");
  if (status == MZK_TOO_MANY_STATES)
    refuse_endless(L, self);
  mzl_check_status(L, status == MZK_NO_PATH ? MZK_OK : status);
  return status == MZK_OK;
}

/* core.solve_by(maze, referee, row, col, state, goals): a path, or nothing. */
static int core_solve_by(lua_State *L) {
  search s = prepare_search(L);
  s.self->L = L;
  return end_search(
      L, s.self,
      mzk_referee_solve(s.self->referee, s.self->judged->maze, &s.query, &s.paths[1]->path));
}

/* core.play_by(maze, referee, row, col, state, goals, side): a path and whether it wins, or
 * nothing. No side means standing still. */
static int core_play_by(lua_State *L) {
  search s = prepare_search(L);
  const mzk_maze *maze = s.self->judged->maze;
  int side =
      lua_isnil(L, SIDE) ? MZK_WAIT : mzl_check_side(L, SIDE, mzk_maze_grid(maze), s.query.from);
  bool won = false;
  s.self->L = L;
  mzk_status status =
      mzk_referee_play(s.self->referee, maze, &s.query, side, &s.paths[1]->path, &won);
  lua_pushboolean(L, won);
  return end_search(L, s.self, status) ? 2 : 0;
}

/* core.explore_by(maze, referee, row, col, state, goals): a table of facts. */
static int core_explore_by(lua_State *L) {
  search s = prepare_search(L);
  int solution = lua_gettop(L) - 1;
  mzk_facts facts;
  s.self->L = L;
  end_search(L, s.self,
             mzk_referee_explore(s.self->referee, s.self->judged->maze, &s.query, &facts));
  s.paths[0]->path = facts.solution;
  s.paths[1]->path = facts.trap;
  size_t bytes = mzk_referee_peak_bytes(s.self->referee);
  uint64_t cost = facts.solution ? mzk_path_cost(facts.solution) : 0;
  lua_createtable(L, 0, 10);
  mzl_set_integer(L, "states", facts.states);
  mzl_set_integer(L, "traps", facts.traps);
  mzl_set_integer(L, "bytes", (int64_t)bytes);
  mzl_push_number(L, facts.solutions);
  lua_setfield(L, -2, "solutions");
  if (facts.solution) {
    mzl_set_integer(L, "cost", (int64_t)cost);
    mzl_set_integer(L, "decisions", facts.decisions);
    mzl_set_integer(L, "decisions_back", facts.decisions_back);
    mzl_set_integer(L, "rooms", facts.rooms);
    lua_pushvalue(L, solution);
    lua_setfield(L, -2, "path");
  }
  if (facts.trap) {
    lua_pushvalue(L, solution + 1);
    lua_setfield(L, -2, "trap");
  }
  return 1;
}

static int referee_gc(lua_State *L) {
  mzl_referee *self = mzl_test(L, 1, MZL_REFEREE);
  if (self && !self->L) {
    mzk_referee_free(self->referee);
    self->referee = NULL;
  }
  return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"new_referee", core_new_referee},
    {"solve_by", core_solve_by},
    {"play_by", core_play_by},
    {"explore_by", core_explore_by},
    {NULL, NULL},
};

static const luaL_Reg NO_METHODS[] = {{NULL, NULL}};

static const luaL_Reg METAMETHODS[] = {
    {"__gc", referee_gc},
    {NULL, NULL},
};

void mzl_open_referee(lua_State *L) {
  mzl_define_functions(L, FUNCTIONS);
  mzl_define_class(L, &(mzl_class){MZL_REFEREE, "referee", NO_METHODS, METAMETHODS});
}
