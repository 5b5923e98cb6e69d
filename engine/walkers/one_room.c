/* The map of a walker who takes up one room: a copy of the maze, changed where it has terrain. */
#include "map.h"

typedef struct two_ways {
  mzk_way out, back;
} two_ways;

/* Among tiles the rooms decide whether a side is open, so only a seal is a side's own. */
static mzk_way own_way(const mzk_maze *maze, mzk_wall wall) {
  mzk_way way = mzk_maze_way(maze, wall.room, wall.side);
  return maze->tiles && way == MZK_WALL ? MZK_OPEN : way;
}

/* A room maze has no solid rooms, so a room that is rock to the walker is walled in. */
static two_ways ways_for(const mzk_walker_map *map, mzk_wall out, mzk_wall back) {
  const mzk_maze *source = map->source;
  bool for_sight = map->options.for_sight;
  two_ways ways = {own_way(source, out), own_way(source, back)};
  mzk_footing wall = mzk_footing_at(map, out.room, out.side);
  bool is_sealed = ways.out == MZK_SEALED || ways.back == MZK_SEALED;
  bool is_shut =
      wall.solid ||
      (!source->tiles && !for_sight &&
       (mzk_footing_at(map, out.room, -1).solid || mzk_footing_at(map, back.room, -1).solid));
  if (is_shut)
    return is_sealed || source->tiles ? (two_ways){MZK_SEALED, MZK_SEALED}
                                      : (two_ways){MZK_WALL, MZK_WALL};
  return wall.open && (!is_sealed || for_sight) ? (two_ways){MZK_OPEN, MZK_OPEN} : ways;
}

static void derive_wall(mzk_walker_map *map, mzk_wall out) {
  mzk_room other = mzk_maze_neighbor(map->source, out.room, out.side);
  if (other == MZK_NO_ROOM)
    return;
  mzk_wall back = {other, mzk_side_back(&map->source->grid, out.room, out.side)};
  two_ways ways = ways_for(map, out, back);
  if (ways.out == own_way(map->own, out) && ways.back == own_way(map->own, back))
    return;
  if (ways.out == ways.back)
    mzk_maze_set_way(map->own, out.room, out.side, ways.out);
  else if (ways.back == MZK_SEALED)
    mzk_maze_set_one_way(map->own, out.room, out.side);
  else
    mzk_maze_set_one_way(map->own, back.room, back.side);
}

/* Sight alone heeds this flag in a room maze: the room is seen, and hides what lies behind it. */
static void set_opaque(mzk_maze *maze, mzk_room room, bool opaque) {
  mzk_before_edit(maze, MZK_EDIT_WALLS, room);
  maze->walls[room] = (uint8_t)((maze->walls[room] & ~MZK_SOLID) | (opaque ? MZK_SOLID : 0));
}

mzk_status mzk_derive_room(mzk_walker_map *map, mzk_room room) {
  mzk_maze *own = map->own;
  if (!mzk_maze_has_room(map->source, room)) {
    mzk_maze_cut(own, room);
    return MZK_OK;
  }
  mzk_footing footing = mzk_footing_at(map, room, -1);
  if (own->tiles)
    mzk_maze_set_solid(own, room, mzk_is_rock(map, room, footing));
  else if (map->options.for_sight)
    set_opaque(own, room, footing.solid);
  for (int side = 0; side < MZK_MAX_SIDES; side++)
    derive_wall(map, (mzk_wall){room, side});
  return map->options.for_sight
             ? MZK_OK
             : mzk_maze_set_cost(own, room, mzk_cost_underfoot(map, room, footing));
}

/* Whether terrain shuts a room, or with a side of it, that wall or a room beside the wall. */
static bool is_shut_by_terrain(const mzk_walker_map *map, mzk_room room, int side) {
  mzk_room other = side < 0 ? room : mzk_maze_neighbor(map->source, room, side);
  return mzk_footing_at(map, room, -1).solid ||
         (other != MZK_NO_ROOM &&
          (mzk_footing_at(map, room, side).solid || mzk_footing_at(map, other, -1).solid));
}

/* Those that were added to a room, or to a wall from it. What is rock to the walker is bare rock,
 * or rules would open a door in it. */
static mzk_status copy_marks_of(mzk_walker_map *map, mzk_room room) {
  mzk_remove_marks_of_room(map->own, room);
  mzk_status status = MZK_OK;
  for (int side = -1; side < MZK_MAX_SIDES; side++) {
    mzk_mark mark = {.room = room, .on_wall = side >= 0, .side = side};
    for (mzk_mark_cursor at = 0;
         status == MZK_OK && mzk_maze_next_mark_here(map->source, &at, &mark);)
      if (mark.room == room && !is_shut_by_terrain(map, room, side))
        status = mzk_maze_add_mark(map->own, &mark);
  }
  return status;
}

mzk_status mzk_derive_marks(mzk_walker_map *map, mzk_room room) {
  if (!map->options.with_marks)
    return MZK_OK;
  mzk_status status = copy_marks_of(map, room);
  for (int side = 0; side < MZK_MAX_SIDES && status == MZK_OK; side++) {
    mzk_room other = mzk_maze_neighbor(map->source, room, side);
    status = other == MZK_NO_ROOM ? MZK_OK : copy_marks_of(map, other);
  }
  return status;
}

mzk_status mzk_derive_rooms(mzk_walker_map *map, mzk_pacer *pacer) {
  mzk_maze wanted = *map->source; /* a shallow copy, only to leave things out of */
  if (!map->options.with_marks)
    wanted.marks = (mzk_marks){0};
  if (map->options.for_sight)
    wanted.costly_rooms = 0;
  mzk_status status = mzk_maze_assign(map->own, &wanted);
  for (size_t i = 0; i < map->options.terrain_count; i++) {
    mzk_mark mark;
    for (mzk_mark_cursor at = 0;
         status == MZK_OK &&
         mzk_maze_next_mark(map->source, map->options.terrain[i].name, &at, &mark);) {
      status = mzk_should_stop(pacer, 32) ? MZK_INTERRUPTED : mzk_derive_room(map, mark.room);
      if (status == MZK_OK && map->options.terrain[i].effect == MZK_AS_SOLID)
        status = mzk_derive_marks(map, mark.room);
    }
  }
  return status;
}
