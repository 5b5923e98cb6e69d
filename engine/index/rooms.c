/* The graph of every room, for a walker who meets costs, one-way passages or diagonals. A node's
 * number is its room's. */
#include "index.h"
#include "search/costs/walk.h"

static mzk_walk walk_of_index(const mzk_index *index, bool backward) {
  mzk_walk walk = mzk_walk_of(index->maze, &index->travel);
  walk.backward = backward;
  return walk;
}

/* A length is a cost in these units. */
static mzk_key unit_of(const mzk_walk *walk) {
  return walk->diagonal ? 1 << MZK_COST_SHIFT : walk->straight;
}

static bool link_room(mzk_hierarchy *graph, const mzk_walk walks[2], mzk_room room) {
  const mzk_maze *maze = walks->maze;
  if (!mzk_add_vertex(graph))
    return false;
  if (!mzk_is_floor(maze, room))
    return true;
  const mzk_key unit = unit_of(walks);
  const unsigned ways[2] = {mzk_ways_out(&walks[0], room), mzk_ways_out(&walks[1], room)};
  for (unsigned left = ways[0] | ways[1]; left; left = mzk_other_sides(left)) {
    int way = mzk_first_side(left);
    mzk_room next = mzk_move_to(&maze->grid, room, way);
    uint64_t lengths[2];
    for (int i = 0; i < 2; i++)
      lengths[i] =
          ways[i] >> way & 1 ? mzk_cost_of_move(&walks[i], room, way, next) / unit : MZK_ENDLESS;
    if (!mzk_add_arc(graph, next, lengths[MZK_OUTWARD], lengths[MZK_INWARD]))
      return false;
  }
  return true;
}

mzk_status mzk_link_rooms(mzk_index *index, mzk_workspace *workspace) {
  const mzk_walk walks[2] = {walk_of_index(index, false), walk_of_index(index, true)};
  index->graph.step = walks->straight / unit_of(walks);
  index->graph.is_directed = !mzk_is_plain(index->maze);
  for (mzk_room room = 0; room < index->maze->grid.size; room++) {
    if (!link_room(&index->graph, walks, room))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(&workspace->pacer, 4))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

mzk_status mzk_cost_by_rooms(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                             mzk_room to, double *cost) {
  uint64_t length = MZK_ENDLESS;
  mzk_status status =
      mzk_cross_hierarchy(&index->graph, workspace, (mzk_exits){&(mzk_exit){0, from}, 1},
                          (mzk_exits){&(mzk_exit){0, to}, 1}, &length);
  if (status != MZK_OK)
    return status;
  mzk_walk walk = walk_of_index(index, false);
  *cost = mzk_cost_as_number(length * unit_of(&walk), walk.straight);
  return MZK_OK;
}
