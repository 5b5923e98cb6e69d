#include "game.h"

#include <lauxlib.h>
#include <lualib.h>
#include <mazekit/script.h>

/* Called through lua_pcall, so that a bad level is a message and not a crash. */
static int run_level(lua_State *L) {
  game *g = lua_touserdata(L, 1);
  luaL_openlibs(L);
  mzk_lua_open(L);
  if (luaL_loadfilex(L, lua_tostring(L, 2), "t") != LUA_OK)
    return lua_error(L);
  lua_call(L, 0, 2);
  g->maze = mzk_lua_take_maze(L, 3);
  if (!g->maze || mzk_maze_start(g->maze) == MZK_NO_ROOM || mzk_maze_has_tiles(g->maze) ||
      mzk_grid_shape(mzk_maze_grid(g->maze)) != mzk_shape_named("square"))
    return luaL_error(L, "a level returns a square room maze with a start, and powers");
  g->player = mzk_maze_start(g->maze);
  g->powers = (int)lua_tointeger(L, 4);
  mzk_mark spawn;
  mzk_mark_cursor cursor = 0;
  while (g->chaser_count < MAX_CHASERS &&
         mzk_maze_next_mark(g->maze, (mzk_text){"chaser", 0}, &cursor, &spawn))
    g->chasers[g->chaser_count++] = (chaser){spawn.room, 0};
  return 0;
}

/* If any chaser sees the player, they all make for that room. */
static bool look_around(game *g) {
  mzk_status status =
      mzk_find_visible(g->maze, g->workspace, &(mzk_sight_query){.from = g->player}, g->view);
  bool is_seen = false;
  for (int i = 0; i < g->chaser_count; i++)
    is_seen |= mzk_view_contains(g->view, g->chasers[i].room);
  mzk_field_query to_player = {.sources = &g->player, .source_count = 1, .toward = true};
  if (status == MZK_OK && is_seen)
    status = mzk_find_distances(g->maze, g->workspace, &to_player, g->scent);
  return status == MZK_OK;
}

bool game_load(game *g, const char *file) {
  *g = (game){0};
  lua_State *L = luaL_newstate();
  lua_pushcfunction(L, run_level);
  lua_pushlightuserdata(L, g);
  lua_pushstring(L, file);
  bool loaded = lua_pcall(L, 2, 0, 0) == LUA_OK;
  if (!loaded)
    (void)fprintf(stderr, "%s\n", luaL_tolstring(L, -1, NULL));
  lua_close(L); /* the maze is ours now */
  return loaded && mzk_workspace_new(NULL, &g->workspace) == MZK_OK &&
         mzk_workspace_reserve(g->workspace, g->maze) == MZK_OK &&
         mzk_field_new(NULL, &g->scent) == MZK_OK && mzk_view_new(NULL, &g->view) == MZK_OK &&
         look_around(g);
}

void game_free(game *g) {
  mzk_view_free(g->view);
  mzk_field_free(g->scent);
  mzk_workspace_free(g->workspace);
  mzk_maze_free(g->maze);
}

/* A step takes as many turns as its room costs. */
static void play_turn(game *g) {
  for (chaser *c = g->chasers; c < g->chasers + g->chaser_count; c++) {
    mzk_room next = mzk_field_next_room(g->scent, c->room);
    if (c->rest > 0) {
      c->rest--;
    } else if (next != MZK_NO_ROOM && c->room != g->player) {
      c->room = next;
      c->rest = mzk_maze_cost(g->maze, next) - 1;
    }
    if (c->room == g->player)
      g->state = CAUGHT;
  }
}

void game_move(game *g, int side, bool smash) {
  if (g->state == PLAYING && smash && g->powers > 0 &&
      mzk_maze_way(g->maze, g->player, side) == MZK_WALL) {
    mzk_maze_set_way(g->maze, g->player, side, MZK_OPEN);
    g->powers--;
  }
  if (g->state != PLAYING || mzk_maze_way(g->maze, g->player, side) != MZK_OPEN)
    return;
  g->player = mzk_maze_neighbor(g->maze, g->player, side);
  g->steps++;
  size_t goal_count;
  const mzk_room *goals = mzk_maze_goals(g->maze, &goal_count);
  for (size_t i = 0; i < goal_count; i++)
    if (goals[i] == g->player)
      g->state = ESCAPED;
  for (int turn = 0; turn < mzk_maze_cost(g->maze, g->player) && g->state == PLAYING; turn++) {
    look_around(g);
    play_turn(g);
  }
}
