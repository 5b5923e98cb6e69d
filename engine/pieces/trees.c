#include "trees.h"

void mzk_plant_trees(mzk_solver *solver) {
  mzk_trees *trees = &solver->trees;
  size_t rows = (size_t)solver->field.placement_count + MZK_JUDGE + 1;
  size_t row_bytes = (size_t)solver->field.heading_count * sizeof(uint32_t);
  if (mzk_solver_zeros(solver, &trees->roots, rows, row_bytes))
    memset(trees->roots.data, 0, trees->roots.size);
  trees->branches.count = 1;
  trees->leaves.count = 0;
}

/* Rules that read every piece seldom give an answer twice, and must not crowd out the positions. */
static bool is_overgrown(const mzk_solver *solver) {
  enum { SHARE_OF_QUOTA = 16, MOST_BYTES = 64 << 20 };
  size_t bytes = solver->trees.branches.count * sizeof(mzk_branch) + solver->trees.leaves.count;
  return bytes > MOST_BYTES || bytes > solver->quota.limit / SHARE_OF_QUOTA;
}

/* Finds the link at which the turn's readings leave the tree, and how many of them lie before it.
 * NULL if the tree says that the rules would have read something else. */
static uint32_t *find_fork(const mzk_solver *solver, size_t *shared) {
  const mzk_turn *turn = &solver->turn;
  const mzk_reading *readings = turn->readings.items.data;
  mzk_branch *branches = solver->trees.branches.items.data;
  uint32_t *link = mzk_root_of(solver, turn->request);
  for (uint32_t at = *link; at;) {
    mzk_reading known = branches[at].reading;
    if (*shared == turn->readings.count || known.sense != readings[*shared].sense ||
        known.subject != readings[*shared].subject)
      return NULL;
    if (known.value == readings[*shared].value) {
      at++;
      ++*shared;
    } else {
      link = &branches[at].others[readings[*shared].value > known.value];
      at = *link;
    }
  }
  return link;
}

static void graft_turn(mzk_solver *solver, const mzk_offer *offers) {
  mzk_trees *trees = &solver->trees;
  const mzk_turn *turn = &solver->turn;
  size_t leaf_bytes = turn->offer_bytes + sizeof *offers;
  size_t most = trees->branches.count + turn->readings.count + 1;
  if (!mzk_solver_got(
          solver,
          mzk_buffer_grow(&solver->host, &trees->branches.items, most, sizeof(mzk_branch)) &&
              mzk_buffer_grow(&solver->host, &trees->leaves.items, trees->leaves.count + leaf_bytes,
                              1)))
    return;
  size_t shared = 0;
  uint32_t *link = find_fork(solver, &shared);
  if (!link) {
    solver->status = MZK_RULE_FAILED;
    return;
  }
  *link = (uint32_t)trees->branches.count;
  mzk_branch *branches = trees->branches.items.data;
  const mzk_reading *readings = turn->readings.items.data;
  for (size_t i = shared; i < turn->readings.count; i++)
    branches[trees->branches.count++] = (mzk_branch){.reading = readings[i]};
  branches[trees->branches.count++] =
      (mzk_branch){.reading = {.sense = MZK_NO_SENSE, .value = (uint32_t)trees->leaves.count}};
  memcpy((char *)trees->leaves.items.data + trees->leaves.count, offers, leaf_bytes);
  trees->leaves.count += leaf_bytes;
}

const mzk_offer *mzk_learn(mzk_solver *solver, mzk_request request) {
  const mzk_offer *offers = mzk_ask(solver, request);
  if (is_overgrown(solver))
    mzk_plant_trees(solver);
  if (solver->status == MZK_OK)
    graft_turn(solver, offers);
  return offers;
}

void mzk_release_trees(mzk_trees *trees, const mzk_host *host) {
  mzk_buffer_release(host, &trees->roots);
  mzk_buffer_release(host, &trees->branches.items);
  mzk_buffer_release(host, &trees->leaves.items);
}
