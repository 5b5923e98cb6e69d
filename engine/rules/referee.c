/* Making and freeing a referee, its memory limit, and the start and end of each search. */
#include "referee.h"

#include "moves.h"

enum { ALLOWANCE_A_ROOM = 64 };

mzk_status mzk_referee_new(const mzk_host *host, const mzk_rules *rules, size_t max_bytes,
                           mzk_referee **referee) {
  if (!rules->move)
    return MZK_BAD_ARGUMENT;
  mzk_host outer = mzk_host_complete(host);
  mzk_referee *made = mzk_allocate(&outer, sizeof *made);
  if (!made)
    return MZK_NO_MEMORY;
  *made = (mzk_referee){
      .rules = *rules,
      .quota = {.outer = outer, .status = &made->status},
      .host = mzk_host_within(&made->quota),
      .max_bytes = max_bytes ? max_bytes : MZK_DEFAULT_RULE_BYTES,
      .pacer = {.host = &made->quota.outer},
  };
  *referee = made;
  return MZK_OK;
}

void mzk_referee_free(mzk_referee *referee) {
  if (!referee)
    return;
  mzk_forget_answers(referee);
  mzk_pool_release(&referee->states, &referee->host);
  mzk_pool_release(&referee->descriptions, &referee->host);
  mzk_buffer_release(&referee->host, &referee->scratch);
  mzk_host outer = referee->quota.outer;
  mzk_release(&outer, referee, sizeof *referee);
}

size_t mzk_referee_peak_bytes(const mzk_referee *referee) { return referee->quota.peak_bytes; }

static void flag_around(mzk_referee *referee, mzk_room room, unsigned own) {
  uint8_t *flags = referee->flags.data;
  flags[room] |= (uint8_t)(own | MZK_NEAR_FEATURE);
  for (int side = 0; side < MZK_MAX_SIDES; side++) {
    mzk_room other = mzk_maze_neighbor(referee->maze, room, side);
    if (other != MZK_NO_ROOM)
      flags[other] |= MZK_NEAR_FEATURE;
  }
}

static void set_flags(mzk_referee *referee, const mzk_rules_query *query) {
  for (size_t i = 0; i < query->goal_count && mzk_poll_referee(referee, 4); i++)
    flag_around(referee, query->goals[i], MZK_GOAL_ROOM);
  for (size_t i = 0; i < query->travel.avoid_count && mzk_poll_referee(referee, 4); i++)
    flag_around(referee, query->travel.avoid[i], MZK_AVOIDED_ROOM);
  mzk_mark mark;
  for (mzk_mark_cursor at = 0; mzk_maze_next_mark(referee->maze, (mzk_text){0}, &at, &mark) &&
                               mzk_poll_referee(referee, 4);)
    flag_around(referee, mark.room, 0);
}

mzk_spot mzk_begin_search(mzk_referee *referee, const mzk_maze *maze,
                          const mzk_rules_query *query) {
  bool is_valid = mzk_maze_has_room(maze, query->from) &&
                  mzk_has_rooms(maze, query->goals, query->goal_count) &&
                  mzk_is_valid_travel(maze, &query->travel);
  referee->status = is_valid ? MZK_OK : MZK_BAD_ARGUMENT;
  referee->maze = maze;
  referee->revision = maze->revision;
  uint32_t size = referee->rooms = maze->grid.size;
  uint64_t limit = referee->max_bytes + (uint64_t)size * ALLOWANCE_A_ROOM;
  referee->quota.limit = limit < referee->max_bytes ? UINT64_MAX : limit;
  if (referee->status != MZK_OK || !mzk_fit_zeroed(referee, &referee->flags, size, 1) ||
      !mzk_fit_zeroed(referee, &referee->views, size, 2 * sizeof(uint32_t)) ||
      !mzk_fit_zeroed(referee, &referee->signatures, size, sizeof(uint32_t)))
    return (mzk_spot){0};
  referee->walk = mzk_walk_of(maze, &query->travel);
  set_flags(referee, query);
  return (mzk_spot){query->from, mzk_intern_walker(referee, &query->walker)};
}

mzk_status mzk_end_search(mzk_referee *referee) {
  referee->maze = NULL;
  mzk_buffer_release(&referee->host, &referee->flags);
  mzk_buffer_release(&referee->host, &referee->views);
  mzk_buffer_release(&referee->host, &referee->signatures);
  mzk_table_release(&referee->local_answers, &referee->host);
  return referee->status;
}
