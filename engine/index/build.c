/* Making and freeing an index, and choosing the method that suits its maze. */
#include "analysis/parts.h"
#include "index.h"
#include "search/costs/walk.h"

typedef struct room_counts {
  uint32_t floor, core, junctions;
} room_counts;

static room_counts count_room_kinds(const mzk_index *index) {
  room_counts counted = {0};
  for (mzk_room room = 0; room < index->maze->grid.size; room++) {
    int openings = mzk_core_openings(index, room);
    counted.floor += mzk_is_floor(index->maze, room);
    counted.core += openings > 0;
    counted.junctions += openings > 2;
  }
  return counted;
}

static uint64_t estimate_corners(const mzk_maze *maze) {
  enum { SAMPLES = 4096 };
  uint64_t corners = 0;
  for (uint32_t i = 0; i < SAMPLES; i++)
    corners += mzk_is_corner(maze, mzk_sample_room(&maze->grid, i));
  return corners * maze->grid.size / SAMPLES;
}

/* Chooses between A* and corners by counting the rooms that A* visits in a few trials. A* takes
 * about three times as long for each room as the plain search, which visits half the floor. */
static mzk_status try_astar(mzk_index *index, mzk_workspace *workspace, uint32_t floor) {
  enum { TRIALS = 8, MOST_SAMPLES = 256 };
  const mzk_maze *maze = index->maze;
  if (!mzk_buffer_fit(&index->host, &index->room_parts, maze->grid.size, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  mzk_status status =
      mzk_number_weak_parts(maze, workspace, index->room_parts.data, &(uint32_t){0});
  uint64_t work = 0;
  uint64_t trials = 0;
  for (uint32_t i = 1; status == MZK_OK && i < MOST_SAMPLES && trials < TRIALS; i++) {
    mzk_room from = mzk_sample_room(&maze->grid, i);
    mzk_room to = mzk_sample_room(&maze->grid, i * i + MOST_SAMPLES);
    if (mzk_is_floor(maze, from) && !mzk_in_different_parts(index, from, to)) {
      status = mzk_steps_by_astar(maze, workspace, from, to, &(uint32_t){0}, &work);
      trials++;
    }
  }
  index->method = work <= trials * floor / 10 ? MZK_BY_ASTAR : MZK_BY_CORNERS;
  return status;
}

static mzk_status choose_method(mzk_index *index, mzk_workspace *workspace) {
  const mzk_maze *maze = index->maze;
  room_counts counted = count_room_kinds(index);
  bool tuned = mzk_is_tuned(workspace, maze);
  mzk_status status = MZK_OK;
  if (counted.core == 0) {
    index->method = MZK_BY_SEARCH;
  } else if (tuned && estimate_corners(maze) < counted.junctions / 2) {
    index->method = MZK_BY_CORNERS;
  } else if (counted.junctions < counted.floor / 4) {
    index->method = MZK_BY_CORRIDORS;
  } else if (tuned) {
    status = try_astar(index, workspace, counted.floor);
  }
  return status;
}

static mzk_status build(mzk_index *index, mzk_workspace *workspace) {
  mzk_status status = mzk_build_trees(index, workspace);
  if (status == MZK_OK)
    status = choose_method(index, workspace);
  if (status == MZK_OK && index->method == MZK_BY_CORRIDORS)
    return mzk_contract_corridors(index, workspace);
  if (status == MZK_OK && index->method == MZK_BY_CORNERS)
    status = mzk_contract_corners(index, workspace);
  index->method = status == MZK_TOO_LARGE ? MZK_BY_SEARCH : index->method;
  return status == MZK_TOO_LARGE ? MZK_OK : status;
}

mzk_status mzk_index_new_for(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_travel *travel, mzk_index **index) {
  *index = NULL;
  if (travel->avoid_count > 0)
    return MZK_UNSUPPORTED;
  if (!mzk_is_valid_travel(maze, travel))
    return MZK_BAD_ARGUMENT;
  mzk_index *made = mzk_allocate(&workspace->host, sizeof *made);
  if (!made)
    return MZK_NO_MEMORY;
  *made = (mzk_index){.maze = maze,
                      .revision = maze->revision,
                      .host = workspace->host,
                      .travel = *travel,
                      .has_trees = !mzk_needs_costs(maze, travel)};
  mzk_status status = made->has_trees ? build(made, workspace) : MZK_OK;
  if (status == MZK_OK)
    *index = made;
  else
    mzk_index_free(made);
  return status;
}

mzk_status mzk_index_new(const mzk_maze *maze, mzk_workspace *workspace, mzk_index **index) {
  return mzk_index_new_for(maze, workspace, &(mzk_travel){0}, index);
}

void mzk_index_free(mzk_index *index) {
  if (!index)
    return;
  mzk_host host = index->host;
  mzk_buffer *buffers[] = {
      &index->nodes,     &index->sides,      &index->depths,  &index->minima,       &index->places,
      &index->corridors, &index->clearances, &index->corners, &index->upward.items, &index->arcs,
      &index->first_arc, &index->landmarks,  &index->parts,   &index->room_parts};
  for (size_t i = 0; i < sizeof buffers / sizeof(mzk_buffer *); i++)
    mzk_buffer_release(&host, buffers[i]);
  mzk_release(&host, index, sizeof *index);
}
