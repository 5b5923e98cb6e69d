/* Which of an index's parts answers a query. */
#include "index.h"

#include "maze/edits.h"

#include "search/path.h"

/* MZK_NO_PATH if the trees alone show that there is none. */
static mzk_status check_query(const mzk_index *index, mzk_room from, mzk_room to) {
  if (mzk_has_ground_changed(index->maze, index->revision))
    return MZK_STALE;
  if (!mzk_maze_has_room(index->maze, from) || !mzk_maze_has_room(index->maze, to))
    return MZK_BAD_ARGUMENT;
  if (!index->has_trees)
    return MZK_OK;
  mzk_room a = mzk_node_of(index, from)->root;
  mzk_room b = mzk_node_of(index, to)->root;
  bool may_meet = a == b || (mzk_sides_of(index, a) && mzk_sides_of(index, b) &&
                             !mzk_in_different_parts(index, a, b));
  return may_meet || mzk_maze_is_solid(index->maze, from) ? MZK_OK : MZK_NO_PATH;
}

static mzk_status search_index(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                               mzk_room to, mzk_path **path) {
  mzk_path_query query = {.from = from, .goals = &to, .goal_count = 1, .travel = index->travel};
  return mzk_find_path(index->maze, workspace, &query, path);
}

static bool share_a_tree(const mzk_index *index, mzk_room from, mzk_room to) {
  return index->has_trees && mzk_node_of(index, from)->root == mzk_node_of(index, to)->root;
}

static mzk_status measure_steps(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                mzk_room to, uint32_t *steps, double *cost, bool needs_steps) {
  mzk_status status = check_query(index, from, to);
  *cost = 0;
  if (status != MZK_OK)
    return status;
  /* Equally cheap paths may differ in their steps, and only the search knows which it would take.
   */
  bool counts_steps = !index->travel.diagonal && !mzk_maze_has_costs(index->maze);
  if (index->method == MZK_BY_ROOMS && (counts_steps || !needs_steps) &&
      mzk_is_floor(index->maze, from)) {
    status = mzk_cost_by_rooms(index, workspace, from, to, cost);
    *steps = counts_steps ? (uint32_t)*cost : 0;
    return status;
  }
  if (share_a_tree(index, from, to)) {
    *steps = mzk_steps_in_tree(index, mzk_node_of(index, from), mzk_node_of(index, to));
  } else if (index->method == MZK_BY_SEARCH || index->method == MZK_BY_ROOMS ||
             mzk_maze_is_solid(index->maze, from)) {
    mzk_path *path;
    status = search_index(index, workspace, from, to, &path);
    *steps = path ? mzk_path_steps(path) : MZK_UNREACHED;
    *cost = path ? mzk_path_cost(path) : 0;
    mzk_path_free(path);
    return status;
  } else if (index->method == MZK_BY_CORRIDORS) {
    const mzk_tree_node *a = mzk_node_of(index, from);
    const mzk_tree_node *b = mzk_node_of(index, to);
    status = mzk_steps_by_corridors(index, workspace, a->root, b->root, steps);
    *steps += a->depth + b->depth;
  } else if (index->method == MZK_BY_CORNERS) {
    status = mzk_steps_by_corners(index, workspace, from, to, steps);
  } else {
    status = mzk_steps_by_astar(index->maze, workspace, from, to, steps, &(uint64_t){0});
  }
  *cost = status == MZK_OK ? *steps : 0;
  return status;
}

mzk_status mzk_index_steps(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                           mzk_room to, uint32_t *steps) {
  return measure_steps(index, workspace, from, to, steps, &(double){0}, true);
}

mzk_status mzk_index_cost(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                          mzk_room to, double *cost) {
  return measure_steps(index, workspace, from, to, &(uint32_t){0}, cost, false);
}

mzk_status mzk_index_path(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                          mzk_room to, mzk_path **path) {
  *path = NULL;
  mzk_status status = check_query(index, from, to);
  if (status != MZK_OK)
    return status;
  if (!share_a_tree(index, from, to))
    return search_index(index, workspace, from, to, path);
  uint32_t steps = mzk_steps_in_tree(index, mzk_node_of(index, from), mzk_node_of(index, to));
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, (size_t)steps + 1, sizeof from))
    return MZK_NO_MEMORY;
  /* The deeper end climbs, until the two meet. */
  mzk_room *rooms = workspace->scratch.data;
  mzk_room *front = rooms;
  mzk_room *back = rooms + steps;
  for (*front = from, *back = to; front < back;) {
    if (mzk_node_of(index, *front)->depth > mzk_node_of(index, *back)->depth) {
      front[1] = mzk_parent_of(index, *front);
      front++;
    } else {
      back[-1] = mzk_parent_of(index, *back);
      back--;
    }
  }
  return mzk_path_new(&workspace->host, index->maze, &(mzk_route){rooms, steps, steps}, false,
                      path);
}
