/* Links and tunnels: edits to who neighbors whom. Each is planned in full, and then made whole or
 * not at all. */
#include <mazekit/marks.h>

#include <string.h>

#include "maze.h"
#include "shapes/layout.h"

/* A plan to connect two sides to each other. Their old neighbors lose the sides that led here. */
typedef struct rewiring {
  mzk_wall ends[2];
  mzk_passage passages[2];

  struct {
    mzk_room room;
    mzk_neighborhood around;
    uint32_t id;
  } changes[4];
  int count;
} rewiring;

static void redirect(rewiring *plan, const mzk_layout *layout, mzk_wall wall, uint32_t move,
                     mzk_passage passage) {
  int i = 0;
  while (i < plan->count && plan->changes[i].room != wall.room)
    i++;
  if (i == plan->count) {
    plan->changes[plan->count++].room = wall.room;
    plan->changes[i].around = *mzk_neighborhood_of(layout, wall.room);
  }
  mzk_neighborhood *around = &plan->changes[i].around;
  unsigned older = 0;
  for (int side = 0; side < MZK_MAX_SIDES && mzk_is_link(passage); side++)
    older += (around->passages[side] & MZK_PASSAGE_BITS) == passage;
  around->moves[wall.side] = move;
  around->passages[wall.side] = (uint8_t)(passage | older << MZK_AGE_SHIFT);
}

/* Does all that can fail. It adds neighborhoods to the layout, but gives them to no room yet. */
static bool prepare_rewiring(rewiring *plan, const mzk_grid *grid) {
  mzk_layout *layout = grid->layout;
  for (int i = 0; i < 2; i++) {
    mzk_wall end = plan->ends[i];
    mzk_wall old = {mzk_grid_neighbor(grid, end.room, end.side),
                    mzk_grid_side_back(grid, end.room, end.side)};
    if (old.room != MZK_NO_ROOM)
      redirect(plan, layout, old, 0, MZK_BESIDE);
    redirect(plan, layout, end, mzk_move_between(end.room, plan->ends[1 - i]), plan->passages[i]);
  }
  for (int i = 0; i < plan->count; i++) {
    plan->changes[i].id =
        mzk_intern_neighborhood(&layout->neighborhoods, &layout->host, &plan->changes[i].around);
    if (!plan->changes[i].id)
      return false;
  }
  return mzk_buffer_grow(&layout->host, &layout->links, layout->link_count + 1, sizeof plan->ends);
}

static void apply_rewiring(const rewiring *plan, mzk_maze *maze, const mzk_grid *grid) {
  for (int i = 0; i < 2; i++) /* seal the old walls, but do not count them as seals */
    maze->barriers.seals -=
        mzk_maze_set_way(maze, plan->ends[i].room, plan->ends[i].side, MZK_SEALED) == MZK_OK;
  mzk_change_grid(maze, grid);
  for (int i = 0; i < plan->count; i++)
    ((uint32_t *)grid->layout->ids.data)[plan->changes[i].room] = plan->changes[i].id;
  if (mzk_is_link(plan->passages[0]))
    memcpy((mzk_wall *)grid->layout->links.data + 2 * grid->layout->link_count++, plan->ends,
           sizeof plan->ends);
  maze->barriers.seals++;
  mzk_maze_set_way(maze, plan->ends[0].room, plan->ends[0].side, MZK_OPEN);
}

static mzk_status rewire(mzk_maze *maze, rewiring *plan) {
  mzk_layout *layout = maze->grid.layout;
  mzk_grid own = {0};
  mzk_status status = MZK_OK;
  if (layout && mzk_add_refs(&layout->refs, 0) == 1)
    mzk_grid_assign(&own, &maze->grid);
  else
    status = mzk_grid_with_own_layout(&maze->grid, &maze->host, &own);
  if (status == MZK_OK && !prepare_rewiring(plan, &own))
    status = MZK_NO_MEMORY;
  if (status == MZK_OK)
    apply_rewiring(plan, maze, &own);
  mzk_grid_release(&own);
  return status;
}

/* Whether a side is an ordinary one, with no entrance or mark that rewiring would destroy. */
static bool can_rewire(const mzk_maze *maze, mzk_wall wall) {
  const mzk_wall *entrances = maze->entrances.data;
  for (size_t i = 0; i < maze->entrance_count; i++)
    if (entrances[i].room == wall.room && entrances[i].side == wall.side)
      return false;
  mzk_mark mark = {.room = wall.room, .on_wall = true, .side = wall.side};
  return mzk_grid_passage(&maze->grid, wall.room, wall.side) == MZK_BESIDE &&
         !mzk_maze_next_mark_here(maze, &(mzk_mark_cursor){0}, &mark);
}

/* What a room would lose by using a side for a link, from least to most. */
typedef enum loss { NOTHING, OUTER_WALL, INNER_WALL, TOO_MUCH } loss;

static loss loss_of(const mzk_maze *maze, mzk_wall wall) {
  if (!mzk_grid_side_name(&maze->grid, wall.room, wall.side))
    return NOTHING;
  if (!can_rewire(maze, wall) || mzk_maze_way(maze, wall.room, wall.side) == MZK_OPEN ||
      mzk_maze_is_wrong_way(maze, wall.room, wall.side))
    return TOO_MUCH;
  return mzk_maze_neighbor(maze, wall.room, wall.side) == MZK_NO_ROOM ? OUTER_WALL : INNER_WALL;
}

static mzk_wall side_to_give_up(const mzk_maze *maze, mzk_room room) {
  mzk_wall best = {room, 0};
  for (mzk_wall wall = {room, 1}; wall.side < MZK_MAX_SIDES; wall.side++)
    if (loss_of(maze, wall) < loss_of(maze, best))
      best = wall;
  return best;
}

static mzk_passage link_toward(const mzk_grid *grid, mzk_room room, mzk_room other) {
  int32_t rise = mzk_place_on_floor(grid, other).floor - mzk_place_on_floor(grid, room).floor;
  return rise == 1 ? MZK_UP : rise == -1 ? MZK_DOWN : MZK_LINK;
}

static bool are_two_rooms(const mzk_maze *maze, mzk_room room, mzk_room other) {
  return mzk_maze_has_room(maze, room) && mzk_maze_has_room(maze, other) && room != other;
}

mzk_status mzk_maze_link_sides(mzk_maze *maze, mzk_wall one, mzk_wall other) {
  const mzk_grid *grid = &maze->grid;
  if (!are_two_rooms(maze, one.room, other.room) || (unsigned)one.side >= MZK_MAX_SIDES ||
      (unsigned)other.side >= MZK_MAX_SIDES ||
      mzk_grid_side_toward(grid, one.room, other.room) >= 0)
    return MZK_BAD_ARGUMENT;
  if (!can_rewire(maze, one) || !can_rewire(maze, other))
    return MZK_UNSUPPORTED;
  rewiring plan = {.ends = {one, other},
                   .passages = {link_toward(grid, one.room, other.room),
                                link_toward(grid, other.room, one.room)}};
  return rewire(maze, &plan);
}

mzk_status mzk_maze_link(mzk_maze *maze, mzk_room room, mzk_room other) {
  if (!are_two_rooms(maze, room, other))
    return MZK_BAD_ARGUMENT;
  int shared = mzk_grid_side_toward(&maze->grid, room, other);
  if (shared >= 0)
    return mzk_maze_set_way(maze, room, shared, MZK_OPEN);
  mzk_wall ends[2] = {side_to_give_up(maze, room), side_to_give_up(maze, other)};
  if (loss_of(maze, ends[0]) == TOO_MUCH || loss_of(maze, ends[1]) == TOO_MUCH)
    return MZK_UNSUPPORTED;
  return mzk_maze_link_sides(maze, ends[0], ends[1]);
}

/* Two tunnels under one room would meet. */
static bool has_tunnel_across(const mzk_grid *grid, mzk_room room, int side) {
  mzk_position at = mzk_grid_position(grid, room);
  mzk_position aside = mzk_heading((side + 1) % 4);
  mzk_room mouth = mzk_grid_room(grid, at.row + aside.row, at.col + aside.col);
  return mzk_grid_passage(grid, mouth, (side + 3) % 4) == MZK_TUNNEL;
}

mzk_status mzk_maze_tunnel(mzk_maze *maze, mzk_room room, int side) {
  if (!mzk_has_squares(&maze->grid) || !mzk_maze_has_room(maze, room) || (unsigned)side >= 4)
    return MZK_BAD_ARGUMENT;
  rewiring plan = {.ends = {{mzk_maze_neighbor(maze, room, side), side ^ 2},
                            {mzk_maze_neighbor(maze, room, side ^ 2), side}},
                   .passages = {MZK_TUNNEL, MZK_TUNNEL}};
  if (maze->tiles || !are_two_rooms(maze, plan.ends[0].room, plan.ends[1].room) ||
      !can_rewire(maze, (mzk_wall){room, side}) || !can_rewire(maze, (mzk_wall){room, side ^ 2}) ||
      has_tunnel_across(&maze->grid, room, side) ||
      mzk_grid_side_toward(&maze->grid, plan.ends[0].room, plan.ends[1].room) >= 0)
    return MZK_UNSUPPORTED;
  return rewire(maze, &plan);
}
