#include "agenda.h"

bool mzk_widen_agenda(mzk_agenda *agenda, uint32_t estimate) {
  mzk_solver *solver = agenda->solver;
  if (estimate < agenda->now) { /* the bound came from other answers than the rules give now */
    mzk_solver_fail(solver, MZK_RULE_FAILED);
    return false;
  }
  mzk_agenda wider = *agenda;
  wider.ring = (mzk_buffer){0};
  wider.size = 2;
  while (wider.size <= estimate - agenda->now)
    wider.size *= 2;
  if (!mzk_solver_zeros(solver, &wider.ring, wider.size, sizeof(mzk_list)))
    return false;
  for (uint32_t i = 0; i < agenda->size; i++)
    *mzk_bucket_for(&wider, agenda->now + i) = *mzk_bucket_for(agenda, agenda->now + i);
  mzk_buffer_release(&solver->host, &agenda->ring);
  *agenda = wider;
  return true;
}

bool mzk_advance_agenda(mzk_agenda *agenda) {
  mzk_list *done = mzk_bucket_for(agenda, agenda->now);
  mzk_buffer_release(&agenda->solver->host, &done->items);
  done->count = agenda->taken = 0;
  for (uint32_t ahead = 1; ahead < agenda->size; ahead++) {
    if (mzk_bucket_for(agenda, agenda->now + ahead)->count > 0) {
      agenda->now += ahead;
      return true;
    }
  }
  return false;
}

void mzk_release_agenda(mzk_agenda *agenda) {
  for (uint32_t i = 0; i < agenda->size; i++)
    mzk_buffer_release(&agenda->solver->host, &mzk_bucket_for(agenda, i)->items);
  mzk_buffer_release(&agenda->solver->host, &agenda->ring);
}
