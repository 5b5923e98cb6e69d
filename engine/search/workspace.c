#include "workspace.h"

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
  mzk_buffer_release(&host, &workspace->marks);
  mzk_buffer_release(&host, &workspace->spent);
  mzk_buffer_release(&host, &workspace->queue);
  mzk_buffer_release(&host, &workspace->scratch);
  mzk_release(&host, workspace, sizeof *workspace);
}

uint8_t *mzk_workspace_marks(mzk_workspace *workspace, const mzk_maze *maze) {
  mzk_buffer *marks = &workspace->marks;
  return mzk_buffer_fit_filled(&workspace->host, marks, maze->grid.size, 1, 0) ? marks->data : NULL;
}

uint32_t *mzk_workspace_spent(mzk_workspace *workspace, const mzk_maze *maze) {
  mzk_buffer *spent = &workspace->spent;
  if (!mzk_buffer_fit_filled(&workspace->host, spent, maze->grid.size, sizeof(uint32_t), 0xFF))
    return NULL;
  return spent->data;
}

/* The hungriest kernel queues 8 bytes for each of a room's sides, and works in batches. */
mzk_status mzk_workspace_reserve(mzk_workspace *workspace, const mzk_maze *maze) {
  size_t size = maze->grid.size;
  bool fits =
      mzk_buffer_fit(&workspace->host, &workspace->queue, 4 * size + 8192, sizeof(uint64_t)) &&
      mzk_buffer_fit(&workspace->host, &workspace->scratch, size, 1);
  return fits ? MZK_OK : MZK_NO_MEMORY;
}
