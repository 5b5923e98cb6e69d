/* Repairs a field after edits, in the two phases of Ramalingam and Reps.
 *
 * First, a room that no neighbor gives its distance any longer loses it, and the rooms that were
 * reached through it are checked in turn. Then each room touched takes the best that its neighbors
 * offer, and Dijkstra's search spreads the gains. A key is the least of cost and way back together,
 * just as in a new search, so ties fall the same way. */
#include "repair.h"

/* More of a room's flags, beside MZK_AVOIDED. */
enum { IS_SOURCE = MZK_GOAL, BY_SOLID_SOURCE = MZK_SEEN };

/* A repair gives up before it has cost about half of a new search. Touching a room takes as long as
 * a search by steps takes for 25 rooms, or one by cost for 6. */
static size_t repair_budget(const mzk_field *field, uint32_t rooms) {
  return rooms / (field->has_keys ? 12 : 64) + 256;
}

enum { MOST_AROUND = 1 + MZK_MAX_SIDES + 4 };

typedef struct field_repair {
  mzk_walk out, in; /* the search's moves, and the same moves reversed */
  const mzk_field_query *query;
  mzk_field *field;
  mzk_workspace *workspace;
  uint8_t *flags;
  mzk_list *touched;
  size_t most_touched;
  mzk_status status;
} field_repair;

static inline void store_key(mzk_field *field, mzk_room room, mzk_key key) {
  if (field->has_keys)
    ((mzk_key *)field->steps.data)[room] = key;
  else
    ((uint32_t *)field->steps.data)[room] =
        key == MZK_NO_KEY ? MZK_UNREACHED : (uint32_t)(key / MZK_STRAIGHT);
}

static inline void touch(field_repair *r, mzk_room room) {
  if (r->touched->count >= r->most_touched)
    r->status = MZK_UNSUPPORTED;
  else if (!mzk_list_add(&r->field->host, r->touched, &room, sizeof room))
    r->status = MZK_NO_MEMORY;
}

static mzk_room touched_at(const field_repair *r, size_t index) {
  return ((const mzk_room *)r->touched->items.data)[index];
}

/* Writes a room and all that are one move from it, whatever the walls. Returns how many. */
static size_t list_surroundings(const mzk_walk *walk, mzk_room room, mzk_room rooms[MOST_AROUND]) {
  const mzk_grid *grid = &walk->maze->grid;
  size_t count = 0;
  rooms[count++] = room;
  for (int side = 0; side < (grid->square ? 4 : MZK_MAX_SIDES); side++) {
    rooms[count] = mzk_grid_neighbor(grid, room, side);
    count += rooms[count] != MZK_NO_ROOM;
  }
  for (int corner = 0; walk->diagonal && corner < 4; corner++) {
    rooms[count] = mzk_corner_neighbor(grid, room, corner);
    count += rooms[count] != MZK_NO_ROOM;
  }
  return count;
}

static mzk_key key_as_source(const field_repair *r, mzk_room room, mzk_key at_least) {
  const mzk_field_query *query = r->query;
  if (!query->start_costs)
    return MZK_NO_WAY;
  mzk_key best = MZK_NO_KEY;
  for (size_t i = 0; i < query->source_count; i++) {
    mzk_key own = query->start_costs[i] * r->out.straight | MZK_NO_WAY;
    best = query->sources[i] == room && own >= at_least && own < best ? own : best;
  }
  return best;
}

static bool may_enter(const field_repair *r, mzk_room room) {
  return r->query->toward || !(r->flags[room] & MZK_AVOIDED);
}

/* The least key that a room is offered, of those that cost `at_least`. */
static mzk_key best_offer(field_repair *r, mzk_room room, mzk_key at_least) {
  const mzk_maze *maze = r->in.maze;
  if (r->flags[room] & BY_SOLID_SOURCE) /* the moves out of a solid source cannot be reversed */
    r->status = MZK_UNSUPPORTED;
  mzk_key best = r->flags[room] & IS_SOURCE ? key_as_source(r, room, at_least) : MZK_NO_KEY;
  unsigned ways = mzk_is_floor(maze, room) && may_enter(r, room) ? mzk_ways_out(&r->in, room) : 0;
  for (; ways; ways = mzk_other_sides(ways)) {
    int way = mzk_first_side(ways);
    mzk_room before = mzk_move_to(&maze->grid, room, way);
    mzk_key key = mzk_load_key(r->field, before);
    if (key == MZK_NO_KEY || r->flags[before] & MZK_AVOIDED)
      continue;
    mzk_key offered =
        mzk_cost_of_key(key) + mzk_cost_of_move(&r->out, before, way, room) + (mzk_key)way;
    best = offered >= at_least && offered < best ? offered : best;
  }
  return best;
}

static void touch_children(field_repair *r, mzk_room room, mzk_key old_cost) {
  const mzk_grid *grid = &r->out.maze->grid;
  for (unsigned ways = mzk_ways_out(&r->out, room); ways; ways = mzk_other_sides(ways)) {
    int way = mzk_first_side(ways);
    mzk_room next = mzk_move_to(grid, room, way);
    mzk_key key = mzk_load_key(r->field, next);
    if (r->field->has_keys ? (int)(key & MZK_WAY_BITS) == mzk_way_back(grid, room, way)
                           : key == old_cost + MZK_STRAIGHT)
      touch(r, next);
  }
}

static void clear_unsupported(field_repair *r, size_t first) {
  for (size_t i = first; i < r->touched->count && r->status == MZK_OK; i++) {
    mzk_room room = touched_at(r, i);
    mzk_key key = mzk_load_key(r->field, room);
    if (key == MZK_NO_KEY)
      continue;
    mzk_key support = best_offer(r, room, mzk_cost_of_key(key));
    bool holds = mzk_cost_of_key(support) == mzk_cost_of_key(key);
    store_key(r->field, room, holds ? support : MZK_NO_KEY);
    if (!holds)
      touch_children(r, room, mzk_cost_of_key(key));
    if (mzk_should_stop(&r->workspace->pacer, 8))
      r->status = MZK_INTERRUPTED;
  }
}

/* Says whether the room took it. */
static inline bool offer_key(field_repair *r, mzk_room room, mzk_key key) {
  mzk_key old = mzk_load_key(r->field, room);
  if (key >= old)
    return false;
  store_key(r->field, room, key);
  mzk_heap_entry waiting = {mzk_cost_of_key(key), 0, room};
  if (mzk_cost_of_key(key) < mzk_cost_of_key(old) &&
      !mzk_heap_push(&r->workspace->host, &r->workspace->heap, waiting))
    r->status = MZK_NO_MEMORY;
  return true;
}

static void spread_gains(field_repair *r, size_t first) {
  const mzk_grid *grid = &r->out.maze->grid;
  for (size_t i = first, end = r->touched->count; i < end && r->status == MZK_OK; i++)
    offer_key(r, touched_at(r, i), best_offer(r, touched_at(r, i), 0));
  while (r->workspace->heap.count > 0 && r->status == MZK_OK) {
    mzk_heap_entry least = mzk_heap_pop(&r->workspace->heap);
    mzk_room room = least.item;
    if (least.key != mzk_cost_of_key(mzk_load_key(r->field, room)) || r->flags[room] & MZK_AVOIDED)
      continue;
    for (unsigned ways = mzk_ways_out(&r->out, room); ways; ways = mzk_other_sides(ways)) {
      int way = mzk_first_side(ways);
      mzk_room next = mzk_move_to(grid, room, way);
      mzk_key key = least.key + mzk_cost_of_move(&r->out, room, way, next) +
                    (mzk_key)mzk_way_back(grid, room, way);
      if (may_enter(r, next) && offer_key(r, next, key))
        touch(r, next);
    }
    if (mzk_should_stop(&r->workspace->pacer, 8))
      r->status = MZK_INTERRUPTED;
  }
  r->workspace->heap.count = 0;
}

/* An avoided source is expanded at another cost than its own, which a repair does not know. */
static void flag_rooms(field_repair *r, bool on) {
  const mzk_field_query *query = r->query;
  mzk_set_flag(r->flags, query->travel.avoid, query->travel.avoid_count, MZK_AVOIDED, on);
  mzk_set_flag(r->flags, query->sources, query->source_count, IS_SOURCE, on);
  for (size_t i = 0; i < query->source_count; i++) {
    mzk_room around[MOST_AROUND];
    if (r->flags[query->sources[i]] & MZK_AVOIDED)
      r->status = MZK_UNSUPPORTED;
    if (!mzk_is_floor(r->out.maze, query->sources[i]))
      mzk_set_flag(r->flags, around, list_surroundings(&r->out, query->sources[i], around),
                   BY_SOLID_SOURCE, on);
  }
}

/* Both rooms of a wall are edited with it, but a cost or a diagonal also concerns their neighbors.
 */
static void touch_edited(field_repair *r, size_t first) {
  for (size_t i = first, end = r->touched->count; i < end && r->status == MZK_OK; i++) {
    mzk_room room = touched_at(r, i);
    mzk_room around[MOST_AROUND];
    size_t count = r->field->has_keys ? list_surroundings(&r->out, room, around) : 0;
    for (size_t j = 1; j < count; j++)
      touch(r, around[j]);
    if (!r->field->has_keys)
      ((uint8_t *)r->field->openings.data)[room] = r->out.maze->openings[room];
  }
}

mzk_status mzk_repair_field(const mzk_maze *maze, mzk_workspace *workspace,
                            const mzk_field_query *query, mzk_field *field, mzk_list *touched,
                            size_t first) {
  field_repair r = {.out = mzk_walk_of(maze, &query->travel),
                    .query = query,
                    .field = field,
                    .workspace = workspace,
                    .flags = mzk_workspace_flags(workspace, maze),
                    .touched = touched,
                    .most_touched = first + repair_budget(field, maze->grid.size)};
  if (!r.flags)
    return MZK_NO_MEMORY;
  r.in = r.out;
  r.out.backward = query->toward;
  r.in.backward = !query->toward;
  field->tallied = 0;
  flag_rooms(&r, true);
  touch_edited(&r, first);
  clear_unsupported(&r, first);
  spread_gains(&r, first);
  flag_rooms(&r, false);
  return r.status;
}
