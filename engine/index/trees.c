/* The trees of dead ends. Distance in a tree follows from the depth of the lowest common ancestor.
 * With the rooms in depth-first order, the shallowest room between two others is a child of that
 * ancestor, so this is a range-minimum query. */
#include "base/numbers.h"
#include "index.h"

enum { BLOCK = 64 };

static uint32_t block_count(const mzk_index *index) {
  return (index->maze->grid.size + BLOCK - 1) / BLOCK;
}

/* Lists the rooms as they are peeled, children first. Until they are numbered, a node's `order` is
 * the size of its subtree, and a peeled node has no root. */
static mzk_status peel(mzk_index *index, mzk_pacer *pacer, mzk_room *peeled, uint32_t *count) {
  const mzk_maze *maze = index->maze;
  uint8_t *sides = index->sides.data;
  mzk_tree_node *nodes = index->nodes.data;
  for (mzk_room room = 0; room < maze->grid.size; room++) {
    sides[room] = mzk_is_floor(maze, room) ? maze->openings[room] : 0;
    nodes[room] = (mzk_tree_node){room, 0, 1};
    if (mzk_should_stop(pacer, 1))
      return MZK_INTERRUPTED;
  }
  for (mzk_room first = 0; first < maze->grid.size; first++) {
    uint32_t before = *count;
    for (mzk_room room = first; nodes[room].root == room && mzk_side_count(sides[room]) == 1;) {
      mzk_room parent = mzk_parent_of(index, room);
      sides[parent] &=
          (uint8_t)~mzk_side_bit(mzk_side_back(&maze->grid, room, mzk_first_side(sides[room])));
      /* Until the nodes are numbered, `depth` holds its offset in its parent's subtree. */
      nodes[room].root = MZK_NO_ROOM;
      nodes[room].depth = nodes[parent].order;
      nodes[parent].order += nodes[room].order;
      peeled[(*count)++] = room;
      room = parent;
    }
    if (mzk_should_stop(pacer, 1 + *count - before))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static mzk_status number_nodes(mzk_index *index, mzk_pacer *pacer, const mzk_room *peeled,
                               uint32_t count) {
  mzk_tree_node *nodes = index->nodes.data;
  uint32_t *depths = index->depths.data;
  for (uint32_t room = 0, order = 0; room < index->maze->grid.size; room++) {
    if (nodes[room].root == room) {
      uint32_t size = nodes[room].order;
      nodes[room].order = order;
      depths[order] = 0;
      order += size;
    }
    if (mzk_should_stop(pacer, 1))
      return MZK_INTERRUPTED;
  }
  while (count-- > 0) {
    mzk_tree_node *node = &nodes[peeled[count]];
    mzk_tree_node parent = nodes[mzk_parent_of(index, peeled[count])];
    *node = (mzk_tree_node){parent.root, parent.depth + 1, parent.order + node->depth};
    depths[node->order] = node->depth;
    if (mzk_should_stop(pacer, 1))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static uint32_t scan_depths(const uint32_t *depths, uint32_t first, uint32_t stop) {
  uint32_t least = UINT32_MAX;
  for (uint32_t i = first; i < stop; i++)
    least = mzk_min32(least, depths[i]);
  return least;
}

static void fill_minima(mzk_index *index) {
  size_t blocks = block_count(index);
  uint32_t *row = index->minima.data;
  for (uint32_t block = 0; block < blocks; block++)
    row[block] = scan_depths(index->depths.data, block * BLOCK,
                             mzk_min32((block + 1) * BLOCK, index->maze->grid.size));
  for (size_t span = 1; 2 * span <= blocks; span *= 2, row += blocks)
    for (size_t block = 0; block + 2 * span <= blocks; block++)
      row[blocks + block] = mzk_min32(row[block], row[block + span]);
}

mzk_status mzk_build_trees(mzk_index *index, mzk_workspace *workspace) {
  const mzk_host *host = &index->host;
  size_t size = index->maze->grid.size;
  size_t minima = (size_t)block_count(index) * ((size_t)mzk_floor_log2(block_count(index)) + 1);
  if (!mzk_buffer_fit(host, &index->nodes, size, sizeof(mzk_tree_node)) ||
      !mzk_buffer_fit(host, &index->sides, size, 1) ||
      !mzk_buffer_fit(host, &index->depths, size, sizeof(uint32_t)) ||
      !mzk_buffer_fit(host, &index->minima, minima, sizeof(uint32_t)) ||
      !mzk_buffer_fit(&workspace->host, &workspace->queue, size, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  uint32_t count = 0;
  mzk_status status = peel(index, &workspace->pacer, workspace->queue.data, &count);
  if (status == MZK_OK)
    status = number_nodes(index, &workspace->pacer, workspace->queue.data, count);
  if (status == MZK_OK)
    fill_minima(index);
  return status;
}

static uint32_t least_depth(const mzk_index *index, uint32_t first, uint32_t stop) {
  const uint32_t *depths = index->depths.data;
  uint32_t first_block = (first + BLOCK - 1) / BLOCK;
  uint32_t stop_block = stop / BLOCK;
  if (first_block >= stop_block)
    return scan_depths(depths, first, stop);
  int level = mzk_floor_log2(stop_block - first_block);
  const uint32_t *row = (const uint32_t *)index->minima.data + (size_t)level * block_count(index);
  uint32_t ragged = mzk_min32(scan_depths(depths, first, first_block * BLOCK),
                              scan_depths(depths, stop_block * BLOCK, stop));
  return mzk_min32(ragged, mzk_min32(row[first_block], row[stop_block - (1U << level)]));
}

uint32_t mzk_steps_in_tree(const mzk_index *index, const mzk_tree_node *a, const mzk_tree_node *b) {
  if (a->order == b->order)
    return 0;
  uint32_t first = mzk_min32(a->order, b->order);
  uint32_t fork_depth = least_depth(index, first + 1, a->order + b->order - first + 1) - 1;
  return a->depth + b->depth - 2 * fork_depth;
}
