#include "by_cost.h"
#include "dial.h"
#include "labels.h"

/* Lists each room of the log once, and forgets those beyond the limit. */
static void list_reached(const mzk_dial *dial, mzk_field *field) {
  for (uint32_t id = 1; id < dial->log_end; id++) {
    mzk_room room = dial->log[id].room;
    if (dial->keys[room] > dial->limit)
      dial->keys[room] = MZK_NO_KEY;
    else if (!(dial->keys[room] & MZK_PENDING))
      mzk_field_settle(field, room, dial->keys[room] | MZK_PENDING);
  }
}

static mzk_status field_by_dial(const mzk_walk *walk, mzk_workspace *workspace,
                                const mzk_field_query *query, mzk_field *field) {
  const mzk_travel *travel = &query->travel;
  mzk_dial dial = {.walk = *walk,
                   .workspace = workspace,
                   .keys = field->steps.data,
                   .limit = mzk_limit_of(query),
                   .flags = travel->avoid_count > 0 ? workspace->flags.data : NULL};
  mzk_field_clear(field);
  for (size_t i = 0; i < query->source_count; i++) {
    mzk_key cost = query->start_costs ? query->start_costs[i] * MZK_STRAIGHT : 0;
    if (!mzk_dial_add_source(&dial, query->sources[i], cost)) {
      workspace->heap.count = 0;
      return MZK_NO_MEMORY;
    }
  }
  mzk_status status = mzk_dial_search(&dial);
  for (size_t i = 0; i < travel->avoid_count && !query->toward; i++)
    if (dial.flags[travel->avoid[i]] & MZK_AVOIDED)
      dial.keys[travel->avoid[i]] = MZK_NO_KEY;
  if (status != MZK_OK)
    field->listed = false; /* so that all of it is cleared */
  else if (field->listed)
    list_reached(&dial, field);
  return status;
}

mzk_status mzk_field_by_cost(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_field_query *query, mzk_field *field) {
  const mzk_travel *travel = &query->travel;
  mzk_walk walk = mzk_walk_of(maze, travel);
  walk.backward = query->toward;
  uint8_t *flags = mzk_workspace_flags(workspace, maze);
  if (!flags)
    return MZK_NO_MEMORY;
  mzk_set_flag(flags, travel->avoid, travel->avoid_count, MZK_AVOIDED, true);
  mzk_set_flag(flags, query->sources, query->source_count, MZK_AVOIDED, false);
  mzk_status status = query->powers > 0 ? mzk_field_by_labels(&walk, workspace, query, field)
                                        : field_by_dial(&walk, workspace, query, field);
  mzk_set_flag(flags, travel->avoid, travel->avoid_count, MZK_AVOIDED, false);
  return status;
}
