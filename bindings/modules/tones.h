/* A pixel as the readers of mazes want it, in a byte: one of 32 grays in the low bits, as it looks
 * on a white page, and above them its hue. That is 0 if it has little color, or else from 1 to 6:
 * red, yellow, green, cyan, blue, magenta. */
#ifndef MAZEKIT_BINDINGS_TONES_H
#define MAZEKIT_BINDINGS_TONES_H

#include <math.h>

#include "core/runtime/check.h"

enum { MZL_GRAYS = 32, MZL_LEAST_CHROMA = 64 };

typedef struct mzl_tones {
  double light[256];       /* that each sRGB level gives, from 0 to 1 */
  double least[MZL_GRAYS]; /* light of each gray */
  uint32_t last_color;     /* most pixels are like the one before */
  uint8_t last_tone;
} mzl_tones;

static inline double mzl_light_of(double level) {
  double share = level / 255;
  return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static inline void mzl_prepare_tones(mzl_tones *tones) {
  for (int level = 0; level < 256; level++)
    tones->light[level] = mzl_light_of(level);
  for (int gray = 0; gray < MZL_GRAYS; gray++)
    tones->least[gray] = mzl_light_of(8 * gray - 0.5);
  tones->last_color = 0; /* clear, and so white */
  tones->last_tone = MZL_GRAYS - 1;
}

static inline int mzl_hue_of(int red, int green, int blue, int alpha) {
  int most = red > green ? red : green;
  int least = red + green - most;
  most = blue > most ? blue : most;
  int chroma = most - (blue < least ? blue : least);
  if (chroma * alpha < MZL_LEAST_CHROMA * 255)
    return 0;
  int degrees = most == red     ? 360 + 60 * (green - blue) / chroma
                : most == green ? 120 + 60 * (blue - red) / chroma
                                : 240 + 60 * (red - green) / chroma;
  return 1 + (degrees + 25) / 60 % 6; /* orange is red */
}

static inline uint8_t mzl_tone_of(mzl_tones *tones, uint8_t red, uint8_t green, uint8_t blue,
                                  uint8_t alpha) {
  uint32_t color = (uint32_t)alpha << 24 | (uint32_t)red << 16 | (uint32_t)green << 8 | blue;
  if (color != tones->last_color) {
    double own =
        0.2126 * tones->light[red] + 0.7152 * tones->light[green] + 0.0722 * tones->light[blue];
    double light = 1 - (1 - own) * alpha / 255;
    int gray = 0;
    for (int step = MZL_GRAYS / 2; step > 0; step /= 2)
      gray += light >= tones->least[gray + step] ? step : 0;
    tones->last_color = color;
    tones->last_tone = (uint8_t)(mzl_hue_of(red, green, blue, alpha) * MZL_GRAYS + gray);
  }
  return tones->last_tone;
}

/* Why a picture of this size cannot be in a file of that length, or NULL. It is asked before
 * anything of the size is allocated. */
static inline const char *mzl_size_flaw(lua_State *L, uint32_t width, uint32_t height,
                                        size_t length, uint32_t best_pixels_a_byte) {
  uint64_t size = (uint64_t)width * height;
  if (size > MZK_MAX_ROOMS)
    return lua_pushfstring(L, "%d x %d is past the limit of 2^28 (268435456) rooms", (int)height,
                           (int)width);
  if (size / best_pixels_a_byte > length)
    return "the file is too short for the size that it claims";
  return size == 0 ? "it has no pixels" : NULL;
}

/* A decoder's results. */
static inline int mzl_push_picture(lua_State *L, uint32_t width, uint32_t height,
                                   const uint8_t *plane) {
  mzl_push_integer(L, height);
  mzl_push_integer(L, width);
  lua_pushlstring(L, (const char *)plane, (size_t)width * height);
  return 3;
}

#endif
