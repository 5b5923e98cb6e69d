/* Sets of sides, a bit each. */
#ifndef MZK_SIDES_H
#define MZK_SIDES_H

#include <stdint.h>

enum { MZK_ALL_SIDES = 0x3F };
/* A room and a side are packed into one number as `room << MZK_SIDE_BITS | side`. */
enum { MZK_SIDE_BITS = 3, MZK_SIDE_MASK = 7 };

static inline unsigned mzk_side_bit(int side) { return 1U << side; }

static inline int mzk_side_count(unsigned sides) {
  /* Hex digit i of the constant is the number of bits in i. */
  return (int)((0x32212110U >> 4 * (sides & 7) & 3) + (0x32212110U >> 4 * (sides >> 3 & 7) & 3));
}

/* The set must not be empty. */
static inline int mzk_first_side(unsigned sides) {
#if defined(__GNUC__)
  return __builtin_ctz(sides);
#else
  unsigned below = ~sides & (sides - 1); /* a set of ways may have diagonals above the sides */
  return mzk_side_count(below) + mzk_side_count(below >> 6);
#endif
}

static inline unsigned mzk_other_sides(unsigned sides) { return sides & (sides - 1); }

#endif
