/* A lower bound on the cost of a win, for any rules that declare their aims.
 *
 * The survey asks about each piece that moves, wherever it can get to, and supposes every answer to
 * what the rules then read. That finds all that can ever happen to a piece. A move's cost is shared
 * among the pieces with an aim that it shifts, and a placement's bound is its least total to
 * somewhere settled. So the sum of a position's bounds falls by no more than a move costs, as A*
 * needs. For Sokoban this finds the dead corners and walls, and the pushes that each box has left.
 *
 * It gives up on rules that add pieces, change their kinds, or list them, and on any that fail in a
 * supposed position. The search then goes on with no bound. */
#include "search.h"

#include "base/heap.h"
#include "base/numbers.h"
#include "successors.h"
#include "trees.h"

enum { QUESTIONS_A_REQUEST = 32, HIGHEST_BOUND = 65535 };

/* A shift that some move makes, in the list of those that end at one placement. */
typedef struct approach {
  mzk_placement from;
  uint32_t share, next;
} approach;

typedef struct rule_survey {
  mzk_solver *solver;
  uint32_t questions_left;
  mzk_buffer is_reached, first_approach; /* by placement */
  mzk_list reached, approaches;          /* approaches count from 1 */
} rule_survey;

static bool is_alike(const mzk_playfield *field, mzk_placement one, mzk_placement other) {
  return mzk_kind_of(field, one) == mzk_kind_of(field, other) &&
         mzk_pose_of(field, one)->family == mzk_pose_of(field, other)->family;
}

/* How many requests there can be, if each shape fits in every room. */
static uint32_t count_requests(const mzk_solver *solver) {
  const mzk_playfield *field = &solver->field;
  uint64_t shapes = 0;
  for (int id = 0; id < solver->cast.count; id++) {
    int first = 0;
    while (!is_alike(field, solver->cast.at[first], solver->cast.at[id]))
      first++;
    shapes += first == id && mzk_is_mover(field, solver->cast.at[id]);
  }
  uint64_t count = shapes * field->room_count * (uint64_t)field->heading_count;
  return (uint32_t)mzk_min64((int64_t)count, INT32_MAX / QUESTIONS_A_REQUEST);
}

/* The deeper the trees, the more leaves each request has, and the longer each question takes. */
bool mzk_survey_is_due(const mzk_solver *solver, uint32_t stored) {
  const double positions_a_reading = 4;
  const mzk_piece_rules *rules = &solver->rules;
  double depth = (double)solver->trees.branches.count / ((double)solver->trees.leaf_count + 1);
  return !rules->judges && !rules->replies && !rules->moves_all &&
         stored > count_requests(solver) * depth * depth * positions_a_reading;
}

static void note_reached(rule_survey *survey, mzk_placement placement) {
  bool *is_reached = (bool *)survey->is_reached.data + placement;
  if (placement && !*is_reached)
    *is_reached = mzk_solver_add(survey->solver, &survey->reached, &placement, sizeof placement);
}

static bool has_aim(const mzk_playfield *field, mzk_placement placement) {
  return field->aimed >> mzk_kind_of(field, placement) & 1;
}

static void note_offer(rule_survey *survey, const mzk_offer *offer) {
  const mzk_playfield *field = &survey->solver->field;
  uint32_t sharers = 0;
  for (uint32_t i = 0; i < offer->count; i++)
    sharers += has_aim(field, offer->shifts[i].was);
  for (uint32_t i = 0; i < offer->count; i++) {
    mzk_shift shift = offer->shifts[i];
    uint32_t *first = (uint32_t *)survey->first_approach.data + shift.now;
    approach made = {shift.was, offer->cost / mzk_max32(sharers, 1), *first};
    note_reached(survey, shift.now);
    if (has_aim(field, shift.was) &&
        mzk_solver_add(survey->solver, &survey->approaches, &made, sizeof made))
      *first = (uint32_t)survey->approaches.count;
  }
}

/* Whether the turn has left a piece like this one unmet, before its last reading. */
static bool has_spare(const mzk_solver *solver, mzk_placement like) {
  const mzk_playfield *field = &solver->field;
  const mzk_reading *readings = solver->turn.readings.items.data;
  int spare = -is_alike(field, solver->turn.request.piece, like);
  for (int id = 0; id < solver->cast.count; id++)
    spare += is_alike(field, solver->cast.at[id], like);
  for (size_t i = 0; i + 1 < solver->turn.readings.count; i++)
    spare -= readings[i].sense == MZK_WHO_IS_IN && is_alike(field, readings[i].value, like);
  return spare > 0;
}

/* The least placement above `after` that is like a piece of the cast and covers a room, or 0. */
static mzk_placement next_occupant(mzk_solver *solver, mzk_room room, mzk_placement after) {
  const mzk_playfield *field = &solver->field;
  mzk_placement least = UINT32_MAX;
  for (int id = 0; id < solver->cast.count; id++) {
    mzk_placement like = solver->cast.at[id];
    uint32_t family = mzk_pose_of(field, like)->family;
    uint32_t end = family == 1 ? room + 2 : (uint32_t)field->poses.count;
    for (uint32_t pose = family == 1 ? room + 1 : family;
         pose < end && mzk_pose_of(field, pose)->family == family && mzk_solver_goes_on(solver, 1);
         pose++) {
      mzk_placement tried = mzk_place(field, mzk_kind_of(field, like), pose);
      if (tried > after && tried < least && mzk_pose_covers(mzk_pose_of(field, pose), room) &&
          has_spare(solver, like))
        least = tried;
    }
  }
  return least == UINT32_MAX ? 0 : least;
}

/* Counts through the turn's readings like an odometer. False after the last supposition. */
static bool suppose_next(mzk_solver *solver) {
  mzk_list *readings = &solver->turn.readings;
  for (; readings->count > 0; readings->count--) {
    mzk_reading *last = (mzk_reading *)readings->items.data + readings->count - 1;
    last->value = last->sense == MZK_IS_TAKEN ? !last->value
                                              : next_occupant(solver, last->subject, last->value);
    if (last->value)
      return true;
  }
  return false;
}

static bool survey_request(rule_survey *survey, mzk_request request) {
  mzk_solver *solver = survey->solver;
  solver->turn.readings.count = 0;
  do {
    const mzk_offer *offer = mzk_ask(solver, request);
    if (solver->status != MZK_OK || solver->turn.recasts || solver->turn.listed ||
        survey->questions_left-- == 0)
      return false;
    for (; mzk_is_offer(offer); offer = mzk_next_offer(offer))
      note_offer(survey, offer);
  } while (suppose_next(solver));
  return true;
}

static bool survey_movers(rule_survey *survey) {
  for (int id = 0; id < survey->solver->cast.count; id++)
    note_reached(survey, survey->solver->cast.at[id]);
  for (size_t i = 0; i < survey->reached.count; i++) {
    mzk_placement piece = ((const mzk_placement *)survey->reached.items.data)[i];
    for (uint64_t live = *mzk_live_headings(survey->solver, piece); live; live >>= 8)
      if (!survey_request(survey, (mzk_request){MZK_MOVE_ONE, piece, (int)(live & UINT8_MAX) - 1}))
        return false;
  }
  return survey->solver->status == MZK_OK;
}

/* Dijkstra's search, backward from the placements that are settled, and from being removed. */
static void spread_bounds(const rule_survey *survey) {
  mzk_solver *solver = survey->solver;
  uint32_t *bounds = solver->bounds.data;
  mzk_list heap = {0};
  for (mzk_placement placement = 0; placement < solver->field.placement_count; placement++) {
    bool is_settled = !placement || ((const bool *)solver->field.settled.data)[placement];
    bounds[placement] = is_settled ? 0 : MZK_HOPELESS;
    if (is_settled && ((const uint32_t *)survey->first_approach.data)[placement])
      mzk_solver_got(solver,
                     mzk_heap_push(&solver->host, &heap, (mzk_heap_entry){0, 0, placement}));
  }
  while (heap.count > 0 && mzk_solver_goes_on(solver, 16)) {
    mzk_heap_entry least = mzk_heap_pop(&heap);
    uint32_t id = ((const uint32_t *)survey->first_approach.data)[least.item];
    while (id && least.key == bounds[least.item]) {
      approach way = ((const approach *)survey->approaches.items.data)[id - 1];
      uint32_t bound = mzk_min32(bounds[least.item] + way.share, HIGHEST_BOUND);
      if (bound < bounds[way.from]) {
        bounds[way.from] = bound;
        mzk_solver_got(solver,
                       mzk_heap_push(&solver->host, &heap, (mzk_heap_entry){bound, 0, way.from}));
      }
      id = way.next;
    }
  }
  mzk_buffer_release(&solver->host, &heap.items);
}

bool mzk_survey_rules(mzk_solver *solver) {
  rule_survey survey = {solver, .questions_left = count_requests(solver) * QUESTIONS_A_REQUEST};
  uint32_t count = solver->field.placement_count;
  if (solver->status != MZK_OK)
    return false;
  solver->turn.supposes = true;
  bool is_whole = mzk_solver_zeros(solver, &survey.is_reached, count, sizeof(bool)) &&
                  mzk_solver_zeros(solver, &survey.first_approach, count, sizeof(uint32_t)) &&
                  survey_movers(&survey);
  solver->turn.supposes = false;
  if (is_whole)
    spread_bounds(&survey);
  else if (solver->status == MZK_RULE_FAILED || solver->status == MZK_BAD_ARGUMENT)
    solver->status = MZK_OK;
  mzk_buffer_release(&solver->host, &survey.is_reached);
  mzk_buffer_release(&solver->host, &survey.first_approach);
  mzk_buffer_release(&solver->host, &survey.reached.items);
  mzk_buffer_release(&solver->host, &survey.approaches.items);
  return is_whole && solver->status == MZK_OK;
}
