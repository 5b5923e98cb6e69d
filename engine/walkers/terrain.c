/* What marks mean to a walker. */
#include <string.h>

#include "map.h"

static bool is_same_text(mzk_text one, mzk_text other) {
  return one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0;
}

static bool has_value(const mzk_mark *mark, const mzk_value *wanted) {
  const mzk_value *value = &mark->value;
  switch (wanted->type) {
  case MZK_NO_VALUE:
    return true;
  case MZK_BOOLEAN:
    return value->type == MZK_NO_VALUE
               ? wanted->boolean
               : value->type == MZK_BOOLEAN && value->boolean == wanted->boolean;
  case MZK_NUMBER:
    return value->type == MZK_NUMBER && value->number == wanted->number;
  default:
    return value->type == MZK_TEXT && is_same_text(value->text, wanted->text);
  }
}

mzk_footing mzk_footing_at(const mzk_walker_map *map, mzk_room room, int side) {
  const mzk_terrain *terrain = map->options.terrain;
  size_t count = map->options.terrain_count;
  mzk_footing footing = {0};
  mzk_mark mark = {.room = room, .on_wall = side >= 0, .side = side};
  for (mzk_mark_cursor at = 0; count > 0 && mzk_maze_next_mark_here(map->source, &at, &mark);) {
    for (const mzk_terrain *kind = terrain; kind < terrain + count; kind++) {
      if (!is_same_text(mark.name, kind->name) || !has_value(&mark, &kind->value))
        continue;
      footing.solid |= kind->effect == MZK_AS_SOLID;
      footing.open |= kind->effect == MZK_AS_OPEN;
      if (kind->effect == MZK_AS_COST && kind->cost > footing.cost)
        footing.cost = kind->cost;
    }
  }
  return footing;
}
