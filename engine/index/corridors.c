/* The core as a graph: its junctions, linked by the corridors between them. */
#include "index.h"

/* Steps through `*side` into the next room of a corridor, and sets `*side` to that room's exit. */
static mzk_room advance(const mzk_index *index, mzk_room room, int *side) {
  const mzk_grid *grid = &index->maze->grid;
  mzk_room next = mzk_step(grid, room, *side);
  *side =
      mzk_first_side(mzk_sides_of(index, next) & ~mzk_side_bit(mzk_side_back(grid, room, *side)));
  return next;
}

typedef struct core_builder {
  mzk_index *index;
  mzk_corridor_place *places;
  uint32_t junction_count, corridor_count;
} core_builder;

static bool is_junction(const core_builder *b, mzk_room room) {
  return b->places[room].corridor < b->junction_count;
}

/* Follows a corridor from a junction to its other end. The first time, it records the corridor and
 * where each room lies in it. */
static mzk_corridor follow_corridor(core_builder *b, mzk_room junction, int side) {
  mzk_corridor corridor = {{b->places[junction].corridor, 0}, 1};
  mzk_room room = advance(b->index, junction, &side);
  bool is_new = b->places[room].corridor == MZK_NONE;
  for (; !is_junction(b, room); room = advance(b->index, room, &side), corridor.length++)
    if (is_new)
      b->places[room] = (mzk_corridor_place){b->corridor_count, corridor.length};
  corridor.ends[1] = b->places[room].corridor;
  if (is_new)
    ((mzk_corridor *)b->index->corridors.data)[b->corridor_count++] = corridor;
  return corridor;
}

/* A loop with no junction on it needs one of its rooms to act as one. This says whether `first` is
 * on such a loop, and sets the offset of each room passed, so that none is tried twice. */
static bool starts_a_ring(core_builder *b, mzk_room first) {
  int side = mzk_first_side(mzk_sides_of(b->index, first));
  mzk_room room = first;
  do {
    b->places[room].offset = 1;
    room = advance(b->index, room, &side);
  } while (mzk_core_openings(b->index, room) == 2 && b->places[room].offset == 0);
  return room == first;
}

/* Numbers the junctions, and counts their arcs. False if interrupted. */
static bool find_junctions(core_builder *b, mzk_pacer *pacer, size_t *arcs) {
  mzk_index *index = b->index;
  for (mzk_room room = 0; room < index->maze->grid.size; room++) {
    b->places[room] = (mzk_corridor_place){MZK_NONE, 0};
    if (mzk_should_stop(pacer, 1))
      return false;
  }
  for (mzk_room room = 0; room < index->maze->grid.size; room++) {
    int openings = mzk_core_openings(index, room);
    if (openings > 2 || (openings == 2 && b->places[room].offset == 0 && starts_a_ring(b, room))) {
      b->places[room] = (mzk_corridor_place){b->junction_count++, 0};
      *arcs += (size_t)openings;
    }
    if (mzk_should_stop(pacer, 1))
      return false;
  }
  return true;
}

static bool link_junction(core_builder *b, mzk_room room) {
  uint32_t junction = b->places[room].corridor;
  ((mzk_corridor *)b->index->corridors.data)[junction] = (mzk_corridor){{junction, junction}, 0};
  bool has_memory = mzk_add_vertex(&b->index->graph);
  for (unsigned sides = mzk_sides_of(b->index, room); has_memory && sides;
       sides = mzk_other_sides(sides)) {
    mzk_corridor corridor = follow_corridor(b, room, mzk_first_side(sides));
    has_memory = mzk_add_arc(&b->index->graph, corridor.ends[1], corridor.length, corridor.length);
  }
  return has_memory;
}

mzk_status mzk_link_corridors(mzk_index *index, mzk_workspace *workspace) {
  const mzk_host *host = &index->host;
  if (!mzk_buffer_fit(host, &index->places, index->maze->grid.size, sizeof(mzk_corridor_place)))
    return MZK_NO_MEMORY;
  core_builder b = {.index = index, .places = index->places.data};
  size_t arcs = 0;
  if (!find_junctions(&b, &workspace->pacer, &arcs))
    return MZK_INTERRUPTED;
  b.corridor_count = b.junction_count;
  if (!mzk_buffer_fit(host, &index->corridors, b.junction_count + arcs / 2, sizeof(mzk_corridor)))
    return MZK_NO_MEMORY;
  for (mzk_room room = 0; room < index->maze->grid.size; room++) {
    if (is_junction(&b, room) && !link_junction(&b, room))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

/* The way out of a corridor at each end. */
static mzk_exits exits_of(const mzk_index *index, mzk_corridor_place place, mzk_exit exits[2]) {
  mzk_corridor corridor = ((const mzk_corridor *)index->corridors.data)[place.corridor];
  exits[0] = (mzk_exit){place.offset, corridor.ends[0]};
  exits[1] = (mzk_exit){corridor.length - place.offset, corridor.ends[1]};
  return (mzk_exits){exits, 2};
}

mzk_status mzk_steps_by_corridors(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                  mzk_room to, uint32_t *steps) {
  mzk_corridor_place a = ((const mzk_corridor_place *)index->places.data)[from];
  mzk_corridor_place b = ((const mzk_corridor_place *)index->places.data)[to];
  uint32_t along = a.offset < b.offset ? b.offset - a.offset : a.offset - b.offset;
  uint64_t length = a.corridor == b.corridor ? along : MZK_ENDLESS;
  mzk_exit exits[4];
  mzk_status status = mzk_cross_hierarchy(&index->graph, workspace, exits_of(index, a, exits),
                                          exits_of(index, b, exits + 2), &length);
  *steps = (uint32_t)length;
  return status;
}
