/* A field for fleeing, after Brian Walker's in Brogue.
 *
 * Always stepping away from a pursuer ends in the nearest corner. Instead each room gets a danger,
 * which falls faster with distance from the pursuers than walking costs. A room's value is the
 * least, over all refuges, of the cost of getting there plus the danger there. So a far refuge can
 * beat a near one. */
#include "by_cost.h"
#include "dial.h"

typedef struct flee_search {
  mzk_dial dial;
  mzk_key farthest;
  mzk_key sixteenths; /* of a unit of danger, for each unit nearer than `farthest` */
} flee_search;

static mzk_key danger_at(const flee_search *f, mzk_room room) {
  const mzk_key most = UINT64_C(1) << 56;
  mzk_key nearness = (f->farthest - mzk_cost_of_key(f->dial.keys[room])) >> MZK_COST_SHIFT;
  mzk_key danger = nearness * f->sixteenths / 16;
  return (danger < most ? danger : most) << MZK_COST_SHIFT;
}

static bool is_allowed(const flee_search *f, mzk_room room) {
  return f->dial.flags[room] == MZK_INSIDE;
}

/* A refuge is a room from which no step lowers the danger by as much as it costs. Only these need
 * to be sources, and they are few. */
static bool is_refuge(const flee_search *f, mzk_room room) {
  const mzk_walk *walk = &f->dial.walk;
  mzk_key danger = danger_at(f, room);
  for (unsigned ways = mzk_ways_out(walk, room); ways; ways = mzk_other_sides(ways)) {
    int way = mzk_first_side(ways);
    mzk_room next = mzk_move_to(&walk->maze->grid, room, way);
    if (is_allowed(f, next) &&
        danger_at(f, next) + mzk_cost_of_move(walk, room, way, next) <= danger)
      return false;
  }
  return true;
}

static mzk_status add_refuges(flee_search *f, const mzk_room *rooms, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (mzk_cost_of_key(f->dial.keys[rooms[i]]) > f->farthest)
      f->farthest = mzk_cost_of_key(f->dial.keys[rooms[i]]);
  for (size_t i = 0; i < count; i++) {
    if (is_allowed(f, rooms[i]) && is_refuge(f, rooms[i]) &&
        !mzk_dial_add_source(&f->dial, rooms[i], danger_at(f, rooms[i])))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(&f->dial.workspace->pacer, 2))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

mzk_status mzk_turn_to_flee(const mzk_maze *maze, mzk_workspace *workspace,
                            const mzk_field_query *query, double daring, mzk_field *field) {
  const mzk_travel *travel = &query->travel;
  const mzk_room *rooms = field->reached.data;
  uint32_t count = field->reached_count;
  uint8_t *flags = workspace->flags.data;
  flee_search f = {.dial = {mzk_walk_of(maze, travel), workspace, field->steps.data, MZK_NO_KEY,
                            flags, .inside = true},
                   .sixteenths = (mzk_key)(daring * 16)};
  mzk_set_flag(flags, rooms, count, MZK_INSIDE, true);
  mzk_set_flag(flags, query->sources, query->source_count, MZK_AVOIDED, true);
  mzk_set_flag(flags, travel->avoid, travel->avoid_count, MZK_AVOIDED, true);
  mzk_status status = add_refuges(&f, rooms, count);
  if (status == MZK_OK) {
    for (uint32_t i = 0; i < count; i++)
      f.dial.keys[rooms[i]] = MZK_NO_KEY;
    f.dial.walk.backward = true;
    status = mzk_dial_search(&f.dial);
  }
  workspace->heap.count = 0;
  field->listed = status == MZK_OK;
  mzk_set_flag(flags, rooms, count, MZK_INSIDE, false);
  mzk_set_flag(flags, query->sources, query->source_count, MZK_AVOIDED, false);
  mzk_set_flag(flags, travel->avoid, travel->avoid_count, MZK_AVOIDED, false);
  return status;
}
