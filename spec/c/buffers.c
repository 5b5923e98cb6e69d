/* Flat buffers, against what Lua and the rest of the API say of the same mazes. */
#include <mazekit/script.h>

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>

#include "require.h"

enum { SPACE = 1 << 16 };

static mzk_maze *evaluate(lua_State *L, const char *expression) {
  const char *code =
      lua_pushfstring(L, "local mazekit = require 'mazekit' maze = %s return maze", expression);
  require(!luaL_dostring(L, code), code);
  return mzk_lua_to_maze(L, -1);
}

static uint8_t expected_tile(const mzk_maze *tiles, mzk_room room) {
  size_t count;
  const mzk_room *goals = mzk_maze_goals(tiles, &count);
  if (room == mzk_maze_start(tiles))
    return MZK_START_TILE;
  if (count > 0 && room == goals[0])
    return MZK_GOAL_TILE;
  return !mzk_maze_has_room(tiles, room) || mzk_maze_is_solid(tiles, room);
}

static void check_tiles(lua_State *L, const char *expression) {
  static uint8_t buffer[SPACE];
  const mzk_maze *maze = evaluate(L, expression);
  const mzk_maze *tiles = evaluate(L, "maze:to_tiles()");
  const mzk_grid *grid = mzk_maze_grid(tiles);
  mzk_position size = mzk_tiles_size(maze);
  require(size.row == mzk_grid_rows(grid) && size.col == mzk_grid_cols(grid), expression);
  size_t count = mzk_flatten_tiles(maze, NULL, 0);
  buffer[0] = buffer[count] = 99;
  require(mzk_flatten_tiles(maze, buffer, count - 1) == count && buffer[0] == 99,
          "too little space");
  require(mzk_flatten_tiles(maze, buffer, count) == mzk_grid_size(grid) && buffer[count] == 99,
          "just enough space");
  for (mzk_room room = 0; room < count; room++)
    require(buffer[room] == expected_tile(tiles, room), expression);
  mzk_position start = mzk_tile_of(maze, mzk_maze_start(maze));
  require(mzk_grid_room(grid, start.row, start.col) == mzk_maze_start(tiles), "a room's tile");
}

static void refuse_tiles(lua_State *L, const char *expression) {
  const mzk_maze *maze = evaluate(L, expression);
  require(mzk_tiles_flaw(maze) && mzk_flatten_tiles(maze, NULL, 0) == 0, expression);
}

static size_t flatten_walls(const mzk_maze *maze, double tolerance, float *ends, size_t *runs) {
  mzk_segments *segments;
  require(mzk_find_segments(maze, NULL, 0, &segments) == MZK_OK, "segments");
  mzk_segments_list(segments, runs);
  size_t count = mzk_flatten_segments(segments, tolerance, NULL, 0);
  require(count <= SPACE && mzk_flatten_segments(segments, tolerance, ends, count) == count,
          "a size");
  mzk_segments_free(segments);
  return count;
}

/* A polar maze's walls lie along its rays, or on rings of whole radii. */
static size_t check_rings(const mzk_maze *maze, double tolerance) {
  static float ends[SPACE];
  size_t runs;
  size_t count = flatten_walls(maze, tolerance, ends, &runs);
  double middle = mzk_grid_extent(mzk_maze_grid(maze)).x / 2;
  double rim = 0;
  for (const float *at = ends; at < ends + count; at += 4) {
    double from = hypot(at[0] - middle, at[1] - middle);
    double to = hypot(at[2] - middle, at[3] - middle);
    double between = hypot((at[0] + at[2]) / 2 - middle, (at[1] + at[3]) / 2 - middle);
    require(fabs(from - round(from)) < 1e-4 && fabs(to - round(to)) < 1e-4, "ends lie on rings");
    require(fabs(between - (from + to) / 2) <= tolerance + 1e-5, "lines keep near their arcs");
    if (from > middle - 0.5 && to > middle - 0.5)
      rim += hypotf(at[2] - at[0], at[3] - at[1]);
  }
  require(fabs(rim / (2 * middle) - acos(-1)) < 0.02, "the rim is drawn once");
  return count;
}

static void check_segments(lua_State *L) {
  static float ends[SPACE];
  size_t runs;
  size_t count = flatten_walls(evaluate(L, "mazekit.new(1, 2)"), 0, ends, &runs);
  float length = 0;
  for (const float *at = ends; at < ends + count; at += 4)
    length += fabsf(at[2] - at[0]) + fabsf(at[3] - at[1]);
  require(count == 4 * runs && runs == 5 && length == 7, "a straight run is one line");
  const mzk_maze *rings = evaluate(L, "mazekit.generate { rows = 6, shape = 'polar', seed = 1 }");
  require(check_rings(rings, 0.001) > check_rings(rings, 0.05), "less tolerance takes more lines");
}

static void check_distances(lua_State *L) {
  const mzk_maze *maze = evaluate(L, "mazekit.new(1, 4) maze:set_wall(0, 0, 'east', false)");
  mzk_workspace *workspace;
  mzk_field *field;
  require(mzk_workspace_new(NULL, &workspace) == MZK_OK, "a workspace");
  require(mzk_field_new(NULL, &field) == MZK_OK, "a field");
  require(mzk_flatten_distances(field, NULL, 0) == 0, "a new field is empty");
  mzk_field_query query = {.sources = &(mzk_room){0}, .source_count = 1, .powers = 1};
  require(mzk_find_distances(maze, workspace, &query, field) == MZK_OK, "a search");
  uint32_t steps[] = {9, 9, 9, 9};
  require(mzk_flatten_distances(field, steps, 3) == 4 && steps[0] == 9, "too little space");
  require(mzk_flatten_distances(field, steps, 4) == 4, "just enough space");
  require(steps[0] == 0 && steps[1] == 1 && steps[2] == 2 && steps[3] == MZK_UNREACHED,
          "distances");
  mzk_field_free(field);
  mzk_workspace_free(workspace);
}

int main(void) {
  static const char *const OPTIONS[] = {
      "",           "braid = 1, loops = 30",   "halls = 3",     "trim = 2",
      "floors = 3", "floors = 2, loops = 120", "wrap = 'both'", "wrap = 'both', loops = 100",
  };
  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
  mzk_lua_open(L);
  for (size_t i = 0; i < sizeof OPTIONS / sizeof *OPTIONS; i++) {
    const char *recipe =
        "mazekit.generate { rows = 11, cols = 13, seed = 1, place = 'farthest', %s }";
    check_tiles(L, lua_pushfstring(L, recipe, OPTIONS[i]));
    lua_settop(L, 0);
  }
  check_tiles(L, "mazekit.dungeon { rows = 31, cols = 41, seed = 1 }");
  refuse_tiles(L, "mazekit.new(3, 3, { shape = 'hex' })");
  refuse_tiles(L, "mazekit.generate { rows = 9, cols = 9, seed = 1, weave = 1 }");
  refuse_tiles(L, "mazekit.new(3, 3) maze:set_one_way(0, 0, 'east')");
  check_segments(L);
  check_distances(L);
  lua_close(L);
  puts("done");
  return 0;
}
