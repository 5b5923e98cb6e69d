/* mazekit.gif: animations, through giflib. All frames share one palette, so that no color flickers,
 * and each holds only the rectangle that has changed. */
#include <gif_lib.h>

#include "core/runtime/check.h"
#include "decode.h"
#include "modules/output.h"

static const char ANIMATION[] = "mazekit animation";

enum { COLORS = 256, UNCHANGED = COLORS - 1, CACHE_BITS = 16 };

typedef struct animation {
  GifFileType *gif; /* NULL once it is finished */
  mzl_output file;
  int width, height, color_count;
  GifColorType palette[COLORS];
  uint32_t nearest[1 << CACHE_BITS]; /* a color above its place in the palette, plus one */
  uint8_t planes[];                  /* what is shown, and then the frame being added */
} animation;

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int length) {
  return mzl_write_output(gif->UserData, bytes, (size_t)length) ? length : 0;
}

static bool close_file(animation *self) {
  int error;
  bool closed = !self->gif || EGifCloseFile(self->gif, &error) == GIF_OK;
  self->gif = NULL;
  return closed;
}

static int animation_gc(lua_State *L) {
  animation *self = luaL_checkudata(L, 1, ANIMATION);
  close_file(self);
  free(self->file.bytes);
  self->file = (mzl_output){0};
  return 0;
}

static animation *check_animation(lua_State *L) {
  animation *self = luaL_checkudata(L, 1, ANIMATION);
  if (!self->gif)
    mzl_error(L, "bad self: this animation has been finished");
  return self;
}

static bool write_head(animation *self) {
  static const GifByteType FOR_EVER[] = {1, 0, 0};
  int error;
  GifFileType *gif = self->gif = EGifOpen(&self->file, write_bytes, &error);
  if (!gif)
    return false;
  EGifSetGifVersion(gif, true);
  ColorMapObject map = {.ColorCount = COLORS, .BitsPerPixel = 8, .Colors = self->palette};
  return EGifPutScreenDesc(gif, self->width, self->height, 8, 0, &map) &&
         EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
         EGifPutExtensionBlock(gif, sizeof FOR_EVER, FOR_EVER) && EGifPutExtensionTrailer(gif);
}

/* gif.new(width, height, palette): the palette has red, green and blue of each color. */
static int gif_new(lua_State *L) {
  int width = (int)mzl_check_integer(L, 1, "width", 1, 16384);
  int height = (int)mzl_check_integer(L, 2, "height", 1, 16384);
  size_t length;
  const uint8_t *rgb = (const uint8_t *)mzl_check_string(L, 3, "palette", &length);
  if (length == 0 || length % 3 != 0 || length / 3 > UNCHANGED)
    mzl_bad_value(L, 3, "palette", "from 1 to 255 colors");
  size_t pixels = (size_t)width * (size_t)height;
  animation *self = memset(lua_newuserdata(L, sizeof *self + 2 * pixels), 0, sizeof *self);
  luaL_setmetatable(L, ANIMATION);
  self->width = width;
  self->height = height;
  for (; length > 0; length -= 3, rgb += 3)
    self->palette[self->color_count++] = (GifColorType){rgb[0], rgb[1], rgb[2]};
  memset(self->planes, UNCHANGED, pixels);
  if (!write_head(self))
    mzl_error(L, "not enough memory");
  return 1;
}

static uint8_t nearest_to(animation *self, const uint8_t *pixel) {
  uint32_t color = (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
  uint32_t *cached = &self->nearest[color * 0x9E3779B9U >> (32 - CACHE_BITS)];
  if (*cached >> 8 == color && (uint8_t)*cached != 0)
    return (uint8_t)(*cached - 1);
  int best = 0;
  for (int i = 0, least = INT32_MAX; i < self->color_count; i++) {
    int red = self->palette[i].Red - pixel[0];
    int green = self->palette[i].Green - pixel[1];
    int blue = self->palette[i].Blue - pixel[2];
    int distance = red * red + green * green + blue * blue;
    best = distance < least ? i : best;
    least = distance < least ? distance : least;
  }
  *cached = color << 8 | (uint32_t)(best + 1);
  return (uint8_t)best;
}

typedef struct box {
  int left, top, right, bottom;
} box;

/* Fills in the frame, and returns what has changed: a pixel at least. */
static box compare(animation *self, const uint8_t *pixel, uint8_t *frame) {
  uint8_t *shown = self->planes;
  box changed = {self->width, self->height, 0, 0};
  for (int y = 0; y < self->height; y++) {
    for (int x = 0; x < self->width; x++, pixel += 4, shown++, frame++) {
      uint8_t color = nearest_to(self, pixel);
      *frame = color == *shown ? UNCHANGED : color;
      if (color != *shown)
        changed = (box){x < changed.left ? x : changed.left, y < changed.top ? y : changed.top,
                        x >= changed.right ? x + 1 : changed.right, y + 1};
      *shown = color;
    }
  }
  return changed.bottom > 0 ? changed : (box){0, 0, 1, 1};
}

/* animation:add(pixels, hundredths): four bytes each, and how long they stay. */
static int animation_add(lua_State *L) {
  animation *self = check_animation(L);
  size_t length;
  const uint8_t *pixels = (const uint8_t *)mzl_check_string(L, 2, "pixels", &length);
  int delay = (int)mzl_check_integer(L, 3, "delay", 0, UINT16_MAX);
  size_t width = (size_t)self->width;
  if (length != 4 * width * (size_t)self->height)
    mzl_bad_value(L, 2, "pixels", "a frame of the animation's size");
  uint8_t *frame = self->planes + length / 4;
  box b = compare(self, pixels, frame);
  GifByteType control[4];
  EGifGCBToExtension(&(GraphicsControlBlock){DISPOSE_DO_NOT, false, delay, UNCHANGED}, control);
  bool written =
      EGifPutExtension(self->gif, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
      EGifPutImageDesc(self->gif, b.left, b.top, b.right - b.left, b.bottom - b.top, false, NULL);
  for (int y = b.top; written && y < b.bottom; y++)
    written = EGifPutLine(self->gif, frame + (size_t)y * width + b.left, b.right - b.left);
  if (!written)
    mzl_error(L, "not enough memory");
  return 0;
}

/* animation:finish(): its bytes. */
static int animation_finish(lua_State *L) {
  animation *self = check_animation(L);
  if (!close_file(self))
    mzl_error(L, "not enough memory");
  lua_pushlstring(L, self->file.bytes, self->file.length);
  return 1;
}

static const luaL_Reg METHODS[] = {
    {"add", animation_add},
    {"finish", animation_finish},
    {NULL, NULL},
};

static const luaL_Reg FUNCTIONS[] = {
    {"new", gif_new},
    {"decode", mzl_decode_gif},
    {NULL, NULL},
};

MZK_API int luaopen_mazekit_gif(lua_State *L);
int luaopen_mazekit_gif(lua_State *L) {
  luaL_newmetatable(L, ANIMATION);
  luaL_newlib(L, METHODS);
  lua_setfield(L, -2, "__index");
  lua_pushcfunction(L, animation_gc);
  lua_setfield(L, -2, "__gc");
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
