/* Pieces: the sets of rooms that masks and seals leave able to reach each other. */
#include "carver.h"

bool mzk_list_piece(mzk_carver *carver, mzk_room first, uint8_t flag, mzk_room_list *piece) {
  const mzk_maze *maze = carver->maze;
  carver->states[first] |= flag;
  mzk_carver_append(carver, piece, first);
  for (uint32_t i = 0; i < piece->count && mzk_poll_carver(carver, 1); i++) {
    mzk_room room = mzk_items(piece)[i];
    for (unsigned sides = mzk_passable(maze, room); sides; sides = mzk_other_sides(sides)) {
      mzk_room next = mzk_step(&maze->grid, room, mzk_first_side(sides));
      if (!(carver->states[next] & flag) && mzk_carver_append(carver, piece, next))
        carver->states[next] |= flag;
    }
  }
  return carver->status == MZK_OK;
}

mzk_room mzk_carver_next_piece(mzk_carver *carver, uint32_t *size) {
  const mzk_maze *maze = carver->maze;
  mzk_room first = carver->piece_scan;
  while (first < carver->size &&
         ((carver->states[first] & MZK_IN_PIECE) || !mzk_is_floor(maze, first)))
    first++;
  carver->piece_scan = first;
  if (first == carver->size || carver->status != MZK_OK)
    return MZK_NO_ROOM;

  mzk_room room = MZK_NO_ROOM;
  mzk_room_list piece = {0};
  if (!maze->ever_sealed && first == 0) { /* the usual case, and no need to search */
    carver->piece_scan = piece.count = carver->size;
    room = mzk_draw_below(carver->rng, carver->size);
  } else if (mzk_list_piece(carver, first, MZK_IN_PIECE, &piece)) {
    room = mzk_items(&piece)[mzk_draw_below(carver->rng, piece.count)];
  }
  if (size)
    *size = piece.count;
  mzk_buffer_release(&carver->host, &piece.buffer);
  return room;
}
