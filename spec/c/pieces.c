/* Sokoban with its rules in C, under a host that fails each allocation and each poll in turn. */
#include <mazekit/mazekit.h>

#include <stdio.h>
#include <string.h>

#include "failing_host.h"
#include "require.h"

#define REQUIRE(holds) require(holds, #holds)

enum { PLAYER, BOX, SIDE = 6 };

static mzk_status push(void *data, mzk_turn *turn, mzk_topic topic, const char *side) {
  (void)data;
  REQUIRE(topic == MZK_MOVE_ONE);
  int box = mzk_turn_ahead(turn, 0, side);
  if ((box == MZK_NO_PIECE || mzk_turn_step(turn, box, side)) && mzk_turn_step(turn, 0, side))
    mzk_turn_offer(turn, MZK_USUAL_COST);
  return MZK_OK;
}

static const mzk_room HOMES[] = {4, 5, 30};
static const mzk_kind KINDS[] = {{.moves = true}, {false, MZK_ALL_HOME, HOMES, 3}};
static const mzk_piece_rules RULES = {.ask = push, .kinds = KINDS, .kind_count = 2};
static const mzk_room ROOMS[] = {0, 14, 21, 27, 28};
static const mzk_piece PIECES[] = {
    {PLAYER, ROOMS, 1}, {BOX, ROOMS + 1, 1}, {BOX, ROOMS + 2, 1}, {BOX, ROOMS + 3, 2}};

static mzk_status search(trial *t, const mzk_maze *maze, mzk_scope scope, mzk_findings *found) {
  mzk_host host = {reallocate, poll, t};
  mzk_solver *solver = NULL;
  mzk_plan first = {0};
  *found = (mzk_findings){0};
  mzk_piece_query query = {.pieces = PIECES, .piece_count = scope == MZK_EVERYTHING ? 3 : 4};
  mzk_status status = mzk_solver_new(&host, maze, &RULES, &query, &solver);
  if (status == MZK_OK)
    status = mzk_solver_moves(solver, &first);
  if (status == MZK_OK) {
    REQUIRE(first.move_count == 2 && strcmp(first.moves[0].side, "east") == 0);
    REQUIRE(first.moves[1].changes[0].piece.rooms[0] == SIDE);
    status = mzk_solver_search(solver, scope, found);
  }
  if (status == MZK_OK) {
    const mzk_plan *plan = &found->solution;
    REQUIRE(plan->moves[plan->move_count - 1].wins &&
            mzk_path_steps(plan->path) == plan->move_count);
  }
  mzk_path_free(found->solution.path);
  mzk_path_free(found->trap.path);
  mzk_solver_free(solver);
  REQUIRE(t->bytes == 0);
  return status;
}

static void starve(const mzk_maze *maze, mzk_scope scope) {
  mzk_findings whole;
  mzk_findings found;
  trial spared = {0};
  REQUIRE(search(&spared, maze, scope, &whole) == MZK_OK && whole.solutions >= 1);
  REQUIRE(-spared.allocations_left > 20 && -spared.polls_left > 2);
  for (long n = 1; n <= -spared.allocations_left; n += n < 50 ? 1 : 11)
    REQUIRE(search(&(trial){.allocations_left = n}, maze, scope, &found) == MZK_NO_MEMORY);
  for (long n = 1; n <= -spared.polls_left; n++)
    REQUIRE(search(&(trial){.polls_left = n}, maze, scope, &found) == MZK_INTERRUPTED);
}

int main(void) {
  mzk_maze *maze;
  REQUIRE(mzk_maze_new(NULL, &(mzk_maze_options){SIDE, SIDE, .tiles = true}, &maze) == MZK_OK);
  starve(maze, MZK_EVERY_BEST);
  starve(maze, MZK_EVERYTHING);

  mzk_solver *solver;
  const mzk_piece twice[] = {PIECES[0], PIECES[0]};
  REQUIRE(mzk_solver_new(NULL, maze, &RULES, &(mzk_piece_query){twice, .piece_count = 2},
                         &solver) == MZK_BAD_ARGUMENT);
  REQUIRE(mzk_solver_new(NULL, maze, &RULES, &(mzk_piece_query){PIECES, .piece_count = 2},
                         &solver) == MZK_OK);
  REQUIRE(mzk_maze_set_solid(maze, 1, true) == MZK_OK);
  REQUIRE(mzk_solver_search(solver, MZK_ONE_BEST, &(mzk_findings){0}) == MZK_STALE);
  mzk_solver_free(solver);
  mzk_maze_free(maze);
  puts("done");
  return 0;
}
