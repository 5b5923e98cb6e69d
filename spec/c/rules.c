/* Rules as C callbacks: a corridor with a key at one end, and a door before the goal. */
#include <mazekit/mazekit.h>

#include <stdio.h>
#include <string.h>

#include "require.h"

#define REQUIRE(holds) require(holds, #holds)

static bool has_mark(mzk_question *step, mzk_step_part part, const char *wanted) {
  mzk_text name;
  mzk_value value;
  for (mzk_mark_cursor at = 0; mzk_question_next_mark(step, part, &at, &name, &value);)
    if (strcmp(name.bytes, wanted) == 0)
      return true;
  return false;
}

static bool move(void *data, mzk_question *step, mzk_walker *walker, uint32_t *cost) {
  bool *has_key = walker->state;
  if (has_mark(step, MZK_BETWEEN, "door") ? *has_key : mzk_question_way(step) == MZK_OPEN)
    *cost = 1;
  *has_key |= has_mark(step, MZK_TO, "key");
  return --*(int *)data > 0;
}

int main(void) {
  enum { LENGTH = 1000 };
  mzk_maze *maze;
  REQUIRE(mzk_maze_new(NULL, &(mzk_maze_options){.rows = 1, .cols = LENGTH}, &maze) == MZK_OK);
  for (mzk_room room = 0; room < LENGTH - 2; room++)
    REQUIRE(mzk_maze_set_way(maze, room, MZK_EAST, MZK_OPEN) == MZK_OK);
  mzk_mark door = {.name = {"door", 0}, .room = LENGTH - 2, .on_wall = true, .side = MZK_EAST};
  REQUIRE(mzk_maze_add_mark(maze, &door) == MZK_OK);
  REQUIRE(mzk_maze_add_mark(maze, &(mzk_mark){.name = {"key", 0}}) == MZK_OK);

  int patience = 2;
  mzk_referee *referee;
  REQUIRE(mzk_referee_new(NULL, &(mzk_rules){.move = move, .data = &patience}, 0, &referee) ==
          MZK_OK);
  bool has_key = false;
  mzk_room goal = LENGTH - 1;
  mzk_rules_query query = {
      .from = 10, .walker = {&has_key, sizeof has_key, NULL}, .goals = &goal, .goal_count = 1};
  mzk_path *path;
  REQUIRE(mzk_referee_solve(referee, maze, &query, &path) == MZK_RULE_FAILED);

  patience = 20;
  mzk_facts facts;
  REQUIRE(mzk_referee_explore(referee, maze, &query, &facts) == MZK_OK);
  REQUIRE(mzk_path_cost(facts.solution) == 10 + LENGTH - 1 && facts.solutions == 1);
  REQUIRE(facts.states == 2 * LENGTH - 2 && facts.traps == 0 && !facts.trap);
  mzk_path_free(facts.solution);

  patience = 0; /* every answer is known by now */
  REQUIRE(mzk_referee_solve(referee, maze, &query, &path) == MZK_OK);
  size_t count;
  const mzk_move *moves = mzk_path_moves(path, &count);
  REQUIRE(count == mzk_path_steps(path) && strcmp(moves[9].side, "west") == 0);
  REQUIRE(!*(const bool *)moves[8].state && *(const bool *)moves[9].state);
  mzk_path_free(path);

  bool won;
  query.from = LENGTH - 2;
  REQUIRE(mzk_referee_play(referee, maze, &query, MZK_EAST, &path, &won) == MZK_NO_PATH);
  has_key = true;
  REQUIRE(mzk_referee_play(referee, maze, &query, MZK_EAST, &path, &won) == MZK_OK && won);
  mzk_path_free(path);
  query.from = LENGTH;
  REQUIRE(mzk_referee_solve(referee, maze, &query, &path) == MZK_BAD_ARGUMENT);

  mzk_referee_free(referee);
  mzk_maze_free(maze);
  puts("done");
  return 0;
}
