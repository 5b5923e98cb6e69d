#include "dial.h"

#include "base/prefetch.h"

/* The ring has enough buckets for the costliest move, plus what that move can add to A*'s
 * estimate. */
enum { RING = 1024, DIAL_BATCH = 16, MOST_WAYS = 10 };

typedef struct bucket_ring {
  uint32_t newest[RING];
  uint64_t level;
  size_t waiting;
} bucket_ring;

static uint64_t level_of(const mzk_dial *dial, mzk_room room, mzk_key key) {
  return mzk_whole_steps(key + mzk_estimate(&dial->walk, room), dial->walk.straight);
}

static bool add_to_heap(const mzk_dial *dial, mzk_room room, mzk_key cost, int way_back) {
  mzk_heap_entry source = {cost | MZK_PENDING | (mzk_key)way_back, room, room};
  return mzk_heap_push(&dial->workspace->host, &dial->workspace->heap, source);
}

bool mzk_dial_add_source(const mzk_dial *dial, mzk_room room, mzk_key cost) {
  const mzk_walk *walk = &dial->walk;
  bool added = add_to_heap(dial, room, cost, MZK_NO_WAY);
  /* An avoided room is never expanded, or paths could pass through it. So if a source is avoided,
   * its neighbors are added as sources too. */
  unsigned ways = dial->flags && dial->flags[room] & MZK_AVOIDED ? mzk_ways_out(walk, room) : 0;
  for (; added && ways; ways = mzk_other_sides(ways)) {
    int way = mzk_first_side(ways);
    mzk_room next = mzk_move_to(&walk->maze->grid, room, way);
    added = add_to_heap(dial, next, cost + mzk_cost_of_move(walk, room, way, next),
                        mzk_way_back(&walk->maze->grid, room, way));
  }
  return added;
}

static bool reserve(mzk_dial *dial, size_t count) {
  mzk_workspace *workspace = dial->workspace;
  if (dial->log_end > UINT32_MAX - count ||
      !mzk_buffer_grow(&workspace->host, &workspace->queue, dial->log_end + count,
                       sizeof *dial->log))
    return false;
  dial->log = workspace->queue.data;
  return true;
}

/* Puts the log's new entries into their buckets. */
static void fill_buckets(mzk_dial *shared, bucket_ring *buckets, const mzk_logged *tail) {
  const mzk_dial dial = *shared; /* a local copy can stay in registers */
  uint32_t end = (uint32_t)(tail - dial.log);
  for (uint32_t id = dial.log_end; id < end; id++) {
    mzk_room room = dial.log[id].room;
    uint32_t *newest = &buckets->newest[level_of(&dial, room, dial.keys[room]) % RING];
    dial.log[id].older = *newest;
    *newest = id;
  }
  buckets->waiting += end - dial.log_end;
  shared->log_end = end;
}

/* Moves on to the next level that may have rooms, and adds the sources that are due by then. */
static bool admit_sources(mzk_dial *dial, bucket_ring *buckets) {
  mzk_list *sources = &dial->workspace->heap;
  while (sources->count > 0) {
    mzk_heap_entry source = mzk_heap_least(sources);
    uint64_t level = level_of(dial, source.item, source.key);
    if (buckets->waiting > 0 && level > buckets->level)
      break;
    if (!reserve(dial, 1))
      return false;
    buckets->level = level;
    mzk_heap_pop(sources);
    fill_buckets(dial, buckets,
                 mzk_relax(dial->keys, dial->log + dial->log_end, source.item, source.key));
  }
  return true;
}

/* Takes rooms from the current bucket, and skips those already expanded at their present cost. */
static size_t take_batch(const mzk_dial *shared, bucket_ring *buckets, mzk_room *rooms) {
  const mzk_dial dial = *shared;
  const mzk_maze *maze = dial.walk.maze;
  const ptrdiff_t cols = maze->grid.cols;
  const uint8_t *costs = maze->costly_rooms > 0 ? maze->costs.data : maze->openings;
  uint32_t id = buckets->newest[buckets->level % RING];
  size_t taken = 0;
  for (; id && taken < (dial.walk.aimed ? MZK_AIMED_BATCH : DIAL_BATCH); id = dial.log[id].older) {
    mzk_room room = rooms[taken++] = dial.log[id].room;
    mzk_prefetch(&dial.keys[room]);
    mzk_prefetch(&maze->openings[room]);
    mzk_prefetch(&costs[room]);
  }
  size_t count = 0;
  for (size_t i = 0; i < taken; i++) {
    mzk_room room = rooms[count] = rooms[i];
    mzk_prefetch_around(&dial.keys[room], cols * (ptrdiff_t)sizeof(mzk_key));
    mzk_prefetch_around(&costs[room], cols);
    if (dial.walk.diagonal)
      mzk_prefetch_around(&maze->openings[room], cols);
    mzk_key key = dial.keys[room];
    bool due = (key & MZK_PENDING) && key <= dial.limit;
    dial.keys[room] = key - (due ? MZK_PENDING : 0);
    count += due;
  }
  buckets->newest[buckets->level % RING] = id;
  buckets->waiting -= taken;
  return count;
}

static bool is_nearer_goal(const mzk_dial *dial, mzk_room room) {
  if (dial->goal == MZK_NO_ROOM)
    return true;
  mzk_key cost = mzk_cost_of_key(dial->keys[room]);
  mzk_key best = mzk_cost_of_key(dial->keys[dial->goal]);
  return cost < best || (cost == best && room < dial->goal);
}

/* Drops the rooms that must not be expanded, notes any goal, and returns how many are left. */
static size_t apply_flags(mzk_dial *dial, mzk_room *rooms, size_t count) {
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    unsigned flags = dial->flags[rooms[i]];
    if (flags & MZK_AVOIDED || (dial->inside && !(flags & MZK_INSIDE)))
      continue;
    if (!(flags & MZK_GOAL))
      rooms[kept++] = rooms[i];
    else if (is_nearer_goal(dial, rooms[i]))
      dial->goal = rooms[i];
  }
  return kept;
}

static mzk_logged *expand_any_shape(const mzk_dial *dial, const mzk_room *rooms, size_t count,
                                    mzk_logged *tail) {
  const mzk_walk *walk = &dial->walk;
  const mzk_grid *grid = &walk->maze->grid;
  for (const mzk_room *room = rooms; room < rooms + count; room++) {
    mzk_key cost = mzk_cost_of_key(dial->keys[*room]);
    for (unsigned ways = mzk_ways_out(walk, *room); ways; ways = mzk_other_sides(ways)) {
      int way = mzk_first_side(ways);
      mzk_room next = mzk_move_to(grid, *room, way);
      mzk_key offer = cost + mzk_cost_of_move(walk, *room, way, next) + MZK_PENDING;
      if (offer < dial->keys[next])
        tail = mzk_relax(dial->keys, tail, next, offer + (mzk_key)mzk_way_back(grid, *room, way));
    }
  }
  return tail;
}

/* A goal is final once its bucket is empty, or if nothing in the bucket could cost less. */
static bool has_reached_goal(const mzk_dial *dial, const bucket_ring *buckets) {
  return dial->goal != MZK_NO_ROOM &&
         (!buckets->newest[buckets->level % RING] ||
          (dial->walk.aimed && mzk_cost_of_key(dial->keys[dial->goal]) % dial->walk.straight == 0));
}

static mzk_status reason_to_give_up(const mzk_dial *dial, size_t expanded) {
  if (dial->patience > 0 && dial->log_end > dial->patience)
    return MZK_TOO_LARGE;
  return mzk_should_stop(&dial->workspace->pacer, expanded + 1) ? MZK_INTERRUPTED : MZK_OK;
}

static mzk_status drain_buckets(mzk_dial *dial, bucket_ring *buckets) {
  const mzk_walk *walk = &dial->walk;
  bool tuned = mzk_is_tuned(dial->workspace, walk->maze) &&
               !(walk->backward && mzk_maze_has_one_ways(walk->maze));
  uint64_t last_level = dial->limit / walk->straight;
  for (;; buckets->level++) {
    if (!admit_sources(dial, buckets))
      return MZK_NO_MEMORY;
    if (buckets->waiting == 0 || buckets->level > last_level)
      return MZK_OK;
    while (buckets->newest[buckets->level % RING]) {
      mzk_room rooms[DIAL_BATCH];
      if (!reserve(dial, (size_t)DIAL_BATCH * MOST_WAYS + 1))
        return MZK_NO_MEMORY;
      size_t count = take_batch(dial, buckets, rooms);
      count = dial->flags ? apply_flags(dial, rooms, count) : count;
      fill_buckets(dial, buckets,
                   (tuned ? mzk_dial_expand_square : expand_any_shape)(dial, rooms, count,
                                                                       dial->log + dial->log_end));
      if (has_reached_goal(dial, buckets))
        return MZK_OK;
      mzk_status status = reason_to_give_up(dial, count);
      if (status != MZK_OK)
        return status;
    }
  }
}

mzk_status mzk_dial_search(mzk_dial *dial) {
  bucket_ring buckets = {0};
  dial->log_end = 1;
  dial->goal = MZK_NO_ROOM;
  mzk_status status = drain_buckets(dial, &buckets);
  dial->workspace->heap.count = 0;
  for (uint32_t id = 1; dial->inside && id < dial->log_end; id++)
    if (!(dial->flags[dial->log[id].room] & MZK_INSIDE))
      dial->keys[dial->log[id].room] = MZK_NO_KEY;
  return status;
}
