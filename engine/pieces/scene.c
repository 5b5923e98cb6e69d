#include "solver.h"

#include "base/numbers.h"

void mzk_set_scene_to(mzk_solver *solver, const mzk_lineup *lineup) {
  mzk_paint_scene(solver, 0);
  solver->scene = *lineup;
  mzk_sort_lineup(&solver->scene);
  mzk_paint_scene(solver, UINT32_MAX);
}

mzk_placement mzk_next_of_kind(const mzk_solver *solver, mzk_placement after) {
  const mzk_playfield *field = &solver->field;
  for (int slot = 0; slot < solver->scene.count; slot++) {
    mzk_placement next = solver->scene.at[slot];
    if (next > after)
      return mzk_kind_of(field, next) == mzk_kind_of(field, after) ? next : 0;
  }
  return 0;
}

bool mzk_widen_packing(mzk_solver *solver) {
  if (solver->crowd <= solver->packing.capacity || solver->status != MZK_OK)
    return false;
  int count = (int)mzk_min64(solver->crowd + solver->crowd / 4, MZK_MAX_PIECES);
  solver->packing = mzk_packing_for(&solver->field, count);
  return true;
}
