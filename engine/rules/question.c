/* The facts that rules may read. Each function records which kind of fact was read. */
#include "referee.h"

static mzk_step_part either_room(mzk_step_part place) {
  return place == MZK_FROM ? MZK_FROM : MZK_TO;
}

static void note_read(mzk_question *question, unsigned facts) {
  /* After a position is read, the answer holds for this step only, so labels need not include what
   * else was read. */
  question->read |= question->local ? 0 : facts;
}

static mzk_room read_room(mzk_question *question, mzk_step_part place, unsigned facts) {
  note_read(question, mzk_read_at(facts, either_room(place)));
  return question->rooms[either_room(place)];
}

mzk_way mzk_question_way(mzk_question *question) {
  if (question->side >= MZK_WAIT)
    return MZK_OPEN;
  return mzk_maze_way(question->referee->maze, question->rooms[MZK_FROM], question->side);
}

bool mzk_question_is_wrong_way(mzk_question *question) {
  return mzk_maze_is_wrong_way(question->referee->maze, question->rooms[MZK_FROM], question->side);
}

const char *mzk_question_side(mzk_question *question) {
  note_read(question, MZK_READ_SIDE);
  if (question->side >= MZK_WAIT)
    return NULL;
  const mzk_grid *grid = &question->referee->maze->grid;
  return mzk_grid_side_name(grid, question->rooms[MZK_FROM], question->side);
}

bool mzk_question_next_mark(mzk_question *question, mzk_step_part place, mzk_mark_cursor *cursor,
                            mzk_text *name, mzk_value *value) {
  mzk_mark mark = {.room = question->rooms[MZK_FROM], .on_wall = true, .side = question->side};
  if (place == MZK_BETWEEN)
    note_read(question, mzk_read_at(MZK_READ_MARKS, place));
  else
    mark = (mzk_mark){.room = read_room(question, place, MZK_READ_MARKS)};
  const mzk_referee *referee = question->referee;
  if ((mark.on_wall && mark.side >= MZK_WAIT) || referee->maze->revision != referee->revision ||
      !mzk_maze_next_mark_here(referee->maze, cursor, &mark))
    return false;
  *name = mark.name;
  *value = mark.value;
  return true;
}

const char *mzk_question_exit(mzk_question *question, mzk_step_part place, int side) {
  const mzk_maze *maze = question->referee->maze;
  mzk_room room = read_room(question, place, MZK_READ_EXITS);
  bool open = mzk_maze_way(maze, room, side) == MZK_OPEN;
  return open ? mzk_grid_side_name(&maze->grid, room, side) : NULL;
}

bool mzk_question_is_goal(mzk_question *question, mzk_step_part place) {
  return mzk_has_flag(question->referee, read_room(question, place, MZK_READ_GOAL), MZK_GOAL_ROOM);
}

int mzk_question_cost(mzk_question *question, mzk_step_part place) {
  return mzk_maze_cost(question->referee->maze, read_room(question, place, MZK_READ_COST));
}

mzk_position mzk_question_position(mzk_question *question, mzk_step_part place) {
  question->local = true;
  return mzk_grid_position(&question->referee->maze->grid, question->rooms[either_room(place)]);
}
