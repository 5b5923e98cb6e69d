/* Harabor and Grastien's jump point search, for diagonal paths over floor that all costs the same.
 *
 * Of the many equal ways across open floor it tries only the one that takes its diagonals first.
 * Such a way needs to turn only just past the corner of an obstacle, so those tiles alone go into
 * A*'s heap. They are found by looking along the floor's bits, which edits keep up to date; nothing
 * else is worked out beforehand. */
#include "by_cost.h"

#include "maze/floor_bits.h"

typedef struct jump_search {
  const mzk_walk *walk;
  mzk_workspace *workspace; /* its cells hold each jump point's parent, and its queue lists them */
  mzk_key *keys;            /* the way bits of a key hold the heading on arrival */
  mzk_bit_plane planes[4];
  uint32_t goal_places[4];
  size_t touched;
  bool failed;
} jump_search;

/* A tile on the way out of a jump point. */
typedef struct probe {
  mzk_position at;
  mzk_key cost;
  mzk_room parent;
} probe;

static int first_bit(uint64_t bits) {
  return (uint32_t)bits ? mzk_first_side((uint32_t)bits)
                        : 32 + mzk_first_side((uint32_t)(bits >> 32));
}

static bool has_floor_bit(mzk_bit_plane plane, uint32_t place) {
  return plane.bits[place / 8] >> place % 8 & 1;
}

static void reach_jump_point(jump_search *s, probe from, int heading, uint32_t steps) {
  mzk_workspace *workspace = s->workspace;
  mzk_position at = {from.at.row + mzk_heading(heading).row * (int32_t)steps,
                     from.at.col + mzk_heading(heading).col * (int32_t)steps};
  mzk_room room = (mzk_room)(at.row * s->walk->maze->grid.cols + at.col);
  mzk_key cost = from.cost + steps * MZK_STRAIGHT;
  if (cost >= mzk_cost_of_key(s->keys[room]))
    return;
  mzk_key left = mzk_least_cost(s->walk, at, s->walk->aim);
  mzk_heap_entry entry = {cost + left, (uint32_t)(left / MZK_STRAIGHT), room};
  if (!mzk_buffer_grow(&workspace->host, &workspace->queue, s->touched + 1, sizeof room) ||
      !mzk_heap_push(&workspace->host, &workspace->heap, entry)) {
    s->failed = true;
    return;
  }
  ((mzk_room *)workspace->queue.data)[s->touched++] = room;
  ((mzk_room *)workspace->cells.data)[room] = from.parent;
  s->keys[room] = cost | MZK_PENDING | (mzk_key)heading;
}

/* Looks straight ahead for the goal, or for floor that opens up to one side. Returns whether the
 * very next tile is floor. */
static inline bool look_ahead(jump_search *s, probe from, int heading, uint32_t place) {
  enum { REACH = 56 };
  const uint64_t ahead = ((UINT64_C(1) << REACH) - 1) << 1;
  mzk_bit_plane plane = s->planes[heading];
  for (uint32_t steps = 0;; steps += REACH) {
    uint64_t own = mzk_bits_from(plane.bits, place + steps);
    uint64_t left = mzk_bits_from(plane.bits, place + steps - plane.stride);
    uint64_t right = mzk_bits_from(plane.bits, place + steps + plane.stride);
    uint64_t stops = (~own | (left & ~left << 1) | (right & ~right << 1)) & ahead;
    if (!stops)
      continue;
    int last = first_bit(stops);
    bool is_jump_point = own >> last & 1;
    steps += (uint32_t)last;
    uint32_t to_goal = s->goal_places[heading] - place;
    if (to_goal <= steps || is_jump_point)
      reach_jump_point(s, from, heading, to_goal <= steps ? to_goal : steps);
    return steps > 1 || is_jump_point;
  }
}

/* Goes along the diagonal between a heading and the next, looking both ways from each tile. */
static size_t run_diagonal(jump_search *s, probe from, int heading) {
  const mzk_grid *grid = &s->walk->maze->grid;
  int next = (heading + 1) % 4;
  mzk_bit_plane plane = s->planes[heading];
  uint32_t place = mzk_place_in_plane(grid, from.at, heading);
  uint32_t next_place = mzk_place_in_plane(grid, from.at, next);
  size_t steps = 0;
  for (bool open = has_floor_bit(plane, place + 1) && has_floor_bit(plane, place + plane.stride);
       open && has_floor_bit(plane, place + 1 + plane.stride); steps++) {
    place += 1 + plane.stride;
    next_place += 1 - s->planes[next].stride;
    from.at.row += mzk_heading(heading).row + mzk_heading(next).row;
    from.at.col += mzk_heading(heading).col + mzk_heading(next).col;
    from.cost += MZK_ROOT_2;
    open = look_ahead(s, from, heading, place);
    open &= look_ahead(s, from, next, next_place);
  }
  return steps;
}

/* Returns the work done. */
static size_t expand_jump_point(jump_search *s, mzk_room room, bool is_start) {
  const mzk_grid *grid = &s->walk->maze->grid;
  uint32_t cols = (uint32_t)grid->cols;
  probe from = {
      {(int32_t)(room / cols), (int32_t)(room % cols)}, mzk_cost_of_key(s->keys[room]), room};
  int heading = (int)(s->keys[room] & MZK_WAY_BITS);
  unsigned straights = 15;
  unsigned diagonals = 15;
  if (!is_start) {
    mzk_bit_plane plane = s->planes[heading];
    uint32_t place = mzk_place_in_plane(grid, from.at, heading);
    bool left = has_floor_bit(plane, place - plane.stride) &&
                !has_floor_bit(plane, place - plane.stride - 1);
    bool right = has_floor_bit(plane, place + plane.stride) &&
                 !has_floor_bit(plane, place + plane.stride - 1);
    diagonals = (unsigned)left << (heading + 3) % 4 | (unsigned)right << heading;
    straights = (unsigned)left << (heading + 3) % 4 | (unsigned)right << (heading + 1) % 4 |
                mzk_side_bit(heading);
  }
  size_t work = 8;
  for (; straights; straights = mzk_other_sides(straights)) {
    int way = mzk_first_side(straights);
    look_ahead(s, from, way, mzk_place_in_plane(grid, from.at, way));
  }
  for (; diagonals; diagonals = mzk_other_sides(diagonals))
    work += 2 * run_diagonal(s, from, mzk_first_side(diagonals));
  return work;
}

static mzk_status jump_to_goal(jump_search *s, mzk_room from, mzk_room goal) {
  mzk_workspace *workspace = s->workspace;
  reach_jump_point(s, (probe){mzk_grid_position(&s->walk->maze->grid, from), 0, from}, 0, 0);
  while (workspace->heap.count > 0 && !s->failed) {
    mzk_room room = mzk_heap_pop(&workspace->heap).item;
    if (room == goal)
      return MZK_OK;
    if (!(s->keys[room] & MZK_PENDING))
      continue;
    s->keys[room] -= MZK_PENDING;
    if (mzk_should_stop(&workspace->pacer, expand_jump_point(s, room, room == from)))
      return MZK_INTERRUPTED;
  }
  return s->failed ? MZK_NO_MEMORY : MZK_NO_PATH;
}

static int32_t sign(int32_t number) { return (number > 0) - (number < 0); }

/* Writes the tiles from a jump point back to its parent: first straight, then along a diagonal. */
static mzk_room *fill_in(const mzk_grid *grid, mzk_room room, mzk_room parent, mzk_room *first) {
  mzk_position from = mzk_grid_position(grid, room);
  mzk_position to = mzk_grid_position(grid, parent);
  int32_t down = to.row - from.row;
  int32_t across = to.col - from.col;
  mzk_room vertical = (mzk_room)(sign(down) * grid->cols);
  mzk_room horizontal = (mzk_room)sign(across);
  for (int32_t steps = abs(abs(down) - abs(across)); steps > 0; steps--)
    *--first = room += abs(down) > abs(across) ? vertical : horizontal;
  while (room != parent)
    *--first = room += vertical + horizontal;
  return first;
}

static mzk_status trace_jumps(const jump_search *s, mzk_room from, mzk_room goal,
                              mzk_route *route) {
  mzk_workspace *workspace = s->workspace;
  const mzk_room *parents = workspace->cells.data;
  size_t most_steps = (size_t)(s->keys[goal] / MZK_STRAIGHT);
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, most_steps + 1, sizeof goal))
    return MZK_NO_MEMORY;
  mzk_room *last = (mzk_room *)workspace->scratch.data + most_steps;
  mzk_room *first = last;
  for (*last = goal; *first != from;)
    first = fill_in(&s->walk->maze->grid, *first, parents[*first], first);
  *route =
      (mzk_route){first, (uint32_t)(last - first), mzk_cost_as_number(s->keys[goal], MZK_STRAIGHT)};
  return MZK_OK;
}

bool mzk_can_jump(const mzk_walk *walk) {
  return walk->maze->floor_bits.data && mzk_suits_floor_bits(walk->maze) &&
         walk->diagonal == MZK_ROOT_2 && walk->straight == MZK_STRAIGHT && !walk->cut_corners;
}

bool mzk_suits_jump_points(const mzk_walk *walk, const mzk_path_query *query) {
  return mzk_can_jump(walk) && walk->aimed && query->travel.avoid_count == 0 &&
         query->powers == 0 && mzk_is_floor(walk->maze, query->from) &&
         mzk_is_floor(walk->maze, *query->goals);
}

mzk_status mzk_path_by_jump_points(const mzk_walk *walk, mzk_workspace *workspace,
                                   const mzk_path_query *query, mzk_route *route) {
  jump_search s = {
      .walk = walk, .workspace = workspace, .keys = mzk_workspace_keys(workspace, walk->maze)};
  uint32_t *parents = mzk_workspace_cells(workspace, walk->maze);
  if (!s.keys || !parents)
    return MZK_NO_MEMORY;
  for (int heading = 0; heading < 4; heading++) {
    s.planes[heading] = mzk_floor_plane(walk->maze, heading);
    s.goal_places[heading] = mzk_place_in_plane(&walk->maze->grid, walk->aim, heading);
  }
  mzk_status status = jump_to_goal(&s, query->from, *query->goals);
  if (status == MZK_OK)
    status = trace_jumps(&s, query->from, *query->goals, route);
  workspace->heap.count = 0;
  for (size_t i = 0; i < s.touched; i++) {
    mzk_room room = ((const mzk_room *)workspace->queue.data)[i];
    s.keys[room] = MZK_NO_KEY;
    parents[room] = MZK_UNREACHED;
  }
  return status;
}
