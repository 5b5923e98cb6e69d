/* Turns moves into a path, by playing them again. */
#include "search.h"

#include "moves.h"
#include "search/path.h"

typedef struct route_builder {
  mzk_referee *referee;
  mzk_spot at;
  uint64_t total;        /* as mzk_add_move_cost counts */
  mzk_list steps, moves; /* of mzk_wall and mzk_move */
} route_builder;

static const char *name_of_move(const mzk_referee *referee, mzk_room room, int side) {
  if (side >= MZK_FIRST_CORNER)
    return mzk_diagonal_name(side - MZK_FIRST_CORNER);
  return side == MZK_WAIT ? NULL : mzk_grid_side_name(&referee->maze->grid, room, side);
}

static double cost_of_total(const mzk_walk *walk, uint64_t total) {
  uint64_t unit = walk->diagonal ? walk->straight >> MZK_COST_SHIFT : 1;
  uint64_t whole = total / unit;
  return (double)whole + (double)(total % unit) / (double)unit;
}

static bool add_move(route_builder *way, int side) {
  mzk_referee *referee = way->referee;
  mzk_landing landing;
  if (!mzk_follow_move(referee, way->at, side, &landing, &way->steps))
    return false;
  const mzk_pooled *state = mzk_pool_entry(&referee->states, landing.spot.state);
  if (way->steps.count >= UINT32_MAX)
    referee->status = MZK_TOO_MANY_STATES;
  mzk_move move = {
      .side = name_of_move(referee, way->at.room, side),
      .cost = landing.cost,
      .factor = cost_of_total(&referee->walk, mzk_add_move_cost(referee, 0, side, 1)),
      .steps = (uint32_t)way->steps.count,
      .state = state->bytes,
      .size = state->size,
  };
  way->at = landing.spot;
  way->total = mzk_add_move_cost(referee, way->total, side, landing.cost);
  return mzk_append(referee, &way->moves, &move, sizeof move);
}

/* Frees the builder. Returns the path, or NULL if `complete` is false or anything has failed. */
static mzk_path *finish(route_builder *way, bool complete) {
  mzk_referee *referee = way->referee;
  mzk_path *path = NULL;
  if (complete && referee->status == MZK_OK) {
    mzk_played played = {way->steps.items.data, (uint32_t)way->steps.count,
                         way->at.room,          way->moves.items.data,
                         way->moves.count,      cost_of_total(&referee->walk, way->total)};
    referee->status = mzk_path_of_moves(&referee->quota.outer, referee->maze, &played, &path);
  }
  mzk_buffer_release(&referee->host, &way->steps.items);
  mzk_buffer_release(&referee->host, &way->moves.items);
  return path;
}

static int cheapest_side(mzk_referee *referee, mzk_spot from, mzk_spot to) {
  int best = -1;
  uint64_t least = UINT64_MAX;
  for (int side = 0; side <= mzk_last_move(referee); side++) {
    mzk_landing landing;
    if (!mzk_follow_move(referee, from, side, &landing, NULL) || landing.spot.room != to.room ||
        landing.spot.state != to.state)
      continue;
    uint64_t cost = mzk_add_move_cost(referee, 0, side, landing.cost);
    if (cost < least) {
      best = side;
      least = cost;
    }
  }
  return best;
}

mzk_path *mzk_route_to_node(const mzk_graph *graph, uint32_t node) {
  mzk_referee *referee = graph->referee;
  mzk_list backward = {0};
  for (; node > 1 && mzk_poll_referee(referee, 1); node = mzk_node_at(graph, node)->parent) {
    mzk_spot spot = mzk_spot_of(graph, node);
    mzk_append(referee, &backward, &spot, sizeof spot);
  }
  route_builder way = {.referee = referee, .at = mzk_spot_of(graph, 1)};
  while (backward.count > 0 && referee->status == MZK_OK) {
    int side = cheapest_side(referee, way.at, ((mzk_spot *)backward.items.data)[--backward.count]);
    if ((side < 0 || !add_move(&way, side)) && referee->status == MZK_OK)
      referee->status = MZK_RULE_FAILED; /* asked again, the rules gave another answer */
  }
  mzk_buffer_release(&referee->host, &backward.items);
  return finish(&way, true);
}

mzk_path *mzk_route_of_move(mzk_referee *referee, mzk_spot *spot, int side) {
  route_builder way = {.referee = referee, .at = *spot};
  bool allowed = add_move(&way, side);
  *spot = way.at;
  return finish(&way, allowed);
}
