/* Breadth-first search without powers, up to the first room flagged MZK_GOAL.
 *
 * It flags each room that it visits with MZK_SEEN and the side that it came in by. Every kernel
 * tries sides in the same order, so all find the same path. */
#ifndef MZK_BFS_TO_GOAL_H
#define MZK_BFS_TO_GOAL_H

#include "search/path.h"

/* A queue entry is a room, shifted left to leave four bits that a kernel may use. */
enum { MZK_ROOM_SHIFT = 4 };

typedef struct mzk_goal_search {
  const mzk_maze *maze;
  uint8_t *flags;
  uint32_t *queue; /* a room may be in it twice */
  size_t head, tail;
  /* For mzk_bfs_to_goal_branchless on a flat grid: more flags to stop at, and those that its last
   * stop had. */
  unsigned other_stops, met;
} mzk_goal_search;

/* A kernel expands the entries before `limit`, and has space to queue every side of each. It
 * returns true at a goal, which it leaves at the head. */
typedef bool mzk_goal_search_kernel(mzk_goal_search *search, size_t limit);

mzk_goal_search_kernel mzk_bfs_to_goal_plain, mzk_bfs_to_goal_branchless,
    mzk_bfs_to_goal_open_floor;

/* Runs a kernel from a room to the nearest goal, and then clears the flags that it set. */
mzk_status mzk_bfs_to_goal(const mzk_maze *maze, mzk_workspace *workspace,
                           mzk_goal_search_kernel *kernel, mzk_room from, mzk_route *route);

/* The parts of that. The first needs mzk_end_goal_search if it succeeds. The second returns
 * MZK_OK when the kernel stops at a room, and MZK_NO_PATH once it has reached `limit` or run out.
 * The third traces the way to a room that has been seen. */
bool mzk_begin_goal_search(mzk_goal_search *search, const mzk_maze *maze, mzk_workspace *workspace,
                           mzk_room from);
mzk_status mzk_run_to_goal(mzk_goal_search *search, mzk_workspace *workspace,
                           mzk_goal_search_kernel *kernel, size_t limit);
mzk_status mzk_trace_ways_in(const mzk_goal_search *search, mzk_workspace *workspace, mzk_room to,
                             mzk_route *route);
void mzk_end_goal_search(const mzk_goal_search *search);

#endif
