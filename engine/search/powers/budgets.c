/* How the path between two rooms depends on the number of powers. */
#include <string.h>

#include "wave.h"

/* Each time the wave reaches the goal it has spent less, which settles the budgets in between. */
mzk_status mzk_find_steps_by_powers(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                                    mzk_room to, uint32_t powers, uint32_t *steps) {
  if (!mzk_maze_has_room(maze, from) || !mzk_maze_has_room(maze, to) || powers > MZK_MAX_ROOMS)
    return MZK_BAD_ARGUMENT;
  if (mzk_maze_has_costs(maze))
    return MZK_UNSUPPORTED;
  memset(steps, 0xFF, ((size_t)powers + 1) * sizeof *steps);
  mzk_wave wave = {maze, workspace, powers, .capacity = maze->grid.size / 32};
  mzk_status status = mzk_wave_start(&wave, MZK_FROM(from));
  if (status != MZK_OK)
    return status;
  for (uint32_t settled = powers + 1; status == MZK_OK && settled > 0 && wave.begin < wave.end;) {
    for (size_t i = wave.begin; i < wave.end; i++)
      while (wave.log[i].room == to && settled > wave.log[i].spent)
        steps[--settled] = wave.steps;
    wave.budget = settled > 0 ? settled - 1 : 0; /* spending more can settle nothing now */
    status = mzk_wave_advance(&wave);
  }
  mzk_wave_finish(&wave);
  return status;
}

typedef struct zero_one_bfs {
  const mzk_maze *maze;
  uint8_t *flags;
  mzk_room *queue;
  uint32_t tail;
} zero_one_bfs;

static void enter_neighbors(zero_one_bfs *s, mzk_room room, unsigned sides) {
  for (; sides; sides = mzk_other_sides(sides)) {
    mzk_room next = mzk_step(&s->maze->grid, room, mzk_first_side(sides));
    if (!s->flags[next]) {
      s->flags[next] = MZK_SEEN;
      s->queue[s->tail++] = next;
    }
  }
}

/* A 0-1 breadth-first search: it visits all that is free to reach, then breaks every wall round
 * that at once, and so on. */
mzk_status mzk_find_fewest_powers(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                                  mzk_room to, uint32_t *powers) {
  if (!mzk_maze_has_room(maze, from) || !mzk_maze_has_room(maze, to))
    return MZK_BAD_ARGUMENT;
  zero_one_bfs s = {.maze = maze, .flags = mzk_workspace_flags(workspace, maze)};
  if (!s.flags ||
      !mzk_buffer_fit(&workspace->host, &workspace->queue, maze->grid.size, sizeof from))
    return MZK_NO_MEMORY;
  s.queue = workspace->queue.data;
  s.queue[s.tail++] = from;
  s.flags[from] = MZK_SEEN;
  mzk_status status = MZK_NO_PATH;
  *powers = 0;
  for (uint32_t expanded = 0, breached = 0; status == MZK_NO_PATH && expanded < s.tail;) {
    enter_neighbors(&s, s.queue[expanded], maze->openings[s.queue[expanded]]);
    expanded++;
    if (s.flags[to]) {
      status = MZK_OK;
    } else if (mzk_should_stop(&workspace->pacer, 1)) {
      status = MZK_INTERRUPTED;
    } else if (expanded == s.tail) {
      for (; breached < expanded; breached++)
        enter_neighbors(&s, s.queue[breached], mzk_walls(maze, s.queue[breached]));
      ++*powers;
    }
  }
  mzk_set_flag(s.flags, s.queue, s.tail, MZK_SEEN, false);
  return status;
}
