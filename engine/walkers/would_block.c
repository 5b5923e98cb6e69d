/* Whether making rooms solid would cut a walker off from a field's sources.
 *
 * A depth-first search goes down the field as it is, so it takes one pass along the old way unless
 * that meets the new rock. It ignores diagonals, since each needs an open way round its corner. */
#include "live.h"

enum { BLOCKED = 1, HOME = MZK_GOAL };

static const mzk_field *homeward_of(const mzk_field *field) {
  return field->has_homeward ? field->homeward : field;
}

static bool reaches_source(const mzk_field *field, mzk_room room) {
  return mzk_field_at(homeward_of(field), room) != MZK_UNREACHED;
}

static bool is_large_body(const mzk_live_field *live) {
  return live->query.map && live->query.map->options.size > 1;
}

/* Lists the positions that the walker would lose. */
static bool list_blocked(const mzk_live_field *live, const mzk_blockage *blockage,
                         mzk_list *blocked) {
  const mzk_walker_map *map = live->query.map;
  for (size_t i = 0; i < blockage->solid_count; i++) {
    mzk_room positions[MZK_MAX_BODY * MZK_MAX_BODY] = {blockage->solid[i]};
    size_t count = map ? mzk_walker_map_positions_on(map, positions[0], positions) : 1;
    if (map && map->source->tiles && mzk_footing_at(map, positions[0], -1).open)
      continue;
    for (size_t j = 0; j < count; j++)
      if (!mzk_list_add(&live->host, blocked, &positions[j], sizeof *positions))
        return false;
  }
  return true;
}

typedef struct descent {
  const mzk_live_field *live;
  mzk_workspace *workspace;
  uint8_t *flags;
  mzk_room *seen, *stack; /* each has space for every room */
  size_t seen_count, height;
} descent;

/* Stacks the rooms that lead on from one, the nearest to a source on top. True if one is a source.
 */
static bool stack_ways_on(descent *d, mzk_room room) {
  const mzk_maze *maze = d->live->query.maze;
  const mzk_field *field = homeward_of(d->live->field);
  bool enters_solid_source = maze->tiles && !is_large_body(d->live);
  size_t base = d->height;
  for (unsigned sides = maze->tiles ? mzk_passable(maze, room) : maze->openings[room]; sides;
       sides = mzk_other_sides(sides)) {
    mzk_room next = mzk_step(&maze->grid, room, mzk_first_side(sides));
    unsigned flags = d->flags[next];
    if (flags & HOME && (enters_solid_source || !(flags & BLOCKED)))
      return true;
    if (flags || !mzk_is_floor(maze, next))
      continue;
    d->flags[next] = MZK_SEEN;
    d->seen[d->seen_count++] = next;
    size_t at = d->height++;
    for (; at > base && mzk_field_at(field, d->stack[at - 1]) < mzk_field_at(field, next); at--)
      d->stack[at] = d->stack[at - 1];
    d->stack[at] = next;
  }
  return false;
}

static mzk_status descend(descent *d, mzk_room from, bool *is_cut_off) {
  mzk_status status = MZK_OK;
  *is_cut_off = !(d->flags[from] & HOME);
  d->seen_count = d->height = 0;
  if (*is_cut_off && !(d->flags[from] & BLOCKED))
    *is_cut_off = !stack_ways_on(d, from);
  while (*is_cut_off && d->height > 0 && status == MZK_OK) {
    *is_cut_off = !stack_ways_on(d, d->stack[--d->height]);
    status = mzk_should_stop(&d->workspace->pacer, 2) ? MZK_INTERRUPTED : MZK_OK;
  }
  mzk_set_flag(d->flags, d->seen, d->seen_count, MZK_SEEN, false);
  return status;
}

static void flag_blockage(const descent *d, const mzk_list *blocked, bool on) {
  const mzk_field_query *query = &d->live->query.field;
  mzk_set_flag(d->flags, blocked->items.data, blocked->count, BLOCKED, on);
  mzk_set_flag(d->flags, query->sources, query->source_count, HOME, on);
  mzk_set_flag(d->flags, query->travel.avoid, query->travel.avoid_count, MZK_AVOIDED, on);
}

static mzk_status block_by_descent(const mzk_live_field *live, mzk_workspace *workspace,
                                   const mzk_blockage *blockage, const mzk_list *blocked,
                                   bool *blocks) {
  const mzk_maze *maze = live->query.maze;
  descent d = {.live = live, .workspace = workspace, .flags = mzk_workspace_flags(workspace, maze)};
  if (!d.flags ||
      !mzk_buffer_fit(&workspace->host, &workspace->queue, maze->grid.size, 2 * sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  d.seen = workspace->queue.data;
  d.stack = d.seen + maze->grid.size;
  mzk_status status = MZK_OK;
  flag_blockage(&d, blocked, true);
  for (size_t i = 0; i < blockage->from_count && status == MZK_OK && !*blocks; i++)
    if (reaches_source(live->field, blockage->from[i]))
      status = descend(&d, blockage->from[i], blocks);
  flag_blockage(&d, blocked, false);
  return status;
}

static void block_in_copy(const mzk_live_field *live, mzk_maze *copy, mzk_room room) {
  if (copy->tiles && !is_large_body(live)) {
    mzk_maze_set_solid(copy, room, true);
    return;
  }
  for (int side = 0; side < MZK_MAX_SIDES; side++) {
    bool is_one_way =
        mzk_maze_is_one_way(copy, room, side) || mzk_maze_is_wrong_way(copy, room, side);
    if (is_one_way || mzk_maze_way(copy, room, side) == MZK_OPEN)
      mzk_maze_set_way(copy, room, side, is_one_way || copy->tiles ? MZK_SEALED : MZK_WALL);
  }
}

static mzk_status block_by_trial(const mzk_live_field *live, mzk_workspace *workspace,
                                 const mzk_blockage *blockage, const mzk_list *blocked,
                                 bool *blocks) {
  mzk_maze *copy;
  mzk_field *after = NULL;
  mzk_status status = mzk_maze_copy(live->query.maze, &copy);
  for (size_t i = 0; status == MZK_OK && i < blocked->count; i++)
    block_in_copy(live, copy, ((const mzk_room *)blocked->items.data)[i]);
  status = status == MZK_OK ? mzk_field_new(&live->host, &after) : status;
  status =
      status == MZK_OK ? mzk_find_distances(copy, workspace, &live->query.field, after) : status;
  for (size_t i = 0; status == MZK_OK && i < blockage->from_count; i++)
    *blocks |=
        reaches_source(live->field, blockage->from[i]) && !reaches_source(after, blockage->from[i]);
  mzk_field_free(after);
  mzk_maze_free(copy);
  return status;
}

mzk_status mzk_live_field_would_block(const mzk_live_field *live, mzk_workspace *workspace,
                                      const mzk_blockage *blockage, bool *blocks) {
  const mzk_maze *maze = live->query.maze;
  const mzk_field_query *query = &live->query.field;
  *blocks = false;
  if (!mzk_live_field_get(live))
    return MZK_STALE;
  if (!mzk_has_rooms(maze, blockage->solid, blockage->solid_count) ||
      !mzk_has_rooms(maze, blockage->from, blockage->from_count))
    return MZK_BAD_ARGUMENT;
  if (live->query.flees)
    return MZK_UNSUPPORTED;
  /* With any of these, an open way between two rooms is not what decides. */
  bool needs_trial = query->powers > 0 || query->limited ||
                     (query->travel.diagonal && query->travel.avoid_count > 0);
  mzk_list blocked = {0};
  mzk_status status = MZK_NO_MEMORY;
  if (list_blocked(live, blockage, &blocked))
    status = (needs_trial ? block_by_trial : block_by_descent)(live, workspace, blockage, &blocked,
                                                               blocks);
  mzk_buffer_release(&live->host, &blocked.items);
  return status;
}
