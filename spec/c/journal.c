/* Every kind of edit reaches the journal, and a reader that falls behind is told so. */
#include <mazekit/mazekit.h>

#include "maze/edits.h"
#include "require.h"

#define REQUIRE(holds) require(holds, #holds)

/* Reads the journal to its end, and says whether it had this edit. */
static bool saw(const mzk_maze *maze, uint64_t *revision, mzk_edit_kind kind, mzk_room room) {
  bool found = false;
  for (mzk_edit edit; mzk_next_edit(maze, revision, &edit);)
    found |= edit.kind == kind && edit.room == room;
  return found;
}

static void edit_rooms(mzk_maze *maze, uint64_t *at) {
  mzk_mark mark = {.name = {"key", 0}, .room = 7};
  mzk_maze_set_way(maze, 3, 1, MZK_OPEN);
  REQUIRE(saw(maze, &(uint64_t){*at}, MZK_EDIT_WALLS, 3) && saw(maze, at, MZK_EDIT_WALLS, 4));
  mzk_maze_set_cost(maze, 5, 9);
  REQUIRE(mzk_has_ground_changed(maze, *at) && saw(maze, at, MZK_EDIT_COSTS, 5));
  mzk_maze_add_mark(maze, &mark);
  REQUIRE(!mzk_has_ground_changed(maze, *at) && saw(maze, at, MZK_EDIT_MARKS, 7));
  mzk_maze_remove_mark(maze, &mark);
  REQUIRE(saw(maze, at, MZK_EDIT_MARKS, 7));
  mzk_maze_cut(maze, 20);
  REQUIRE(saw(maze, at, MZK_EDIT_WALLS, 20));
}

static void edit_whole(mzk_maze *maze, const mzk_maze *blank, uint64_t *at) {
  mzk_maze_set_start(maze, 2);
  REQUIRE(saw(maze, at, MZK_EDIT_ENDS, MZK_EVERY_ROOM));
  mzk_maze_link(maze, 0, 30);
  REQUIRE(saw(maze, at, MZK_EDIT_GRID, MZK_EVERY_ROOM));
  mzk_maze_assign(maze, blank);
  for (int kind = 0; kind < MZK_EDIT_KINDS; kind++)
    REQUIRE(saw(maze, &(uint64_t){*at}, (mzk_edit_kind)kind, MZK_EVERY_ROOM));
}

static void overflow(mzk_maze *maze) {
  uint64_t before = maze->revision;
  mzk_maze_set_cost(maze, 9, 2);
  for (int i = 1; i < MZK_JOURNAL_LENGTH; i++)
    mzk_maze_set_cost(maze, 1, 2 + i % 2);
  REQUIRE(saw(maze, &(uint64_t){before}, MZK_EDIT_COSTS, 9));
  REQUIRE(!saw(maze, &(uint64_t){before}, MZK_EDIT_GRID, MZK_EVERY_ROOM));
  mzk_maze_set_cost(maze, 1, 5);
  REQUIRE(saw(maze, &before, MZK_EDIT_GRID, MZK_EVERY_ROOM) && before == maze->revision);
}

int main(void) {
  mzk_maze *maze;
  mzk_maze *blank;
  REQUIRE(mzk_maze_new(NULL, &(mzk_maze_options){.rows = 6, .cols = 6}, &maze) == MZK_OK);
  REQUIRE(mzk_maze_copy(maze, &blank) == MZK_OK);
  uint64_t at = maze->revision;
  mzk_maze_set_way(maze, 0, 1, MZK_OPEN);
  REQUIRE(maze->journal.size == 0 && mzk_keep_journal(maze));
  REQUIRE(saw(maze, &at, MZK_EDIT_GRID, MZK_EVERY_ROOM)); /* from before it was kept */
  edit_rooms(maze, &at);
  edit_whole(maze, blank, &at);
  overflow(maze);
  mzk_maze_free(maze);
  mzk_maze_free(blank);
  puts("done");
  return 0;
}
