/* Finds the rooms and passages that every route must use. They all lie on any one route, so this
 * walks along a path, and from each of its rooms floods the rooms off the path. A room or a step is
 * needed unless some flood so far has rejoined the path beyond it. No room is flooded twice. */
#include <mazekit/analysis.h>

#include "search/workspace.h"

typedef struct detour_search {
  const mzk_maze *maze;
  mzk_workspace *workspace;
  uint32_t *places; /* each room's index in the path; 0 for a flooded room */
  mzk_room *queue;
  uint32_t head, tail;
  /* The highest index that a flood has rejoined, or MZK_UNREACHED if one has met another goal. */
  uint32_t farthest;
} detour_search;

static void flood_neighbors(detour_search *s, mzk_room room, unsigned sides) {
  const uint8_t *flags = s->workspace->flags.data;
  for (; sides; sides = mzk_other_sides(sides)) {
    mzk_room next = mzk_step(&s->maze->grid, room, mzk_first_side(sides));
    uint32_t place = s->places[next];
    if (place == MZK_UNREACHED && !(flags[next] & MZK_GOAL))
      s->places[s->queue[s->tail++] = next] = 0;
    else if (place > s->farthest)
      s->farthest = place;
  }
}

static mzk_status follow_path(detour_search *s, const mzk_room *rooms, uint32_t steps,
                              uint8_t *needed) {
  const mzk_maze *maze = s->maze;
  for (uint32_t place = 0; place < steps; place++) {
    int side = mzk_grid_side_toward(&maze->grid, rooms[place], rooms[place + 1]);
    if (mzk_maze_way(maze, rooms[place], side) != MZK_OPEN)
      return MZK_BAD_ARGUMENT;
    needed[place] = place > 0 && s->farthest <= place ? MZK_NEEDED_ROOM : 0;
    uint32_t flooded = s->head;
    flood_neighbors(s, rooms[place], maze->openings[rooms[place]] & ~mzk_side_bit(side));
    for (; s->head < s->tail; s->head++)
      flood_neighbors(s, s->queue[s->head], maze->openings[s->queue[s->head]]);
    needed[place] |= s->farthest <= place ? MZK_NEEDED_PASSAGE : 0;
    if (mzk_should_stop(&s->workspace->pacer, s->head - flooded + 4))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

mzk_status mzk_find_bottlenecks(const mzk_maze *maze, mzk_workspace *workspace,
                                const mzk_path *path, const mzk_room *goals, size_t goal_count,
                                uint8_t *needed) {
  if (!mzk_grid_equal(&maze->grid, mzk_path_grid(path)) || !mzk_has_rooms(maze, goals, goal_count))
    return MZK_BAD_ARGUMENT;
  detour_search s = {
      .maze = maze, .workspace = workspace, .places = mzk_workspace_cells(workspace, maze)};
  uint8_t *flags = mzk_workspace_flags(workspace, maze);
  if (!s.places || !flags ||
      !mzk_buffer_fit(&workspace->host, &workspace->queue, maze->grid.size, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  s.queue = workspace->queue.data;
  const mzk_room *rooms = mzk_path_rooms(path);
  uint32_t steps = mzk_path_steps(path);
  for (uint32_t place = 0; place <= steps; place++)
    s.places[rooms[place]] = place;
  mzk_set_flag(flags, goals, goal_count, MZK_GOAL, true);
  mzk_status status = follow_path(&s, rooms, steps, needed);
  mzk_set_flag(flags, goals, goal_count, MZK_GOAL, false);
  for (uint32_t place = 0; place <= steps; place++)
    s.places[rooms[place]] = MZK_UNREACHED;
  while (s.tail > 0)
    s.places[s.queue[--s.tail]] = MZK_UNREACHED;
  return status;
}
