/* An index's life, and which of its parts answers a query. */
#include "index.h"

#include "search/path.h"

mzk_status mzk_index_new(const mzk_maze *maze, mzk_workspace *workspace, mzk_index **index) {
  *index = NULL;
  mzk_index *made = mzk_allocate(&workspace->host, sizeof *made);
  if (!made)
    return MZK_NO_MEMORY;
  *made = (mzk_index){.maze = maze, .revision = maze->revision, .host = workspace->host};
  mzk_status status = mzk_build_trees(made, workspace);
  if (status == MZK_OK)
    status = mzk_build_core(made, workspace);
  if (status == MZK_OK)
    *index = made;
  else
    mzk_index_free(made);
  return status;
}

void mzk_index_free(mzk_index *index) {
  if (!index)
    return;
  mzk_host host = index->host;
  mzk_buffer *buffers[] = {&index->nodes,      &index->sides,  &index->depths,
                           &index->minima,     &index->places, &index->corridors,
                           &index->first_link, &index->links,  &index->landmarks};
  for (size_t i = 0; i < sizeof buffers / sizeof(mzk_buffer *); i++)
    mzk_buffer_release(&host, buffers[i]);
  mzk_release(&host, index, sizeof *index);
}

/* MZK_NO_PATH if the trees alone show that there is none. */
static mzk_status check_query(const mzk_index *index, mzk_room from, mzk_room to) {
  if (index->revision != index->maze->revision)
    return MZK_STALE;
  if (!mzk_maze_has_room(index->maze, from) || !mzk_maze_has_room(index->maze, to))
    return MZK_BAD_ARGUMENT;
  mzk_room a = mzk_node_of(index, from)->root;
  mzk_room b = mzk_node_of(index, to)->root;
  bool may_meet = a == b || (mzk_sides_of(index, a) && mzk_sides_of(index, b));
  return may_meet || mzk_maze_is_solid(index->maze, from) ? MZK_OK : MZK_NO_PATH;
}

static mzk_status search(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                         mzk_room to, mzk_path **path) {
  return mzk_find_path(index->maze, workspace, &(mzk_path_query){from, &to, 1, 0}, path);
}

mzk_status mzk_index_steps(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                           mzk_room to, uint32_t *steps) {
  mzk_status status = check_query(index, from, to);
  if (status != MZK_OK)
    return status;
  const mzk_tree_node *a = mzk_node_of(index, from);
  const mzk_tree_node *b = mzk_node_of(index, to);
  if (a->root == b->root) {
    *steps = mzk_steps_in_tree(index, a, b);
  } else if (index->has_core && !mzk_maze_is_solid(index->maze, from)) {
    status = mzk_steps_in_core(index, workspace, a->root, b->root, steps);
    *steps += a->depth + b->depth;
  } else if (mzk_is_tuned(workspace, index->maze)) {
    status = mzk_steps_by_astar(index->maze, workspace, from, to, steps);
  } else {
    mzk_path *path;
    status = search(index, workspace, from, to, &path);
    *steps = path ? mzk_path_steps(path) : MZK_UNREACHED;
    mzk_path_free(path);
  }
  return status;
}

mzk_status mzk_index_path(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                          mzk_room to, mzk_path **path) {
  *path = NULL;
  mzk_status status = check_query(index, from, to);
  if (status != MZK_OK)
    return status;
  if (mzk_node_of(index, from)->root != mzk_node_of(index, to)->root)
    return search(index, workspace, from, to, path);
  uint32_t steps = mzk_steps_in_tree(index, mzk_node_of(index, from), mzk_node_of(index, to));
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, (size_t)steps + 1, sizeof from))
    return MZK_NO_MEMORY;
  /* The deeper end climbs, until the two meet. */
  mzk_room *rooms = workspace->scratch.data;
  mzk_room *front = rooms;
  mzk_room *back = rooms + steps;
  for (*front = from, *back = to; front < back;) {
    bool front_climbs = mzk_node_of(index, *front)->depth > mzk_node_of(index, *back)->depth;
    mzk_room room = front_climbs ? *front++ : *back--;
    *(front_climbs ? front : back) =
        mzk_step(&index->maze->grid, room, mzk_first_side(mzk_sides_of(index, room)));
  }
  return mzk_path_new(&workspace->host, index->maze, rooms, steps, false, path);
}
