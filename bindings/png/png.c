/* mazekit.png: reading and drawing pictures through libpng. It is a module of its own, so that the
 * core needs no libpng. */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "../check.h"
#include "canvas.h"

static const char CANVAS[] = "mazekit canvas";
static const char ENCODER[] = "mazekit png encoder";

static int refuse(lua_State *L, const char *cause) {
  lua_pushnil(L);
  lua_pushfstring(L, "bad PNG: %s", cause);
  return 2;
}

/* libpng allocates what a chunk says it holds before it looks whether the file has that much. */
static bool chunks_fit(const unsigned char *bytes, size_t length) {
  enum { SIGNATURE = 8, FRAME = 12 }; /* around a chunk's data: its length, name and checksum */
  if (png_sig_cmp(bytes, 0, length) != 0)
    return true; /* it will say that this is no PNG */
  for (size_t at = SIGNATURE; at + 8 <= length && memcmp(bytes + at + 4, "IEND", 4) != 0;) {
    size_t size = png_get_uint_32(bytes + at);
    if (size > length - at)
      return false;
    at += size + FRAME;
  }
  return true;
}

/* png.decode(bytes): rows, cols and a plane with "#" for each dark pixel; or nil, message. */
static int png_decode(lua_State *L) {
  enum { BEST_PIXELS_A_BYTE = 8 * 1032 }; /* one bit a pixel, at deflate's best */
  size_t length;
  const char *bytes = mzl_check_string(L, 1, "bytes", &length);
  if (!chunks_fit((const unsigned char *)bytes, length))
    return refuse(L, "a chunk is longer than the file: is it cut short?");
  png_image image = {.version = PNG_IMAGE_VERSION};
  if (!png_image_begin_read_from_memory(&image, bytes, length))
    return refuse(L, image.message);
  /* libpng holds nothing while Lua allocates, since that may not return. */
  png_image_free(&image);
  uint64_t size = (uint64_t)image.width * image.height;
  if (size > MZK_MAX_ROOMS)
    return refuse(L, lua_pushfstring(L, "%d x %d is past the limit of 2^28 (268435456) rooms",
                                     (int)image.height, (int)image.width));
  if (size / BEST_PIXELS_A_BYTE > length)
    return refuse(L, "the file is too short for the size that it claims");
  uint8_t *pixels = lua_newuserdata(L, (size_t)size);
  if (!png_image_begin_read_from_memory(&image, bytes, length))
    return refuse(L, image.message);
  image.format = PNG_FORMAT_GRAY;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (!png_image_finish_read(&image, &(png_color){255, 255, 255}, pixels, 0, NULL))
    return refuse(L, image.message);
  for (size_t i = 0; i < size; i++)
    pixels[i] = pixels[i] < 128 ? '#' : ' ';
  lua_pushinteger(L, image.height);
  lua_pushinteger(L, image.width);
  lua_pushlstring(L, (const char *)pixels, (size_t)size);
  return 3;
}

/* png.canvas(width, height): clear to begin with. */
static int png_canvas(lua_State *L) {
  int64_t width = mzl_check_integer(L, 1, "width", 1, MZK_MAX_ROOMS);
  int64_t height = mzl_check_integer(L, 2, "height", 1, MZK_MAX_ROOMS / width);
  size_t size = sizeof(mzl_canvas) + 4 * (size_t)width * (size_t)height;
  mzl_canvas *canvas = memset(lua_newuserdata(L, size), 0, size);
  canvas->width = (int32_t)width;
  canvas->height = (int32_t)height;
  luaL_setmetatable(L, CANVAS);
  return 1;
}

static uint32_t check_color(lua_State *L) {
  return (uint32_t)mzl_check_integer(L, 2, "color", 0, 0xFFFFFF);
}

static double check_coordinate(lua_State *L, int index) {
  double value = mzl_check_number(L, index, "coordinate");
  if (!(value > -1e9 && value < 1e9))
    mzl_bad_value(L, index, "coordinate", "one near the canvas");
  return value;
}

static mzl_spot check_spot(lua_State *L, int index) {
  return (mzl_spot){check_coordinate(L, index), check_coordinate(L, index + 1)};
}

/* canvas:line(color, width, x1, y1, x2, y2) */
static int canvas_line(lua_State *L) {
  mzl_canvas_line(luaL_checkudata(L, 1, CANVAS), check_spot(L, 4), check_spot(L, 6),
                  check_coordinate(L, 3), check_color(L));
  return 0;
}

/* canvas:fill(color, { x1, y1, x2, y2, ... }) */
static int canvas_fill(lua_State *L) {
  mzl_canvas *canvas = luaL_checkudata(L, 1, CANVAS);
  mzl_check_table(L, 3, "corners");
  size_t count = lua_rawlen(L, 3) / 2;
  if (count > MZL_MAX_CORNERS)
    mzl_bad_value(L, 3, "corners", "at most %d", MZL_MAX_CORNERS);
  mzl_spot corners[MZL_MAX_CORNERS];
  for (size_t i = 0; i < count; i++) {
    lua_settop(L, 3);
    lua_rawgeti(L, 3, 2 * (int)i + 1);
    lua_rawgeti(L, 3, 2 * (int)i + 2);
    corners[i] = check_spot(L, 4);
  }
  mzl_canvas_fill(canvas, corners, count, check_color(L));
  return 0;
}

/* libpng's state and the file so far, in a userdata that frees them after an error. */
typedef struct encoder {
  png_structp png;
  png_infop info;
  char *bytes;
  size_t length, capacity;
} encoder;

static void release(encoder *out) {
  png_destroy_write_struct(&out->png, &out->info);
  free(out->bytes);
  *out = (encoder){0};
}

static int encoder_gc(lua_State *L) {
  release(luaL_checkudata(L, 1, ENCODER));
  return 0;
}

/* libpng's type for this function lacks the const. */
static void append(png_structp png, png_bytep bytes,
                   size_t length) { // NOLINT(readability-non-const-parameter)
  encoder *out = png_get_io_ptr(png);
  if (out->length + length > out->capacity) {
    char *grown = realloc(out->bytes, 2 * (out->length + length));
    if (!grown)
      png_error(png, "not enough memory");
    out->bytes = grown;
    out->capacity = 2 * (out->length + length);
  }
  memcpy(out->bytes + out->length, bytes, length);
  out->length += length;
}

static void flush_nothing(png_structp png) { (void)png; }

static void stop_quietly(png_structp png, png_const_charp message) {
  (void)message;
  png_longjmp(png, 1);
}

static bool write_image(lua_State *L, png_structp png, png_infop info, const mzl_canvas *canvas,
                        const char *title) {
  if (setjmp(png_jmpbuf(png)))
    return false;
  png_set_user_limits(png, MZK_MAX_ROOMS, MZK_MAX_ROOMS);
  png_set_IHDR(png, info, (png_uint_32)canvas->width, (png_uint_32)canvas->height, 8,
               PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
               PNG_FILTER_TYPE_DEFAULT);
  png_set_filter(png, 0, PNG_FILTER_UP); /* most rows are much like the one above */
  if (title)
    png_set_text(png, info,
                 &(png_text){.compression = PNG_ITXT_COMPRESSION_NONE,
                             .key = "Title",
                             .text = (char *)title},
                 1);
  png_write_info(png, info);
  for (size_t y = 0; y < (size_t)canvas->height; y++) {
    png_write_row(png, canvas->pixels + 4 * y * (size_t)canvas->width);
    mzl_heed_hook(L);
  }
  png_write_end(png, NULL);
  return true;
}

/* canvas:encode(title): the bytes of a PNG file. */
static int canvas_encode(lua_State *L) {
  const mzl_canvas *canvas = luaL_checkudata(L, 1, CANVAS);
  const char *title = luaL_optstring(L, 2, NULL);
  encoder *out = memset(lua_newuserdata(L, sizeof *out), 0, sizeof *out);
  luaL_setmetatable(L, ENCODER);
  out->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, stop_quietly, NULL);
  out->info = png_create_info_struct(out->png);
  png_set_write_fn(out->png, out, append, flush_nothing);
  if (!out->info || !write_image(L, out->png, out->info, canvas, title))
    mzl_error(L, "not enough memory");
  lua_pushlstring(L, out->bytes, out->length);
  release(out);
  return 1;
}

static const luaL_Reg METHODS[] = {
    {"line", canvas_line},
    {"fill", canvas_fill},
    {"encode", canvas_encode},
    {NULL, NULL},
};

static const luaL_Reg FUNCTIONS[] = {
    {"decode", png_decode},
    {"canvas", png_canvas},
    {NULL, NULL},
};

MZK_API int luaopen_mazekit_png(lua_State *L);
int luaopen_mazekit_png(lua_State *L) {
  luaL_newmetatable(L, ENCODER);
  lua_pushcfunction(L, encoder_gc);
  lua_setfield(L, -2, "__gc");
  luaL_newmetatable(L, CANVAS);
  luaL_newlib(L, METHODS);
  lua_setfield(L, -2, "__index");
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
