/* Finds the parts: the sets of rooms that can reach each other. With one-way passages this is
 * Kosaraju's algorithm, which floods backward from each room in reverse depth-first postorder. */
#include "parts.h"

#include <mazekit/analysis.h>
#include <string.h>

#include "search/field.h"

typedef unsigned sides_of(const mzk_maze *maze, mzk_room room);

static inline bool flood(const mzk_maze *maze, mzk_workspace *workspace, sides_of *ways,
                         uint32_t *parts, mzk_room first) {
  mzk_room *queue = workspace->queue.data;
  uint32_t tail = 0;
  queue[tail++] = first;
  for (uint32_t head = 0; head < tail; head++) {
    for (unsigned sides = ways(maze, queue[head]); sides; sides = mzk_other_sides(sides)) {
      mzk_room next = mzk_step(&maze->grid, queue[head], mzk_first_side(sides));
      if (parts[next] == MZK_UNREACHED) {
        parts[next] = parts[first];
        queue[tail++] = next;
      }
    }
    if (mzk_should_stop(&workspace->pacer, 1))
      return false;
  }
  return true;
}

mzk_status mzk_number_weak_parts(const mzk_maze *maze, mzk_workspace *workspace, uint32_t *parts,
                                 uint32_t *count) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, maze->grid.size, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  if (!mzk_fill(&workspace->pacer, parts, 0xFF, maze->grid.size * sizeof *parts))
    return MZK_INTERRUPTED;
  *count = 0;
  for (mzk_room room = 0; room < maze->grid.size; room++) {
    if (parts[room] == MZK_UNREACHED && mzk_is_floor(maze, room)) {
      parts[room] = (*count)++;
      if (!flood(maze, workspace, mzk_passages, parts, room))
        return MZK_INTERRUPTED;
    }
  }
  return MZK_OK;
}

/* A depth-first search, in which a room's flags hold its untried sides. False if interrupted. */
static bool list_postorder(const mzk_maze *maze, mzk_workspace *workspace, mzk_room first,
                           mzk_room **order) {
  uint8_t *flags = workspace->flags.data;
  mzk_room *stack = workspace->queue.data;
  size_t height = 0;
  flags[stack[height++] = first] = MZK_SEEN | maze->openings[first];
  while (height > 0) {
    mzk_room room = stack[height - 1];
    unsigned sides = flags[room] & MZK_ALL_SIDES;
    if (sides) {
      mzk_room next = mzk_step(&maze->grid, room, mzk_first_side(sides));
      flags[room] = (uint8_t)(MZK_SEEN | mzk_other_sides(sides));
      if (!flags[next])
        flags[stack[height++] = next] = MZK_SEEN | maze->openings[next];
    } else {
      *(*order)++ = stack[--height];
    }
    if (mzk_should_stop(&workspace->pacer, 1))
      return false;
  }
  return true;
}

/* Until now a part is named by one of its rooms. This numbers them from 0, and returns the
 * count. */
static uint32_t renumber(const mzk_maze *maze, uint32_t *parts, uint32_t *numbers) {
  uint32_t count = 0;
  memset(numbers, 0xFF, maze->grid.size * sizeof *numbers);
  for (mzk_room room = 0; room < maze->grid.size; room++) {
    if (parts[room] != MZK_UNREACHED) {
      uint32_t *number = &numbers[parts[room]];
      parts[room] = *number = *number == MZK_UNREACHED ? count++ : *number;
    }
  }
  return count;
}

mzk_status mzk_number_strong_parts(const mzk_maze *maze, mzk_workspace *workspace, uint32_t *parts,
                                   uint32_t *count) {
  if (!mzk_maze_has_one_ways(maze))
    return mzk_number_weak_parts(maze, workspace, parts, count);
  uint32_t size = maze->grid.size;
  uint8_t *flags = mzk_workspace_flags(workspace, maze);
  if (!flags || !mzk_buffer_fit(&workspace->host, &workspace->queue, size, sizeof(mzk_room)) ||
      !mzk_buffer_fit(&workspace->host, &workspace->scratch, size, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  mzk_room *order = workspace->scratch.data;
  bool goes_on = mzk_fill(&workspace->pacer, parts, 0xFF, size * sizeof *parts);
  for (mzk_room room = 0; goes_on && room < size; room++)
    goes_on =
        flags[room] || !mzk_is_floor(maze, room) || list_postorder(maze, workspace, room, &order);
  memset(flags, 0, size);
  while (goes_on && order > (mzk_room *)workspace->scratch.data) {
    mzk_room room = *--order;
    if (parts[room] == MZK_UNREACHED) {
      parts[room] = room;
      goes_on = flood(maze, workspace, mzk_openings_in, parts, room);
    }
  }
  if (goes_on)
    *count = renumber(maze, parts, workspace->scratch.data);
  return goes_on ? MZK_OK : MZK_INTERRUPTED;
}

mzk_status mzk_find_parts(const mzk_maze *maze, mzk_workspace *workspace, mzk_field *field,
                          uint32_t *count) {
  if (!mzk_field_prepare(field, maze, (mzk_field_form){0}))
    return MZK_NO_MEMORY;
  memset(field->openings.data, 0, maze->grid.size); /* so that it has no next steps */
  mzk_status status = mzk_number_strong_parts(maze, workspace, field->steps.data, count);
  if (status != MZK_OK)
    mzk_field_clear(field);
  return status;
}
