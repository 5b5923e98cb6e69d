#include "wave.h"

#include <string.h>

static const mzk_arrival DIVIDER = {MZK_NO_ROOM, 0};

static bool reserve_log(mzk_wave *wave, size_t count) {
  mzk_workspace *workspace = wave->workspace;
  if (!mzk_buffer_grow(&workspace->host, &workspace->queue, count, sizeof(mzk_arrival)))
    return false;
  wave->log = workspace->queue.data;
  return true;
}

mzk_status mzk_wave_start(mzk_wave *wave, mzk_sources sources) {
  uint32_t *spent = mzk_workspace_spent(wave->workspace, wave->maze);
  if (!spent || !mzk_workspace_marks(wave->workspace, wave->maze) ||
      !reserve_log(wave, 1 + sources.count))
    return MZK_NO_MEMORY;
  wave->log[0] = DIVIDER;
  wave->begin = wave->end = 1;
  for (size_t i = 0; i < sources.count; i++) {
    if (spent[sources.rooms[i]] != 0)
      wave->log[wave->end++] = (mzk_arrival){sources.rooms[i], 0};
    spent[sources.rooms[i]] = 0;
  }
  wave->steps = 0;
  return MZK_OK;
}

/* Appends the rooms that `from` improves on. MZK_SEEN marks those in the level being built. */
static size_t spread(const mzk_wave *wave, mzk_arrival from, size_t tail) {
  const mzk_maze *maze = wave->maze;
  uint32_t *spent = wave->workspace->spent.data;
  uint8_t *marks = wave->workspace->marks.data;
  unsigned walls = from.spent < wave->budget ? mzk_walls(maze, from.room) : 0;
  for (unsigned sides = maze->doors[from.room] | walls; sides; sides = mzk_other_sides(sides)) {
    int side = mzk_first_side(sides);
    mzk_room next = mzk_step(&maze->grid, from.room, side);
    uint32_t price = from.spent + (walls >> side & 1);
    if (price >= spent[next])
      continue;
    if (!(marks[next] & MZK_SEEN)) {
      if (wave->budget == MZK_UNLIMITED && spent[next] != MZK_UNREACHED)
        continue;
      marks[next] |= MZK_SEEN;
      wave->log[tail++].room = next;
    }
    spent[next] = price;
  }
  return tail;
}

/* Ends the newest level with a divider, and lists the next level's rooms up to `*tail`. */
static bool list_next_level(mzk_wave *wave, size_t *tail) {
  for (size_t i = wave->begin; i < wave->end; i++) {
    if (!reserve_log(wave, *tail + MZK_MAX_SIDES))
      return false;
    wave->log[wave->end] = DIVIDER;
    *tail = spread(wave, wave->log[i], *tail);
  }
  return true;
}

mzk_status mzk_wave_advance(mzk_wave *wave) {
  size_t width = wave->end - wave->begin;
  size_t first = wave->end + 1;
  size_t tail = first;
  bool listed = list_next_level(wave, &tail);

  /* Only now is each room's price for this level known. */
  const uint32_t *spent = wave->workspace->spent.data;
  uint8_t *marks = wave->workspace->marks.data;
  wave->begin = wave->end = wave->forgetful ? 1 : first;
  for (size_t i = first; i < tail; i++) {
    mzk_room room = wave->log[i].room;
    marks[room] &= (uint8_t)~MZK_SEEN;
    wave->log[wave->end++] = (mzk_arrival){room, spent[room]};
  }
  wave->steps++;
  if (!listed)
    return MZK_NO_MEMORY;
  return mzk_should_stop(&wave->workspace->pacer, width) ? MZK_INTERRUPTED : MZK_OK;
}

void mzk_wave_finish(mzk_wave *wave) {
  uint32_t *spent = wave->workspace->spent.data;
  if (wave->forgetful) {
    memset(spent, 0xFF, wave->maze->grid.size * sizeof *spent);
    return;
  }
  for (size_t i = 0; i < wave->end; i++)
    if (wave->log[i].room != MZK_NO_ROOM)
      spent[wave->log[i].room] = MZK_UNREACHED;
}

/* The arrivals that could have come one step before `to`. */
static int list_origins(const mzk_maze *maze, mzk_arrival to, mzk_arrival *origins) {
  int count = 0;
  for (unsigned sides = mzk_passable(maze, to.room); sides; sides = mzk_other_sides(sides)) {
    int side = mzk_first_side(sides);
    mzk_room room = mzk_step(&maze->grid, to.room, side);
    uint32_t price = mzk_walls(maze, room) >> mzk_side_back(&maze->grid, to.room, side) & 1;
    if (price <= to.spent)
      origins[count++] = (mzk_arrival){room, to.spent - price};
  }
  return count;
}

static bool is_among(mzk_arrival arrival, const mzk_arrival *list, int count) {
  for (int i = 0; i < count; i++)
    if (list[i].room == arrival.room && list[i].spent == arrival.spent)
      return true;
  return false;
}

/* The last of the origins at or before `at` in its level, or the level's divider. */
static const mzk_arrival *find_origin(const mzk_arrival *at, const mzk_arrival *origins,
                                      int count) {
  while (at->room != MZK_NO_ROOM && !is_among(*at, origins, count))
    at--;
  return at;
}

/* One pass back through the log, which saves keeping a parent with every arrival. */
bool mzk_wave_retrace(const mzk_wave *wave, size_t last, bool rival, mzk_room *rooms) {
  const mzk_arrival *at = &wave->log[last];
  bool forked = false;
  for (uint32_t step = wave->steps; step > 0; step--) {
    rooms[step] = at->room;
    mzk_arrival origins[MZK_MAX_SIDES];
    int count = list_origins(wave->maze, *at, origins);
    while (at->room != MZK_NO_ROOM)
      at--;
    at = find_origin(at - 1, origins, count);
    if (rival && !forked) {
      const mzk_arrival *other = find_origin(at - 1, origins, count);
      forked = other->room != MZK_NO_ROOM;
      at = forked ? other : at;
    }
  }
  rooms[0] = at->room;
  return forked;
}
