/* The expected work of a depth-first solver, computed without running one. The solver explores a
 * wrong branch only if it picks that before the right one. The chance of this is the wrong branch's
 * weight, divided by the sum of the two weights. */
#include <mazekit/analysis.h>

#include <math.h>

#include "search/workspace.h"

typedef struct effort_walk {
  const mzk_maze *maze;
  bool backward;
  uint8_t *flags;
  mzk_room *queue;
  uint32_t *parents; /* by index in the queue */
  uint32_t *sizes;
  uint32_t tail;
} effort_walk;

/* Rounded, so that no difference in a platform's sines changes a seed's maze. */
static mzk_point center_of(const mzk_maze *maze, mzk_room room) {
  mzk_point center = mzk_grid_center(&maze->grid, room);
  return (mzk_point){floor(center.x * 256 + 0.3), floor(center.y * 256 + 0.3)};
}

/* A step straight at `aim` weighs over 3 times as much as one sideways, and 81 times as much as one
 * straight away from it. */
static double weight_of(const mzk_maze *maze, mzk_room room, mzk_room next, mzk_room aim) {
  mzk_point at = center_of(maze, room);
  mzk_point step = {center_of(maze, next).x - at.x, center_of(maze, next).y - at.y};
  mzk_point way = {center_of(maze, aim).x - at.x, center_of(maze, aim).y - at.y};
  double lengths = sqrt((step.x * step.x + step.y * step.y) * (way.x * way.x + way.y * way.y));
  double lean = 1 + 0.8 * (lengths > 0 ? (step.x * way.x + step.y * way.y) / lengths : 0);
  return lean * lean;
}

/* A breadth-first search from every room of the path but the last. False if interrupted. */
static bool grow_branches(effort_walk *w, mzk_pacer *pacer, uint32_t steps) {
  for (uint32_t head = 0; head < w->tail; head++) {
    mzk_room room = w->queue[head];
    unsigned sides = w->backward ? mzk_openings_in(w->maze, room) : w->maze->openings[room];
    for (sides = head == steps ? 0 : sides; sides; sides = mzk_other_sides(sides)) {
      mzk_room next = mzk_step(&w->maze->grid, room, mzk_first_side(sides));
      if (!w->flags[next]) {
        w->flags[next] = MZK_SEEN;
        w->parents[w->tail] = head;
        w->sizes[w->tail] = 1;
        w->queue[w->tail++] = next;
      }
    }
    if (mzk_should_stop(pacer, 1))
      return false;
  }
  return true;
}

static double expected_detours(const effort_walk *w, uint32_t steps) {
  double rooms = 0;
  for (uint32_t place = w->tail - 1; place > steps; place--) {
    uint32_t parent = w->parents[place];
    if (parent > steps) {
      w->sizes[parent] += w->sizes[place];
      continue;
    }
    double wrong = weight_of(w->maze, w->queue[parent], w->queue[place], w->queue[steps]);
    double right = weight_of(w->maze, w->queue[parent], w->queue[parent + 1], w->queue[steps]);
    rooms += w->sizes[place] * wrong / (wrong + right);
  }
  return rooms;
}

mzk_status mzk_measure_effort(const mzk_maze *maze, mzk_workspace *workspace, const mzk_path *path,
                              bool backward, uint32_t *rooms) {
  size_t size = maze->grid.size;
  uint32_t steps = mzk_path_steps(path);
  if (steps >= size || !mzk_has_rooms(maze, mzk_path_rooms(path), steps + 1))
    return MZK_BAD_ARGUMENT;
  effort_walk w = {
      .maze = maze, .backward = backward, .flags = mzk_workspace_flags(workspace, maze)};
  if (!w.flags || !mzk_buffer_fit(&workspace->host, &workspace->queue, size, 3 * sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  w.queue = workspace->queue.data;
  w.parents = w.queue + size;
  w.sizes = w.parents + size;
  mzk_status status = MZK_OK;
  for (; w.tail <= steps; w.tail++) {
    w.queue[w.tail] = mzk_path_rooms(path)[backward ? steps - w.tail : w.tail];
    status = w.flags[w.queue[w.tail]] ? MZK_BAD_ARGUMENT : status; /* a repeated room */
    w.flags[w.queue[w.tail]] = MZK_SEEN;
  }
  if (status == MZK_OK && !grow_branches(&w, &workspace->pacer, steps))
    status = MZK_INTERRUPTED;
  if (status == MZK_OK)
    *rooms = steps + 1 + (uint32_t)(expected_detours(&w, steps) + 0.5);
  mzk_set_flag(w.flags, w.queue, w.tail, MZK_SEEN, false);
  return status;
}
