#include "workspace.h"

#include "costs/by_cost.h"
#include "shapes/neighborhoods.h"

mzk_status mzk_workspace_new(const mzk_host *host, mzk_workspace **workspace) {
  mzk_host complete = mzk_host_complete(host);
  mzk_workspace *made = *workspace = mzk_allocate(&complete, sizeof *made);
  if (!made)
    return MZK_NO_MEMORY;
  made->host = complete;
  made->pacer.host = &made->host;
  return MZK_OK;
}

void mzk_workspace_free(mzk_workspace *workspace) {
  if (!workspace)
    return;
  mzk_host host = workspace->host;
  mzk_buffer_release(&host, &workspace->flags);
  mzk_buffer_release(&host, &workspace->cells);
  mzk_buffer_release(&host, &workspace->keys);
  mzk_buffer_release(&host, &workspace->heap.items);
  mzk_buffer_release(&host, &workspace->queue);
  mzk_buffer_release(&host, &workspace->scratch);
  mzk_buffer_release(&host, &workspace->lists);
  mzk_table_release(&workspace->neighborhoods, &host);
  mzk_release(&host, workspace, sizeof *workspace);
}

uint8_t *mzk_workspace_flags(mzk_workspace *workspace, const mzk_maze *maze) {
  mzk_buffer *flags = &workspace->flags;
  return mzk_buffer_fit_filled(&workspace->host, flags, maze->grid.size, 1, 0) ? flags->data : NULL;
}

uint32_t *mzk_workspace_cells(mzk_workspace *workspace, const mzk_maze *maze) {
  mzk_buffer *cells = &workspace->cells;
  if (!mzk_buffer_fit_filled(&workspace->host, cells, maze->grid.size, sizeof(uint32_t), 0xFF))
    return NULL;
  return cells->data;
}

uint64_t *mzk_workspace_keys(mzk_workspace *workspace, const mzk_maze *maze) {
  mzk_buffer *keys = &workspace->keys;
  if (!mzk_buffer_fit_filled(&workspace->host, keys, maze->grid.size, sizeof(uint64_t), 0xFF))
    return NULL;
  return keys->data;
}

mzk_status mzk_workspace_neighborhoods(mzk_workspace *workspace, const mzk_maze *maze,
                                       uint32_t *ids) {
  enum { MORE_THAN_ONE_GRID_HAS = 1 << 20 };
  if (workspace->neighborhoods.count > MORE_THAN_ONE_GRID_HAS)
    mzk_table_release(&workspace->neighborhoods, &workspace->host);
  return mzk_list_neighborhoods(&maze->grid, &workspace->pacer, &workspace->neighborhoods, ids);
}

/* The largest queues take 8 bytes for each side of each room, or with diagonals for each pair of
 * neighbors, plus a batch. */
mzk_status mzk_workspace_reserve(mzk_workspace *workspace, const mzk_maze *maze) {
  size_t count = (maze->grid.square ? 4 : MZK_MAX_SIDES) * (size_t)maze->grid.size + 8192;
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, count, sizeof(uint64_t)) ||
      (maze->grid.square && !mzk_is_plain(maze) && !mzk_fit_costed_flood(workspace, &maze->grid)))
    return MZK_NO_MEMORY;
  bool needs_neighborhoods = !maze->grid.square && !maze->grid.layout;
  return needs_neighborhoods ? mzk_workspace_neighborhoods(workspace, maze, workspace->queue.data)
                             : MZK_OK;
}
