#include "solver.h"

#include "base/numbers.h"

int mzk_heading_named(const mzk_playfield *field, const char *name) {
  for (int heading = 0; heading < field->heading_count; heading++)
    if (field->headings[heading] == name || strcmp(field->headings[heading], name) == 0)
      return heading;
  return -1;
}

static int compare_covered(const void *first, const void *second) {
  mzk_room a = *(const mzk_room *)first;
  mzk_room b = *(const mzk_room *)second;
  return (a > b) - (a < b);
}

bool mzk_pose_covers(const mzk_pose *pose, mzk_room room) {
  return pose->size > 0 && bsearch(&room, pose->rooms, pose->size, sizeof room, compare_covered);
}

static void collect_headings(mzk_playfield *field, const mzk_grid *grid) {
  for (mzk_room room = 0; room < grid->size; room++) {
    for (int side = 0; side < MZK_MAX_SIDES && field->heading_count < MZK_MAX_HEADINGS; side++) {
      const char *name = mzk_grid_side_name(grid, room, side);
      if (name && mzk_heading_named(field, name) < 0)
        field->headings[field->heading_count++] = name;
    }
  }
}

static int heading_of_side(const mzk_solver *solver, mzk_room room, int side) {
  const char *name = mzk_grid_side_name(&solver->maze->grid, room, side);
  return name ? mzk_heading_named(&solver->field, name) : -1;
}

/* It has no sides yet. */
static bool add_pose(mzk_solver *solver, mzk_pose pose) {
  mzk_playfield *field = &solver->field;
  size_t row = (size_t)field->heading_count * sizeof(uint32_t);
  if (!mzk_solver_got(solver,
                      mzk_buffer_grow(&solver->host, &field->ahead, field->poses.count + 1, row)))
    return false;
  memset(mzk_pose_ahead(field, (uint32_t)field->poses.count, 0), UINT8_MAX, row);
  return mzk_solver_add(solver, &field->poses, &pose, sizeof pose);
}

static void lay_single_rooms(mzk_solver *solver, const mzk_piece_query *query) {
  mzk_playfield *field = &solver->field;
  mzk_room *rooms = mzk_solver_zeros(solver, &field->singles, field->room_count, sizeof *rooms);
  bool *enterable = mzk_solver_zeros(solver, &field->enterable, field->room_count, sizeof(bool));
  if (!rooms || !enterable || !add_pose(solver, (mzk_pose){0}))
    return;
  for (mzk_room room = 0; room < field->room_count; room++) {
    rooms[room] = room;
    enterable[room] = mzk_is_floor(solver->maze, room);
  }
  for (size_t i = 0; i < query->avoid_count; i++)
    enterable[query->avoid[i]] = false;
  for (mzk_room room = 0;
       room < field->room_count && add_pose(solver, (mzk_pose){rooms + room, 1, 1}); room++) {
    for (int side = 0; side < MZK_MAX_SIDES; side++) {
      int heading = heading_of_side(solver, room, side);
      bool is_open = solver->maze->openings[room] >> side & 1;
      mzk_room next = is_open ? mzk_step(&solver->maze->grid, room, side) : room;
      if (heading >= 0)
        *mzk_pose_ahead(field, room + 1, heading) = is_open && enterable[next] ? next + 1 : 0;
    }
  }
}

/* The pose of these rooms, which it sorts. A new one joins `family`. 0 on failure. */
static uint32_t intern_body(mzk_solver *solver, mzk_room *rooms, uint32_t size, uint32_t family) {
  mzk_playfield *field = &solver->field;
  qsort(rooms, size, sizeof *rooms, compare_covered);
  uint32_t id = mzk_pool_add(&field->bodies, &solver->host, sizeof(mzk_pooled), rooms,
                             size * sizeof *rooms, 0);
  if (!mzk_solver_got(solver, id != 0))
    return 0;
  uint32_t pose = field->room_count + id;
  const void *kept = mzk_pool_entry(&field->bodies, id)->bytes;
  return pose < field->poses.count || add_pose(solver, (mzk_pose){kept, size, family}) ? pose : 0;
}

/* Where a side leads if it keeps a body's shape, or else MZK_NO_ROOM. */
static mzk_room room_alongside(const mzk_grid *grid, mzk_room room, int side) {
  mzk_passage passage = mzk_grid_passage(grid, room, side);
  return passage == MZK_BESIDE || passage == MZK_WRAPPED ? mzk_grid_neighbor(grid, room, side)
                                                         : MZK_NO_ROOM;
}

static bool lies_across_wall(const mzk_maze *maze, const mzk_pose *pose) {
  for (uint32_t i = 0; i < pose->size; i++)
    for (int side = 0; side < MZK_MAX_SIDES; side++)
      if (mzk_pose_covers(pose, room_alongside(&maze->grid, pose->rooms[i], side)) &&
          mzk_maze_way(maze, pose->rooms[i], side) != MZK_OPEN &&
          !mzk_maze_is_wrong_way(maze, pose->rooms[i], side))
        return true;
  return false;
}

/* Finds the pose one room along, even through walls, so that a family is all of one shape. */
static void shift_body(mzk_solver *solver, uint32_t id, int side, mzk_room *shifted) {
  const mzk_playfield *field = &solver->field;
  mzk_pose pose = ((const mzk_pose *)field->poses.items.data)[id];
  int heading = heading_of_side(solver, pose.rooms[0], side);
  if (heading < 0)
    return;
  *mzk_pose_ahead(field, id, heading) = 0;
  bool is_open = true;
  for (uint32_t i = 0; i < pose.size; i++) {
    shifted[i] = room_alongside(&solver->maze->grid, pose.rooms[i], side);
    if (shifted[i] == MZK_NO_ROOM)
      return;
    is_open &= *mzk_pose_ahead(field, pose.rooms[i] + 1, heading) == shifted[i] + 1;
  }
  uint32_t next = intern_body(solver, shifted, pose.size, pose.family);
  if (is_open && !lies_across_wall(solver->maze, (const mzk_pose *)field->poses.items.data + next))
    *mzk_pose_ahead(field, id, heading) = next;
}

static uint32_t lay_body(mzk_solver *solver, const mzk_piece *piece) {
  mzk_buffer scratch = {0};
  uint32_t size = (uint32_t)piece->room_count;
  uint32_t family = (uint32_t)solver->field.poses.count;
  mzk_room *rooms = mzk_solver_zeros(solver, &scratch, size, sizeof *rooms);
  if (!rooms)
    return 0;
  uint32_t own =
      intern_body(solver, memcpy(rooms, piece->rooms, size * sizeof *rooms), size, family);
  for (uint32_t id = family;
       id < solver->field.poses.count && mzk_solver_goes_on(solver, (size_t)size * 64); id++)
    for (int side = 0; side < MZK_MAX_SIDES && solver->status == MZK_OK; side++)
      shift_body(solver, id, side, rooms);
  mzk_buffer_release(&solver->host, &scratch);
  return own;
}

/* `is_home` is all false, and is left so. */
static void settle_kind(mzk_playfield *field, int number, const mzk_kind *kind, bool *is_home) {
  field->movers |= (uint32_t)kind->moves << number;
  field->aimed |= (uint32_t)(kind->aim != MZK_NO_AIM) << number;
  field->needed |= (uint32_t)(kind->aim == MZK_ALL_HOME) << number;
  for (size_t i = 0; kind->aim == MZK_ALL_HOME && i < kind->home_count; i++)
    is_home[kind->homes[i]] = true;
  for (uint32_t id = 1; id < field->poses.count; id++) {
    const mzk_pose *pose = mzk_pose_of(field, id);
    bool is_settled = kind->aim == MZK_NO_AIM;
    for (uint32_t i = 0; i < pose->size; i++)
      is_settled |= is_home[pose->rooms[i]];
    ((bool *)field->settled.data)[mzk_place(field, number, id)] = is_settled;
  }
  memset(is_home, 0, field->room_count * sizeof *is_home);
}

void mzk_lay_playfield(mzk_solver *solver, const mzk_piece_query *query) {
  mzk_playfield *field = &solver->field;
  mzk_lineup *cast = &solver->cast;
  field->room_count = solver->maze->grid.size;
  collect_headings(field, &solver->maze->grid);
  if (field->heading_count == 0) /* a single ring has no side, but the tables need a column */
    field->headings[field->heading_count++] = "inward";
  lay_single_rooms(solver, query);
  for (size_t i = 0; i < query->piece_count && solver->status == MZK_OK; i++) {
    const mzk_piece *piece = &query->pieces[i];
    cast->at[cast->count++] = piece->room_count > 1 ? lay_body(solver, piece) : piece->rooms[0] + 1;
  }
  if (solver->status != MZK_OK)
    return;
  field->pose_bits = mzk_floor_log2((uint32_t)field->poses.count - 1) + 1;
  field->placement_count = (uint32_t)solver->rules.kind_count << field->pose_bits;
  for (int i = 0; i < cast->count; i++)
    cast->at[i] = mzk_place(field, query->pieces[i].kind, cast->at[i]);
  mzk_buffer homes = {0};
  mzk_solver_zeros(solver, &homes, field->room_count, sizeof(bool));
  mzk_solver_zeros(solver, &field->settled, field->placement_count, sizeof(bool));
  for (size_t kind = 0;
       kind < solver->rules.kind_count && mzk_solver_goes_on(solver, field->poses.count); kind++)
    settle_kind(field, (int)kind, &solver->rules.kinds[kind], homes.data);
  mzk_buffer_release(&solver->host, &homes);
}

void mzk_release_playfield(mzk_playfield *field, const mzk_host *host) {
  mzk_buffer_release(host, &field->poses.items);
  mzk_buffer_release(host, &field->ahead);
  mzk_buffer_release(host, &field->enterable);
  mzk_buffer_release(host, &field->settled);
  mzk_buffer_release(host, &field->singles);
  mzk_pool_release(&field->bodies, host);
}
