/* A diagonal under rules is a short cut for two steps round a corner, and the rules are asked about
 * both. The first must change nothing, so the walker gains nothing that straight steps would not
 * give it, and picks nothing up in a room that it only passes. */
#include "moves.h"

static bool ends_at_rest(mzk_referee *referee, mzk_answer answer) {
  return answer.cost != MZK_FORBIDDEN && referee->status == MZK_OK &&
         !mzk_going(referee, answer.state);
}

typedef enum corner_route { SHUT, EVENTFUL, UNEVENTFUL } corner_route;

/* Tries the way to `to` by one side and then another. `last` is the answer for the second step. */
static corner_route try_route(mzk_referee *referee, mzk_spot from, int first, int second,
                              mzk_room to, mzk_answer *last) {
  if (referee->status != MZK_OK || mzk_maze_way(referee->maze, from.room, first) != MZK_OPEN)
    return SHUT;
  mzk_room corner = mzk_maze_neighbor(referee->maze, from.room, first);
  if (mzk_maze_way(referee->maze, corner, second) != MZK_OPEN ||
      mzk_maze_neighbor(referee->maze, corner, second) != to)
    return SHUT;
  mzk_answer passing = mzk_ruling_on(referee, from, first, corner);
  if (!ends_at_rest(referee, passing))
    return SHUT;
  *last = mzk_answer_for(referee, (mzk_spot){corner, passing.state}, second, to);
  if (!ends_at_rest(referee, *last))
    return SHUT;
  return passing.state == from.state ? UNEVENTFUL : EVENTFUL;
}

bool mzk_follow_diagonal(mzk_referee *referee, mzk_spot from, int corner, mzk_landing *landing) {
  if (referee->status != MZK_OK || mzk_going(referee, from.state))
    return false;
  bool cut_corners = referee->walk.cut_corners;
  mzk_room targets[4];
  if (mzk_diagonal_steps(referee->maze, from.room, cut_corners, targets) != MZK_OK ||
      targets[corner] == MZK_NO_ROOM)
    return false;
  mzk_room to = targets[corner];
  mzk_answer one = {0};
  mzk_answer other = {0};
  corner_route right = try_route(referee, from, corner, (corner + 1) % 4, to, &one);
  corner_route left = try_route(referee, from, (corner + 1) % 4, corner, to, &other);
  if (referee->status != MZK_OK || (right != UNEVENTFUL && left != UNEVENTFUL) ||
      (!cut_corners && (right == SHUT || left == SHUT)) ||
      (right == left && (one.state != other.state || one.cost != other.cost)))
    return false;
  mzk_answer taken = right == UNEVENTFUL ? one : other;
  uint64_t cost = taken.cost == MZK_USUAL_COST ? mzk_cost_of(referee->maze, to) : taken.cost;
  *landing = (mzk_landing){{to, taken.state}, cost};
  return true;
}
