/* The snapshot type, for the library's solver. Its user value holds its maze. */
#include "core/parts.h"
#include "maze.h"

typedef struct snapshot {
  mzk_snapshot *snapshot;
} snapshot;

static mzk_snapshot *check_snapshot(lua_State *L) {
  return ((snapshot *)mzl_check(L, 1, MZL_SNAPSHOT, "self"))->snapshot;
}

/* core.new_snapshot(maze) */
static int core_new_snapshot(lua_State *L) {
  lua_settop(L, 1);
  snapshot *made = mzl_new(L, MZL_SNAPSHOT, sizeof *made);
  mzl_keep_alive(L, 1);
  mzl_check_status(L, mzk_snapshot_new(mzl_check_maze(L, 1, "maze"), &made->snapshot));
  return 1;
}

static int snapshot_retake(lua_State *L) {
  mzk_snapshot_retake(check_snapshot(L));
  return 0;
}

static int snapshot_restore(lua_State *L) {
  check_snapshot(L);
  mzl_maze *made = mzl_push_maze(L);
  mzk_status status = mzk_snapshot_restore(check_snapshot(L), &made->maze);
  if (status == MZK_STALE)
    mzl_error(L, "this maze has been finalized");
  mzl_check_status(L, status);
  return 1;
}

const luaL_Reg mzl_snapshot_bindings[] = {
    {"new_snapshot", core_new_snapshot},
    {"snapshot:retake", snapshot_retake},
    {"snapshot:restore", snapshot_restore},
    {NULL, NULL},
};
