/* A step's label describes it by the kinds of fact that the rules have read. Steps that agree in
 * all those get the same label. A label holds no position, so it means the same in any maze. */
#include "moves.h"

#include <string.h>

/* Tags, which keep the kinds of description apart. Names have 0. */
enum { PLACE = 1, SIGNATURE };

/* A description is written into the scratch buffer, and then interned. */
typedef struct writer {
  mzk_referee *referee;
  size_t size;
} writer;

static void write_bytes(writer *out, const void *bytes, size_t size) {
  mzk_referee *referee = out->referee;
  if (mzk_check_allocation(
          referee, mzk_buffer_grow(&referee->host, &referee->scratch, out->size + size, 1))) {
    memcpy((char *)referee->scratch.data + out->size, bytes, size);
    out->size += size;
  }
}

static void write_text(writer *out, mzk_text text) {
  write_bytes(out, &text.length, sizeof text.length);
  write_bytes(out, text.bytes, text.length);
}

static void write_marks(writer *out, mzk_mark mark) {
  for (mzk_mark_cursor at = 0; mzk_maze_next_mark_here(out->referee->maze, &at, &mark);) {
    double number = mark.value.type == MZK_NUMBER ? mark.value.number : mark.value.boolean;
    write_text(out, mark.name);
    write_bytes(out, &mark.value.type, sizeof mark.value.type);
    if (mark.value.type == MZK_TEXT)
      write_text(out, mark.value.text);
    else
      write_bytes(out, &number, sizeof number);
  }
}

uint32_t mzk_side_id(mzk_referee *referee, mzk_room room, int side) {
  const mzk_grid *grid = &referee->maze->grid;
  if (grid->square && referee->square_sides[side])
    return referee->square_sides[side];
  uint32_t id = mzk_intern_name(referee, mzk_grid_side_name(grid, room, side));
  if (grid->square)
    referee->square_sides[side] = id;
  return id;
}

static uint32_t describe_room(mzk_referee *referee, mzk_room room, unsigned facts) {
  writer out = {referee, 0};
  if (facts & MZK_READ_GOAL)
    write_bytes(&out, &(bool){mzk_has_flag(referee, room, MZK_GOAL_ROOM)}, sizeof(bool));
  if (facts & MZK_READ_COST)
    write_bytes(&out, &(uint8_t){(uint8_t)mzk_cost_of(referee->maze, room)}, 1);
  if (facts & MZK_READ_EXITS) {
    uint32_t exits[MZK_MAX_SIDES] = {0};
    for (unsigned open = referee->maze->openings[room]; open; open = mzk_other_sides(open))
      exits[mzk_first_side(open)] = mzk_side_id(referee, room, mzk_first_side(open));
    write_bytes(&out, exits, sizeof exits);
  }
  if (facts & MZK_READ_MARKS)
    write_marks(&out, (mzk_mark){.room = room});
  return mzk_intern(referee, &referee->descriptions, referee->scratch.data, out.size, PLACE);
}

static uint32_t view_of(mzk_referee *referee, mzk_room room, mzk_step_part place) {
  unsigned facts = referee->read >> MZK_FACT_BITS * place & ((1U << MZK_FACT_BITS) - 1);
  uint32_t *view = (uint32_t *)referee->views.data + 2 * (size_t)room + place;
  if (facts && !*view)
    *view = describe_room(referee, room, facts);
  return *view;
}

static uint32_t describe_wall(mzk_referee *referee, mzk_room room, int side) {
  if (!(referee->read & mzk_read_at(MZK_READ_MARKS, MZK_BETWEEN)) ||
      !mzk_has_flag(referee, room, MZK_NEAR_FEATURE))
    return 0;
  writer out = {referee, 0};
  write_marks(&out, (mzk_mark){.room = room, .on_wall = true, .side = side});
  if (out.size == 0)
    return 0;
  return mzk_intern(referee, &referee->descriptions, referee->scratch.data, out.size, PLACE);
}

mzk_label mzk_label_of(mzk_referee *referee, mzk_room from, int side, mzk_room to) {
  mzk_label label = {.way = (uint32_t)side};
  label.from = view_of(referee, from, MZK_FROM);
  label.to = view_of(referee, to, MZK_TO);
  if (side < MZK_WAIT) {
    label.wall_marks = describe_wall(referee, from, side);
    label.side = referee->read & MZK_READ_SIDE ? mzk_side_id(referee, from, side) : 0;
    label.way =
        mzk_maze_way(referee->maze, from, side) + mzk_maze_is_wrong_way(referee->maze, from, side);
  }
  return label;
}

static uint32_t describe_signature(mzk_referee *referee, mzk_room room) {
  mzk_label labels[1 + MZK_MAX_SIDES];
  size_t count = 0;
  labels[count++] = mzk_label_of(referee, room, MZK_WINS, room);
  uint32_t sides = 0;
  for (int side = 0; side < (referee->maze->grid.square ? 4 : MZK_MAX_SIDES); side++) {
    mzk_room to = mzk_maze_neighbor(referee->maze, room, side);
    if (to != MZK_NO_ROOM && !mzk_has_flag(referee, to, MZK_AVOIDED_ROOM)) {
      labels[count++] = mzk_label_of(referee, room, side, to);
      sides |= mzk_side_bit(side);
    }
  }
  labels[0].side =
      /* A win has no side, so this member is free. */
      sides << 1 | mzk_has_flag(referee, room, MZK_GOAL_ROOM);
  return mzk_intern(referee, &referee->descriptions, labels, count * sizeof *labels, SIGNATURE);
}

/* Most rooms of a large maze differ only in their own walls, so their signatures are cached by
 * those. */
uint32_t mzk_signature_of(mzk_referee *referee, mzk_room room) {
  enum { FOUR_SIDES = 0xF };
  const mzk_maze *maze = referee->maze;
  if (!maze->grid.square || mzk_passable(maze, room) != FOUR_SIDES ||
      mzk_has_flag(referee, room, MZK_NEAR_FEATURE) ||
      referee->read & mzk_read_at(MZK_READ_EXITS, MZK_TO))
    return describe_signature(referee, room);
  uint32_t *signature = &referee->plain_signatures[maze->openings[room]];
  if (!*signature) {
    uint32_t described = describe_signature(referee, room);
    *signature = referee->status == MZK_OK ? described : 0;
  }
  return *signature;
}
