/* Primitives that move through the maze at random. */
#include "carver.h"

mzk_room mzk_carver_walk(mzk_carver *carver, mzk_room from) {
  if (!mzk_carver_ready(carver, from))
    return MZK_NO_ROOM;
  mzk_room room = from;
  do {
    mzk_visit(carver, room);
    unsigned sides = mzk_unvisited_sides(carver, room);
    if (!sides)
      return room;
    room = mzk_open(carver, room, mzk_pick_side(carver, sides));
  } while (mzk_carver_goes_on(carver, 1));
  return MZK_NO_ROOM;
}

mzk_room mzk_carver_backtrack(mzk_carver *carver) {
  mzk_list *trail = &carver->trail;
  for (; trail->count > 0 && mzk_carver_goes_on(carver, 1); trail->count--) {
    mzk_room room = mzk_items(trail)[trail->count - 1];
    if (mzk_unvisited_sides(carver, room))
      return room;
  }
  return MZK_NO_ROOM;
}
