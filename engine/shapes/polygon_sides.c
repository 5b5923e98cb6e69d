/* Decides which edges of a tiling become sides. Saved files depend on this, so it must never
 * change.
 *
 * Edges are taken longest first, as long as both their rooms have a side to spare, in three stages.
 * First come edges that join two separate parts, so that all rooms are connected. Next come the
 * other shared edges that are long enough to show a gap in a drawing. Last comes the border. */
#include <stdlib.h>

#include "base/forest.h"
#include "polygons.h"

#define SHORTEST_GAP 0.4

typedef struct boundary {
  mzk_point low, high; /* its ends, in an order that both its rooms agree on */
  mzk_room rooms[2];
  mzk_tiling_edge *edges[2]; /* the second is NULL on the border */
} boundary;

static int compare_numbers(double a, double b) { return (a > b) - (a < b); }

static int compare_points(mzk_point a, mzk_point b) {
  return a.y != b.y ? compare_numbers(a.y, b.y) : compare_numbers(a.x, b.x);
}

static int compare_ends(const boundary *a, const boundary *b) {
  int order = compare_points(a->low, b->low);
  return order ? order : compare_points(a->high, b->high);
}

static int by_ends(const void *one, const void *other) {
  const boundary *a = one;
  const boundary *b = other;
  return compare_ends(a, b) ? compare_ends(a, b) : compare_numbers(a->rooms[0], b->rooms[0]);
}

static double squared_length(const boundary *b) {
  mzk_point along = {b->high.x - b->low.x, b->high.y - b->low.y};
  return along.x * along.x + along.y * along.y;
}

static int longest_first(const void *one, const void *other) {
  int order = compare_numbers(squared_length(other), squared_length(one));
  return order ? order : by_ends(one, other);
}

static size_t list_edges(const mzk_tiling *tiling, uint32_t rooms, boundary *list) {
  size_t count = 0;
  for (mzk_room room = 0; room < rooms; room++) {
    for (uint32_t i = 0; i < mzk_tiling_room_at(tiling, room)->edge_count; i++) {
      mzk_tiling_edge *edge = mzk_tiling_edge_at(tiling, room, i);
      mzk_point to = mzk_tiling_edge_at(tiling, room, i + 1)->from;
      bool rises = compare_points(edge->from, to) < 0;
      list[count++] = (boundary){
          rises ? edge->from : to, rises ? to : edge->from, {room, MZK_NO_ROOM}, {edge, NULL}};
    }
  }
  return count;
}

/* Merges each pair of edges that have the same ends. Returns the new count, or 0 if rooms
 * overlap. */
static size_t pair_up(boundary *list, size_t count) {
  qsort(list, count, sizeof *list, by_ends);
  size_t kept = 1;
  for (size_t i = 1; i < count; i++) {
    boundary *last = &list[kept - 1];
    if (compare_ends(last, &list[i]) != 0) {
      list[kept++] = list[i];
      continue;
    }
    if (last->edges[1] || compare_points(last->edges[0]->from, list[i].edges[0]->from) == 0)
      return 0;
    last->rooms[1] = list[i].rooms[0];
    last->edges[1] = list[i].edges[0];
  }
  return kept;
}

static bool can_take(const mzk_tiling *tiling, mzk_room room, mzk_room neighbor) {
  int sides = 0;
  for (uint32_t i = 0; i < mzk_tiling_room_at(tiling, room)->edge_count; i++) {
    const mzk_tiling_edge *edge = mzk_tiling_edge_at(tiling, room, i);
    if (edge->beyond == neighbor && neighbor != MZK_NO_ROOM)
      return false;
    sides += edge->side >= 0;
  }
  return sides < MZK_MAX_SIDES;
}

typedef enum stage { JOINING, INNER, BORDER, STAGES } stage;

static void consider(const mzk_tiling *tiling, int32_t *parts, const boundary *b, stage now) {
  bool is_inner = b->edges[1] != NULL;
  if (is_inner == (now == BORDER) ||
      (now != JOINING && squared_length(b) < SHORTEST_GAP * SHORTEST_GAP) ||
      !can_take(tiling, b->rooms[0], b->rooms[1]) ||
      (is_inner && !can_take(tiling, b->rooms[1], b->rooms[0])) ||
      (now == JOINING && !mzk_unite(parts, b->rooms[0], b->rooms[1])))
    return;
  for (int i = 0; i <= is_inner; i++) {
    b->edges[i]->side = 0;
    b->edges[i]->beyond = b->rooms[1 - i];
  }
}

static void number_sides(const mzk_tiling *tiling, uint32_t rooms, boundary *list, size_t count) {
  for (mzk_room room = 0; room < rooms; room++) {
    int8_t next = 0;
    for (uint32_t i = 0; i < mzk_tiling_room_at(tiling, room)->edge_count; i++)
      if (mzk_tiling_edge_at(tiling, room, i)->side >= 0)
        mzk_tiling_edge_at(tiling, room, i)->side = next++;
  }
  for (boundary *b = list; b < list + count; b++)
    for (int i = 0; i < 2 && b->edges[1]; i++)
      b->edges[i]->back = b->edges[1 - i]->side;
}

static mzk_status choose_by_stage(mzk_tiling *tiling, mzk_pacer *pacer, uint32_t rooms,
                                  boundary *list, int32_t *parts) {
  size_t count = pair_up(list, list_edges(tiling, rooms, list));
  if (count == 0)
    return MZK_BAD_ARGUMENT;
  qsort(list, count, sizeof *list, longest_first);
  for (int now = JOINING; now < STAGES; now++) {
    for (size_t i = 0; i < count; i++) {
      consider(tiling, parts, &list[i], (stage)now);
      if (mzk_should_stop(pacer, mzk_tiling_room_at(tiling, list[i].rooms[0])->edge_count))
        return MZK_INTERRUPTED;
    }
  }
  number_sides(tiling, rooms, list, count);
  return MZK_OK;
}

mzk_status mzk_choose_sides(mzk_tiling *tiling, const mzk_host *host, uint32_t count) {
  mzk_buffer list = {0};
  mzk_buffer parts = {0};
  mzk_status status = MZK_NO_MEMORY;
  if (mzk_buffer_fit(host, &list, tiling->edges.size / sizeof(mzk_tiling_edge), sizeof(boundary)) &&
      mzk_buffer_fit_filled(host, &parts, count, sizeof(int32_t), 0xFF))
    status = choose_by_stage(tiling, &(mzk_pacer){.host = host}, count, list.data, parts.data);
  mzk_buffer_release(host, &list);
  mzk_buffer_release(host, &parts);
  return status;
}
