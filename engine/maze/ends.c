/* A maze's start, goals and entrances. */
#include <string.h>

#include "edits.h"

/* The caller has made space for them. */
static size_t store_list(mzk_buffer *list, const void *items, size_t count, size_t item_size) {
  if (count > 0)
    memmove(list->data, items, count * item_size);
  return count;
}

mzk_room mzk_maze_start(const mzk_maze *maze) { return maze->start; }

mzk_status mzk_maze_set_start(mzk_maze *maze, mzk_room room) {
  if (room != MZK_NO_ROOM && !mzk_maze_has_room(maze, room))
    return MZK_BAD_ARGUMENT;
  mzk_before_edit(maze, MZK_EDIT_ENDS, MZK_EVERY_ROOM);
  maze->start = room;
  return MZK_OK;
}

const mzk_room *mzk_maze_goals(const mzk_maze *maze, size_t *count) {
  *count = maze->goal_count;
  return maze->goals.data;
}

mzk_status mzk_maze_set_goals(mzk_maze *maze, const mzk_room *goals, size_t count) {
  if (!mzk_has_rooms(maze, goals, count))
    return MZK_BAD_ARGUMENT;
  if (!mzk_buffer_fit(&maze->host, &maze->goals, count, sizeof *goals))
    return MZK_NO_MEMORY;
  mzk_before_edit(maze, MZK_EDIT_ENDS, MZK_EVERY_ROOM);
  maze->goal_count = store_list(&maze->goals, goals, count, sizeof *goals);
  return MZK_OK;
}

const mzk_wall *mzk_maze_entrances(const mzk_maze *maze, size_t *count) {
  *count = maze->entrance_count;
  return maze->entrances.data;
}

mzk_status mzk_maze_set_entrances(mzk_maze *maze, const mzk_wall *entrances, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!mzk_maze_has_room(maze, entrances[i].room) ||
        !mzk_grid_side_name(&maze->grid, entrances[i].room, entrances[i].side) ||
        (!maze->tiles &&
         mzk_maze_neighbor(maze, entrances[i].room, entrances[i].side) != MZK_NO_ROOM))
      return MZK_BAD_ARGUMENT;
  if (!mzk_buffer_fit(&maze->host, &maze->entrances, count, sizeof *entrances))
    return MZK_NO_MEMORY;
  mzk_before_edit(maze, MZK_EDIT_ENDS, MZK_EVERY_ROOM);
  maze->entrance_count = store_list(&maze->entrances, entrances, count, sizeof *entrances);
  return MZK_OK;
}

void mzk_assign_ends(mzk_maze *maze, const mzk_maze *other) {
  mzk_before_edit(maze, MZK_EDIT_ENDS, MZK_EVERY_ROOM);
  maze->start = other->start;
  maze->goal_count =
      store_list(&maze->goals, other->goals.data, other->goal_count, sizeof(mzk_room));
  maze->entrance_count =
      store_list(&maze->entrances, other->entrances.data, other->entrance_count, sizeof(mzk_wall));
}

void mzk_remove_ends_of_room(mzk_maze *maze, mzk_room room) {
  mzk_before_edit(maze, MZK_EDIT_ENDS, room);
  if (maze->start == room)
    maze->start = MZK_NO_ROOM;
  mzk_room *goals = maze->goals.data;
  size_t kept = 0;
  for (size_t i = 0; i < maze->goal_count; i++)
    if (goals[i] != room)
      goals[kept++] = goals[i];
  maze->goal_count = kept;

  mzk_wall *entrances = maze->entrances.data;
  kept = 0;
  for (size_t i = 0; i < maze->entrance_count; i++)
    if (entrances[i].room != room)
      entrances[kept++] = entrances[i];
  maze->entrance_count = kept;
}
