/* libtcod's Dijkstra map. Its own maps hold only tiles, so a callback tells it of the walls. */
#include <libtcod/path.h>

#include "baselines.h"

static float cost(int from_col, int from_row, int to_col, int to_row, void *data) {
  const plain_maze *maze = data;
  int across = to_col > from_col ? EAST : WEST;
  int down = to_row > from_row ? SOUTH : NORTH;
  int side = to_row == from_row ? across : down;
  return maze->openings[from_row * maze->cols + from_col] & side ? 1.0F : 0.0F;
}

static void *build(const plain_maze *maze) {
  return TCOD_dijkstra_new_using_function(maze->cols, maze->rows, cost, (void *)maze, 0);
}

static void search(void *graph, int32_t from) {
  TCOD_dijkstra_t map = graph;
  TCOD_dijkstra_compute(map, from % map->width, from / map->width);
}

/* It keeps hundredths of a step. */
static int32_t steps(void *graph, int32_t room) {
  unsigned distance = ((TCOD_dijkstra_t)graph)->distances[room];
  return distance == UINT32_MAX ? -1 : (int32_t)(distance / 100);
}

static void destroy(void *graph) { TCOD_dijkstra_delete(graph); }

const peer LIBTCOD_PEER = {build, search, steps, destroy};
