#include "marks.h"

#include <math.h>
#include <string.h>

#include "edits.h"

/* A place is a room packed with a side, or with IN_ROOM. An inner wall uses its lower room. */
enum { IN_ROOM = MZK_SIDE_MASK };
#define NO_PLACE UINT32_MAX

typedef struct mark_entry {
  mzk_chained chained;
  uint32_t place, added_at; /* the second may name a wall from its other side */
  uint32_t name;
  uint32_t older, newer; /* the other marks with the same name */
  mzk_value_type type;
  union {
    double number; /* a boolean is 0 or 1 */
    uint32_t text;
  } value;
} mark_entry;

typedef struct shared_text {
  mzk_pooled pooled;
  uint32_t refs;
  uint32_t oldest, newest, mark_count; /* of the marks that have it as their name */
} shared_text;

static shared_text *shared_text_at(const mzk_marks *marks, uint32_t id) {
  return mzk_table_item(&marks->texts, id);
}

static uint32_t find_text(const mzk_marks *marks, mzk_text text) {
  return mzk_pool_find(&marks->texts, text.bytes, mzk_text_length(text), 0);
}

static uint32_t retain_text(mzk_maze *maze, mzk_text text) {
  uint32_t id = mzk_pool_add(&maze->marks.texts, &maze->host, sizeof(shared_text), text.bytes,
                             mzk_text_length(text), 0);
  if (id)
    shared_text_at(&maze->marks, id)->refs++;
  return id;
}

static void release_text(mzk_maze *maze, uint32_t id) {
  if (id && --shared_text_at(&maze->marks, id)->refs == 0)
    mzk_pool_remove(&maze->marks.texts, &maze->host, id);
}

static mark_entry *entry_at(const mzk_marks *marks, uint32_t id) {
  return mzk_table_item(&marks->entries, id);
}

static uint32_t pack(mzk_room room, int side) { return room << MZK_SIDE_BITS | (uint32_t)side; }

static uint32_t place_of(const mzk_maze *maze, const mzk_mark *mark) {
  if (!mzk_maze_has_room(maze, mark->room) ||
      (mark->on_wall && !mzk_grid_side_name(&maze->grid, mark->room, mark->side)))
    return NO_PLACE;
  if (!mark->on_wall)
    return pack(mark->room, IN_ROOM);
  mzk_room other = mzk_grid_neighbor(&maze->grid, mark->room, mark->side);
  return other < mark->room ? pack(other, mzk_side_back(&maze->grid, mark->room, mark->side))
                            : pack(mark->room, mark->side);
}

/* Fibonacci hashing, so that marks down a column do not share a bucket. */
static uint32_t hash_place(uint32_t place) {
  return (uint32_t)(place * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

/* The entry in this place that follows `id`, or the first if that is 0. */
static uint32_t next_in_place(const mzk_marks *marks, uint32_t place, uint32_t id) {
  id = id ? mzk_table_next(&marks->entries, id)
          : mzk_table_chain(&marks->entries, hash_place(place));
  while (id && entry_at(marks, id)->place != place)
    id = mzk_table_next(&marks->entries, id);
  return id;
}

static uint32_t find_entry(const mzk_marks *marks, uint32_t place, uint32_t name) {
  uint32_t id = next_in_place(marks, place, 0);
  while (id && entry_at(marks, id)->name != name)
    id = next_in_place(marks, place, id);
  return id;
}

static uint32_t find_matching(const mzk_maze *maze, const mzk_mark *mark) {
  const mzk_marks *marks = &maze->marks;
  return find_entry(marks, place_of(maze, mark), find_text(marks, mark->name));
}

static void link_by_name(mzk_marks *marks, uint32_t id) {
  mark_entry *added = entry_at(marks, id);
  shared_text *name = shared_text_at(marks, added->name);
  added->older = name->newest;
  *(name->newest ? &entry_at(marks, name->newest)->newer : &name->oldest) = id;
  name->newest = id;
  name->mark_count++;
}

static void remove_entry(mzk_maze *maze, uint32_t id) {
  mzk_marks *marks = &maze->marks;
  mark_entry gone = *entry_at(marks, id);
  mzk_before_edit(maze, MZK_EDIT_MARKS, gone.added_at >> MZK_SIDE_BITS);
  shared_text *name = shared_text_at(marks, gone.name);
  *(gone.older ? &entry_at(marks, gone.older)->newer : &name->oldest) = gone.newer;
  *(gone.newer ? &entry_at(marks, gone.newer)->older : &name->newest) = gone.older;
  name->mark_count--;
  release_text(maze, gone.name);
  release_text(maze, gone.type == MZK_TEXT ? gone.value.text : 0);
  mzk_table_remove(&marks->entries, id);
}

static bool is_valid_mark(const mzk_mark *mark) {
  bool is_named = mark->name.bytes && (mark->name.length > 0 || mark->name.bytes[0]);
  return is_named && (unsigned)mark->value.type <= MZK_TEXT &&
         (mark->value.type != MZK_NUMBER || isfinite(mark->value.number));
}

mzk_status mzk_maze_add_mark(mzk_maze *maze, const mzk_mark *mark) {
  mzk_marks *marks = &maze->marks;
  const mzk_value *value = &mark->value;
  uint32_t place = place_of(maze, mark);
  if (place == NO_PLACE || !is_valid_mark(mark))
    return MZK_BAD_ARGUMENT;
  uint32_t name = retain_text(maze, mark->name);
  uint32_t text = value->type == MZK_TEXT ? retain_text(maze, value->text) : 0;
  uint32_t replaced = find_entry(marks, place, name);
  bool has_texts = name && (text || value->type != MZK_TEXT);
  uint32_t id = has_texts ? mzk_table_insert(&marks->entries, &maze->host, sizeof(mark_entry),
                                             hash_place(place))
                          : 0;
  if (!id) {
    release_text(maze, name);
    release_text(maze, text);
    return MZK_NO_MEMORY;
  }
  mzk_before_edit(maze, MZK_EDIT_MARKS, mark->room);
  mark_entry *added = entry_at(marks, id);
  added->place = place;
  added->added_at = pack(mark->room, mark->on_wall ? mark->side : IN_ROOM);
  added->name = name;
  added->type = value->type;
  if (text)
    added->value.text = text;
  else
    added->value.number = value->type == MZK_NUMBER ? value->number : value->boolean;
  link_by_name(marks, id);
  if (replaced)
    remove_entry(maze, replaced);
  return MZK_OK;
}

static mzk_text text_at(const mzk_marks *marks, uint32_t id) {
  const shared_text *held = shared_text_at(marks, id);
  return (mzk_text){held->pooled.bytes, held->pooled.size};
}

/* False, with `mark` unchanged, if the id is 0. */
static bool read_mark(const mzk_marks *marks, uint32_t id, mzk_mark *mark) {
  if (!id)
    return false;
  const mark_entry *found = entry_at(marks, id);
  int side = (int)(found->added_at & IN_ROOM);
  *mark = (mzk_mark){
      .name = text_at(marks, found->name),
      .room = found->added_at >> MZK_SIDE_BITS,
      .on_wall = side != IN_ROOM,
      .side = side != IN_ROOM ? side : 0,
      .value.type = found->type,
  };
  if (found->type == MZK_TEXT)
    mark->value.text = text_at(marks, found->value.text);
  else if (found->type == MZK_NUMBER)
    mark->value.number = found->value.number;
  else if (found->type == MZK_BOOLEAN)
    mark->value.boolean = found->value.number != 0;
  return true;
}

bool mzk_maze_find_mark(const mzk_maze *maze, mzk_mark *mark) {
  return read_mark(&maze->marks, find_matching(maze, mark), mark);
}

bool mzk_maze_remove_mark(mzk_maze *maze, const mzk_mark *mark) {
  uint32_t id = find_matching(maze, mark);
  if (id)
    remove_entry(maze, id);
  return id != 0;
}

size_t mzk_maze_count_marks(const mzk_maze *maze, mzk_text name) {
  if (!name.bytes)
    return maze->marks.entries.count;
  uint32_t id = find_text(&maze->marks, name);
  return id ? shared_text_at(&maze->marks, id)->mark_count : 0;
}

uint64_t mzk_maze_marks_revision(const mzk_maze *maze) { return maze->last_edits[MZK_EDIT_MARKS]; }

static uint32_t next_with_name(const mzk_marks *marks, mzk_text name, uint32_t id) {
  if (id)
    return entry_at(marks, id)->newer;
  uint32_t text = find_text(marks, name);
  return text ? shared_text_at(marks, text)->oldest : 0;
}

bool mzk_maze_next_mark(const mzk_maze *maze, mzk_text name, mzk_mark_cursor *cursor,
                        mzk_mark *mark) {
  const mzk_marks *marks = &maze->marks;
  *cursor =
      name.bytes ? next_with_name(marks, name, *cursor) : mzk_table_after(&marks->entries, *cursor);
  return read_mark(marks, *cursor, mark);
}

bool mzk_maze_next_mark_here(const mzk_maze *maze, mzk_mark_cursor *cursor, mzk_mark *mark) {
  *cursor = next_in_place(&maze->marks, place_of(maze, mark), *cursor);
  return read_mark(&maze->marks, *cursor, mark);
}

void mzk_remove_marks_of_room(mzk_maze *maze, mzk_room room) {
  const mzk_marks *marks = &maze->marks;
  for (int side = -1; side < MZK_MAX_SIDES && marks->entries.count > 0; side++) {
    uint32_t place = place_of(maze, &(mzk_mark){.room = room, .on_wall = side >= 0, .side = side});
    for (uint32_t id = next_in_place(marks, place, 0), next; id; id = next) {
      next = next_in_place(marks, place, id);
      if (entry_at(marks, id)->added_at >> MZK_SIDE_BITS == room)
        remove_entry(maze, id);
    }
  }
}

bool mzk_copy_marks(const mzk_marks *marks, const mzk_host *host, mzk_marks *copy) {
  *copy = (mzk_marks){0};
  if (mzk_table_copy(&marks->entries, host, &copy->entries) &&
      mzk_pool_copy(&marks->texts, host, &copy->texts))
    return true;
  mzk_release_marks(copy, host);
  return false;
}

void mzk_release_marks(mzk_marks *marks, const mzk_host *host) {
  mzk_table_release(&marks->entries, host);
  mzk_pool_release(&marks->texts, host);
}

size_t mzk_marks_bytes(const mzk_marks *marks) {
  return marks->entries.items.size + marks->entries.buckets.size + mzk_pool_bytes(&marks->texts);
}
