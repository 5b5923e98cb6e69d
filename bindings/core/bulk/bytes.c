/* The per-character loops that the file formats need and Lua's string library lacks. */
#include <string.h>

#include "core/parts.h"
#include "core/runtime/check.h"
#include "core/runtime/runtime.h"
#include "modules/tones.h"

static int push_result(lua_State *L, const char *bytes, size_t length) {
  lua_pushlstring(L, bytes, length);
  return 1;
}

/* core.stride(text, first, step, count): every step-th byte, with spaces past the end. */
static int core_stride(lua_State *L) {
  size_t length;
  const char *text = mzl_check_string(L, 1, "text", &length);
  uint64_t at = (uint64_t)mzl_check_integer(L, 2, "first", 1, MZL_MAX_INTEGER) - 1;
  uint64_t step = (uint64_t)mzl_check_integer(L, 3, "step", 1, INT32_MAX);
  size_t count = (size_t)mzl_check_integer(L, 4, "count", 0, INT32_MAX);
  char *picked = lua_newuserdata(L, count);
  for (size_t i = 0; i < count; i++, at += step)
    picked[i] = (char)(at < length ? text[at] : ' ');
  return push_result(L, picked, count);
}

/* core.interleave(a, b): a byte of each in turn; `a` is as long as `b`, or one longer. */
static int core_interleave(lua_State *L) {
  size_t a_length;
  size_t b_length;
  const char *a = mzl_check_string(L, 1, "a", &a_length);
  const char *b = mzl_check_string(L, 2, "b", &b_length);
  if (a_length != b_length && a_length != b_length + 1)
    mzl_bad_value(L, 1, "a", "a string as long as b, or one longer");
  char *interleaved = lua_newuserdata(L, a_length + b_length);
  for (size_t i = 0; i < a_length; i++)
    interleaved[2 * i] = a[i];
  for (size_t i = 0; i < b_length; i++)
    interleaved[2 * i + 1] = b[i];
  return push_result(L, interleaved, a_length + b_length);
}

/* core.translate(text, from, to): as tr does. If `to` has a byte to spare, all bytes that are not
 * in `from` become that one. */
static int core_translate(lua_State *L) {
  size_t length;
  size_t from_length;
  size_t to_length;
  const char *text = mzl_check_string(L, 1, "text", &length);
  const char *from = mzl_check_string(L, 2, "from", &from_length);
  const char *to = mzl_check_string(L, 3, "to", &to_length);
  if (to_length != from_length && to_length != from_length + 1)
    mzl_bad_value(L, 3, "to", "a string as long as from, or one longer");
  char map[256];
  for (size_t i = 0; i < sizeof map; i++)
    map[i] = (char)(to_length > from_length ? to[from_length] : (char)i);
  for (size_t i = 0; i < from_length; i++)
    map[(unsigned char)from[i]] = to[i];
  char *translated = lua_newuserdata(L, length);
  for (size_t i = 0; i < length; i++)
    translated[i] = map[(unsigned char)text[i]];
  return push_result(L, translated, length);
}

/* core.patch(text, changes): a copy with the byte at each key of `changes` replaced. */
static int core_patch(lua_State *L) {
  size_t length;
  const char *text = mzl_check_string(L, 1, "text", &length);
  mzl_check_table(L, 2, "changes");
  char *patched = memcpy(lua_newuserdata(L, length), text, length);
  for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
    int64_t at = mzl_check_integer(L, -2, "index", 1, (int64_t)length);
    patched[at - 1] = *mzl_check_string(L, -1, "change", NULL);
  }
  return push_result(L, patched, length);
}

/* core.tones(pixels, channels): a tone for each. The channels are letters, in the pixels' order: r,
 * g, b, a for opacity, k for all three colors, and any other for a byte to skip. */
static int core_tones(lua_State *L) {
  size_t length;
  size_t step;
  const uint8_t *pixels = (const uint8_t *)mzl_check_string(L, 1, "pixels", &length);
  const char *channels = mzl_check_string(L, 2, "channels", &step);
  const char *gray = strchr(channels, 'k');
  const char *red = gray ? gray : strchr(channels, 'r');
  const char *green = gray ? gray : strchr(channels, 'g');
  const char *blue = gray ? gray : strchr(channels, 'b');
  const char *alpha = strchr(channels, 'a');
  if (!red || !green || !blue)
    mzl_bad_value(L, 2, "channels", "k, or r, g and b");
  mzl_tones tones;
  mzl_prepare_tones(&tones);
  uint8_t *plane = lua_newuserdata(L, length / step);
  for (size_t i = 0; i < length / step; i++, pixels += step)
    plane[i] = mzl_tone_of(&tones, pixels[red - channels], pixels[green - channels],
                           pixels[blue - channels], alpha ? pixels[alpha - channels] : 255);
  lua_pushlstring(L, (const char *)plane, length / step);
  return 1;
}

/* core.histogram(text): how often each byte occurs, by its number, if at all. */
static int core_histogram(lua_State *L) {
  size_t length;
  const uint8_t *text = (const uint8_t *)mzl_check_string(L, 1, "text", &length);
  int64_t counts[256] = {0};
  for (size_t i = 0; i < length; i++)
    counts[text[i]]++;
  lua_newtable(L);
  for (int byte = 0; byte < 256; byte++) {
    if (counts[byte] > 0) {
      mzl_push_integer(L, counts[byte]);
      lua_rawseti(L, -2, byte);
    }
  }
  return 1;
}

const luaL_Reg mzl_byte_bindings[] = {
    {"stride", core_stride},
    {"interleave", core_interleave},
    {"translate", core_translate},
    {"patch", core_patch},
    {"tones", core_tones},
    {"histogram", core_histogram},
    {NULL, NULL},
};
