/* What the files of the core add to the module. */
#ifndef MZL_PARTS_H
#define MZL_PARTS_H

#include "core/runtime/compat.h"

/* One list for each file, as mzl_define takes them. */
// clang-format off
#define MZL_PARTS(PART) \
  PART(rng) PART(system) \
  PART(maze) PART(new_maze) PART(wall) PART(terrain) PART(link) PART(mark) PART(end) PART(page) \
  PART(carver) PART(snapshot) \
  PART(option) PART(find_path) PART(path) PART(find_field) PART(field) PART(index) PART(sight) \
  PART(analysis) PART(board) \
  PART(referee) PART(rule_search) PART(step) PART(piece_search) PART(turn) \
  PART(walker_map) PART(live_field) \
  PART(byte) PART(plane) PART(line) PART(segment) PART(svg)
// clang-format on

#define MZL_DECLARE_PART(name) extern const luaL_Reg mzl_##name##_bindings[];
MZL_PARTS(MZL_DECLARE_PART)

/* These add what no list can hold to the module table, which lies under the runtime on the stack.
 */
void mzl_open_errors(lua_State *L);
void mzl_open_options(lua_State *L);
void mzl_open_patterns(lua_State *L);
void mzl_open_shapes(lua_State *L);

#endif
