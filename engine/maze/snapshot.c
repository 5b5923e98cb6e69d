/* Copy-on-write, a page of rooms at a time. A page has been saved if its stamp is the snapshot's,
 * so changing that stamp forgets them all. */
#include <mazekit/snapshot.h>

#include <string.h>

#include "edits.h"

enum { PAGE = 256 };

struct mzk_snapshot {
  mzk_maze *maze;             /* NULL once it is gone */
  mzk_snapshot *next, **link; /* in the maze's list */
  mzk_host host;
  uint64_t stamp;
  mzk_buffer stamps; /* by page */
  mzk_buffer planes; /* laid out as the maze's; only saved pages are defined */
  mzk_grid grid;
  uint32_t room_count;
  mzk_barriers barriers;
  bool tiles;
};

static uint32_t page_count(const mzk_maze *maze) { return (maze->grid.size + PAGE - 1) / PAGE; }

static void copy_page(const mzk_maze *maze, uint32_t page, uint8_t *to, const uint8_t *from) {
  size_t size = maze->grid.size;
  size_t first = (size_t)page * PAGE;
  size_t length = size - first < PAGE ? size - first : PAGE;
  memcpy(to + first, from + first, length);
  memcpy(to + size + first, from + size + first, length);
}

mzk_status mzk_snapshot_new(mzk_maze *maze, mzk_snapshot **snapshot) {
  *snapshot = NULL;
  mzk_snapshot *made = mzk_allocate(&maze->host, sizeof *made);
  if (!made)
    return MZK_NO_MEMORY;
  *made = (mzk_snapshot){maze, maze->snapshots, &maze->snapshots, .host = maze->host};
  if (made->next)
    made->next->link = &made->next;
  maze->snapshots = made;
  maze->is_watched = true;
  if (!mzk_buffer_fit_filled(&made->host, &made->stamps, page_count(maze), sizeof made->stamp, 0) ||
      !mzk_buffer_fit(&made->host, &made->planes, maze->grid.size, 2)) {
    mzk_snapshot_free(made);
    return MZK_NO_MEMORY;
  }
  mzk_snapshot_retake(made);
  *snapshot = made;
  return MZK_OK;
}

static void detach(mzk_snapshot *snapshot) {
  *snapshot->link = snapshot->next;
  if (snapshot->next)
    snapshot->next->link = snapshot->link;
  snapshot->maze = NULL;
}

void mzk_detach_snapshots(mzk_maze *maze) {
  while (maze->snapshots)
    detach(maze->snapshots);
}

void mzk_snapshot_free(mzk_snapshot *snapshot) {
  if (!snapshot)
    return;
  if (snapshot->maze)
    detach(snapshot);
  mzk_host host = snapshot->host;
  mzk_buffer_release(&host, &snapshot->stamps);
  mzk_buffer_release(&host, &snapshot->planes);
  mzk_grid_release(&snapshot->grid);
  mzk_release(&host, snapshot, sizeof *snapshot);
}

void mzk_snapshot_retake(mzk_snapshot *snapshot) {
  if (!snapshot->maze)
    return;
  snapshot->stamp++;
  mzk_grid_assign(&snapshot->grid, &snapshot->maze->grid);
  snapshot->room_count = snapshot->maze->room_count;
  snapshot->barriers = snapshot->maze->barriers;
  snapshot->tiles = snapshot->maze->tiles;
}

void mzk_save_for_snapshots(const mzk_maze *maze, mzk_room first, mzk_room last) {
  for (mzk_snapshot *snapshot = maze->snapshots; snapshot; snapshot = snapshot->next) {
    uint64_t *stamps = snapshot->stamps.data;
    for (uint32_t page = first / PAGE; page <= last / PAGE; page++) {
      if (stamps[page] != snapshot->stamp)
        copy_page(maze, page, snapshot->planes.data, maze->openings);
      stamps[page] = snapshot->stamp;
    }
  }
}

mzk_status mzk_snapshot_restore(const mzk_snapshot *snapshot, mzk_maze **maze) {
  const mzk_maze *now = snapshot->maze;
  mzk_maze *made = *maze =
      now ? mzk_allocate_maze(&now->host, &snapshot->grid, snapshot->tiles) : NULL;
  if (!made)
    return now ? MZK_NO_MEMORY : MZK_STALE;
  const uint64_t *stamps = snapshot->stamps.data;
  for (uint32_t page = 0; page < page_count(now); page++)
    copy_page(now, page, made->openings,
              stamps[page] == snapshot->stamp ? snapshot->planes.data : now->openings);
  made->room_count = snapshot->room_count;
  made->barriers = snapshot->barriers;
  made->ever_sealed = true; /* which is never wrong, only slower */
  return MZK_OK;
}
