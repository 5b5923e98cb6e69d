#include "lineup.h"

#include "base/numbers.h"

mzk_packing mzk_packing_for(const mzk_playfield *field, int count) {
  mzk_packing packing = {.bits = mzk_floor_log2(field->placement_count - 1) + 1};
  int in_word = 64 / packing.bits;
  int words = (count + in_word - 1) / in_word;
  packing.words = (size_t)words;
  packing.capacity = (int)mzk_min64((int64_t)words * in_word, MZK_MAX_PIECES);
  for (int slot = 0; slot < packing.capacity; slot++) {
    packing.word[slot] = (uint8_t)(slot / in_word);
    packing.shift[slot] = (uint8_t)(slot % in_word * packing.bits);
  }
  return packing;
}

void mzk_pack(const mzk_packing *packing, const mzk_lineup *lineup, uint64_t *words) {
  int slot = 0;
  for (size_t i = 0; i < packing->words; i++) {
    uint64_t word = 0;
    for (; slot < lineup->count && packing->word[slot] == i; slot++)
      word |= (uint64_t)lineup->at[slot] << packing->shift[slot];
    words[i] = word;
  }
}

/* By insertion, since a move leaves it nearly in order. */
void mzk_sort_lineup(mzk_lineup *lineup) {
  int sorted = 0;
  for (int i = 0; i < lineup->count; i++) {
    mzk_placement placement = lineup->at[i];
    if (!placement)
      continue;
    int slot = sorted++;
    for (; slot > 0 && lineup->at[slot - 1] > placement; slot--)
      lineup->at[slot] = lineup->at[slot - 1];
    lineup->at[slot] = placement;
  }
  lineup->count = sorted;
}
