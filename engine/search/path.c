/* A path as a result: a snapshot that needs no maze. */
#include "path.h"

#include <string.h>

struct mzk_path {
  mzk_grid grid;
  mzk_host host;
  mzk_list breaks;
  mzk_buffer moves; /* followed by their states; only under rules */
  size_t move_count;
  double cost;
  uint32_t steps;
  mzk_room rooms[];
};

static size_t path_bytes(uint32_t steps) {
  return sizeof(mzk_path) + ((size_t)steps + 1) * sizeof(mzk_room);
}

static mzk_path *allocate_path(const mzk_host *host, const mzk_maze *maze, uint32_t steps) {
  mzk_path *made = mzk_allocate(host, path_bytes(steps));
  if (made) {
    mzk_grid_assign(&made->grid, &maze->grid);
    made->host = *host;
    made->steps = steps;
  }
  return made;
}

static mzk_status keep_if_whole(mzk_path *made, bool whole, mzk_path **path) {
  if (!whole) {
    mzk_path_free(made);
    return MZK_NO_MEMORY;
  }
  *path = made;
  return MZK_OK;
}

static bool add_break(mzk_path *path, mzk_wall wall) {
  return mzk_list_add(&path->host, &path->breaks, &wall, sizeof wall);
}

static bool note_break(mzk_path *path, const mzk_maze *maze, mzk_room room, mzk_room next) {
  for (unsigned walls = mzk_walls(maze, room); walls; walls = mzk_other_sides(walls))
    if (mzk_step(&maze->grid, room, mzk_first_side(walls)) == next)
      return add_break(path, (mzk_wall){room, mzk_first_side(walls)});
  return true;
}

mzk_status mzk_path_new(const mzk_host *host, const mzk_maze *maze, const mzk_route *route,
                        bool may_break, mzk_path **path) {
  mzk_path *made = allocate_path(host, maze, route->steps);
  if (!made)
    return MZK_NO_MEMORY;
  made->cost = route->cost;
  memcpy(made->rooms, route->rooms, ((size_t)route->steps + 1) * sizeof *made->rooms);
  bool whole = true;
  for (uint32_t i = 0; may_break && whole && i < route->steps; i++)
    whole = note_break(made, maze, made->rooms[i], made->rooms[i + 1]);
  return keep_if_whole(made, whole, path);
}

static bool copy_moves(mzk_path *path, const mzk_move *moves, size_t count) {
  uint64_t size = 1;
  for (size_t i = 0; i < count; i++)
    size += sizeof *moves + moves[i].size;
  if (size != (size_t)size || !mzk_buffer_fit(&path->host, &path->moves, (size_t)size, 1))
    return false;
  mzk_move *copies = path->moves.data;
  char *states = (char *)(copies + count);
  for (size_t i = 0; i < count; states += moves[i++].size) {
    copies[i] = moves[i];
    copies[i].state = memcpy(states, moves[i].state, moves[i].size);
  }
  path->move_count = count;
  return true;
}

static bool is_marked(const mzk_maze *maze, mzk_mark place) {
  return mzk_maze_next_mark_here(maze, &(mzk_mark_cursor){0}, &place);
}

/* A wall or a solid tile that has a mark is taken to have been opened by the rules. */
static bool is_break(const mzk_maze *maze, mzk_wall step) {
  if (step.side >= MZK_WAIT || mzk_maze_way(maze, step.room, step.side) == MZK_OPEN)
    return false;
  mzk_room entered = mzk_maze_neighbor(maze, step.room, step.side);
  return !is_marked(maze, (mzk_mark){.room = step.room, .on_wall = true, .side = step.side}) &&
         !(mzk_maze_is_solid(maze, entered) && is_marked(maze, (mzk_mark){.room = entered}));
}

mzk_status mzk_path_of_moves(const mzk_host *host, const mzk_maze *maze, const mzk_played *played,
                             mzk_path **path) {
  mzk_path *made = allocate_path(host, maze, played->step_count);
  if (!made)
    return MZK_NO_MEMORY;
  made->cost = played->cost;
  bool whole = copy_moves(made, played->moves, played->move_count);
  for (uint32_t i = 0; whole && i < played->step_count; i++) {
    made->rooms[i] = played->steps[i].room;
    whole = !is_break(maze, played->steps[i]) || add_break(made, played->steps[i]);
  }
  made->rooms[played->step_count] = played->end;
  return keep_if_whole(made, whole, path);
}

void mzk_path_free(mzk_path *path) {
  if (!path)
    return;
  mzk_host host = path->host;
  mzk_buffer_release(&host, &path->breaks.items);
  mzk_buffer_release(&host, &path->moves);
  mzk_grid_release(&path->grid);
  mzk_release(&host, path, path_bytes(path->steps));
}

const mzk_grid *mzk_path_grid(const mzk_path *path) { return &path->grid; }
uint32_t mzk_path_steps(const mzk_path *path) { return path->steps; }
double mzk_path_cost(const mzk_path *path) { return path->cost; }
const mzk_room *mzk_path_rooms(const mzk_path *path) { return path->rooms; }

const mzk_wall *mzk_path_breaks(const mzk_path *path, size_t *count) {
  *count = path->breaks.count;
  return path->breaks.items.data;
}

const mzk_move *mzk_path_moves(const mzk_path *path, size_t *count) {
  *count = path->move_count;
  return path->moves.data;
}
