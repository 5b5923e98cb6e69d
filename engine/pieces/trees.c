#include "trees.h"

static void fell_trees(mzk_trees *trees) {
  memset(trees->roots.data, 0, trees->roots.size);
  trees->branches.count = 1;
  trees->leaves.count = trees->leaf_count = 0;
}

void mzk_plant_trees(mzk_solver *solver) {
  const mzk_playfield *field = &solver->field;
  mzk_trees *trees = &solver->trees;
  size_t rows = (size_t)field->placement_count + MZK_JUDGE + 1;
  if (!mzk_solver_zeros(solver, &trees->roots, rows,
                        (size_t)field->heading_count * sizeof(uint32_t)) ||
      !mzk_solver_zeros(solver, &trees->live_headings, rows, sizeof(uint64_t)))
    return;
  fell_trees(trees);
  for (mzk_placement piece = 0; piece < field->placement_count; piece++) {
    uint32_t pose = mzk_pose_id(field, piece);
    uint64_t *live = mzk_live_headings(solver, piece);
    for (int heading = field->heading_count; heading > 0; heading--)
      if (mzk_is_mover(field, piece) && pose < field->poses.count &&
          *mzk_pose_ahead(field, pose, heading - 1) != MZK_NO_SUCH_SIDE)
        *live = *live << 8 | (uint64_t)heading;
  }
}

static void drop_heading(uint64_t *live, int heading) {
  uint64_t kept = 0;
  for (int shift = 56; shift >= 0; shift -= 8) {
    uint64_t listed = *live >> shift & UINT8_MAX;
    kept = listed == (uint64_t)heading + 1 ? kept : kept << 8 | listed;
  }
  *live = kept;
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
    uint32_t value = readings[*shared].value;
    *shared += value == known.value || known.sense == MZK_IS_TAKEN;
    if (value != known.value)
      link = &branches[at].others[value > known.value];
    at = value == known.value ? at + 1 : *link;
  }
  return link;
}

static void graft_turn(mzk_solver *solver, const mzk_offer *offers) {
  mzk_trees *trees = &solver->trees;
  const mzk_turn *turn = &solver->turn;
  size_t leaf_bytes = turn->offer_bytes + sizeof *offers;
  size_t most = trees->branches.count + turn->readings.count + 1;
  if (!mzk_solver_got(solver, mzk_buffer_grow(&solver->host, &trees->branches.items, most,
                                              sizeof(mzk_branch)) &&
                                  mzk_buffer_grow(&solver->host, &trees->leaves.items,
                                                  trees->leaves.count + leaf_bytes, 1)))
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
  trees->leaf_count++;
}

const mzk_offer *mzk_learn(mzk_solver *solver, mzk_request request) {
  const mzk_offer *offers = mzk_ask(solver, request);
  if (is_overgrown(solver))
    fell_trees(&solver->trees);
  if (solver->status == MZK_OK)
    graft_turn(solver, offers);
  if (solver->status == MZK_OK && !mzk_is_offer(offers) && solver->turn.readings.count == 0)
    drop_heading(mzk_live_headings(solver, request.piece), request.heading);
  return offers;
}

void mzk_release_trees(mzk_trees *trees, const mzk_host *host) {
  mzk_buffer_release(host, &trees->roots);
  mzk_buffer_release(host, &trees->live_headings);
  mzk_buffer_release(host, &trees->branches.items);
  mzk_buffer_release(host, &trees->leaves.items);
}
