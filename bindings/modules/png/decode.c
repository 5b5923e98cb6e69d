/* Reading a PNG file as tones.
 *
 * libpng's simplified reader is not used: it garbles interlaced 16-bit pictures, and stops at a
 * width of a million. */
#include <png.h>
#include <string.h>

#include "module.h"
#include "modules/tones.h"

/* libpng's state, in a userdata that frees it after an error. */
typedef struct decoder {
  png_structp png;
  png_infop info;
  const char *next, *end;
  uint32_t width, height;
  char cause[128];
} decoder;

static void release(decoder *in) { png_destroy_read_struct(&in->png, &in->info, NULL); }

static int decoder_gc(lua_State *L) {
  release(lua_touserdata(L, 1));
  return 0;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t length) {
  decoder *in = png_get_io_ptr(png);
  if (length > (size_t)(in->end - in->next))
    png_error(png, "the file ends too soon: is it cut short?");
  memcpy(bytes, in->next, length);
  in->next += length;
}

static void stop(png_structp png, png_const_charp message) {
  decoder *in = png_get_error_ptr(png);
  (void)snprintf(in->cause, sizeof in->cause, "%s", message);
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp warning) {
  (void)png;
  (void)warning;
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

static bool read_header(decoder *in) {
  if (setjmp(png_jmpbuf(in->png)))
    return false;
  png_set_read_fn(in->png, in, take_bytes);
  png_set_user_limits(in->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_keep_unknown_chunks(in->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* text may be huge */
  png_set_keep_unknown_chunks(in->png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                              (png_const_bytep) "gAMA\0cHRM\0sRGB\0iCCP\0sBIT", 5);
  png_read_info(in->png, in->info);
  in->width = png_get_image_width(in->png, in->info);
  in->height = png_get_image_height(in->png, in->info);
  return true;
}

/* Four bytes a pixel, whatever the file has: its color in sRGB, and its opacity. */
static void ask_for_rgba(png_structp png, png_infop info) {
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_alpha_mode_fixed(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
  png_read_update_info(png, info);
  if (png_get_rowbytes(png, info) != 4 * (size_t)png_get_image_width(png, info))
    png_error(png, "its colors cannot be made RGB");
}

/* The pixels that one pass over the picture holds. Only an interlaced one has several. */
typedef struct pass {
  uint32_t top, left, down, across;
} pass;

static const pass WHOLE = {0, 0, 1, 1};

static pass interlaced_pass(int number) {
  return (pass){(uint32_t)PNG_PASS_START_ROW(number), (uint32_t)PNG_PASS_START_COL(number),
                (uint32_t)PNG_PASS_ROW_OFFSET(number), (uint32_t)PNG_PASS_COL_OFFSET(number)};
}

static void read_pass(lua_State *L, const decoder *in, pass p, uint8_t *row, uint8_t *plane) {
  mzl_tones tones;
  mzl_prepare_tones(&tones);
  for (uint32_t y = p.top; y < in->height && p.left < in->width; y += p.down) {
    png_read_row(in->png, row, NULL);
    const uint8_t *pixel = row;
    for (uint32_t x = p.left; x < in->width; x += p.across, pixel += 4)
      plane[(size_t)y * in->width + x] =
          mzl_tone_of(&tones, pixel[0], pixel[1], pixel[2], pixel[3]);
    mzl_heed_hook(L);
  }
}

static bool read_pixels(lua_State *L, const decoder *in, uint8_t *row, uint8_t *plane) {
  if (setjmp(png_jmpbuf(in->png)))
    return false;
  ask_for_rgba(in->png, in->info);
  if (png_get_interlace_type(in->png, in->info) == PNG_INTERLACE_NONE)
    read_pass(L, in, WHOLE, row, plane);
  else
    for (int number = 0; number < PNG_INTERLACE_ADAM7_PASSES; number++)
      read_pass(L, in, interlaced_pass(number), row, plane);
  return true;
}

static int refuse(lua_State *L, decoder *in, const char *cause) {
  release(in);
  lua_pushnil(L);
  lua_pushfstring(L, "bad PNG: %s", cause);
  return 2;
}

int mzl_decode_png(lua_State *L) {
  enum { BEST_PIXELS_A_BYTE = 8 * 1032 }; /* one bit a pixel, at deflate's best */
  size_t length;
  const char *bytes = mzl_check_string(L, 1, "bytes", &length);
  decoder *in = mzl_push_guard(L, sizeof *in, decoder_gc);
  if (!chunks_fit((const unsigned char *)bytes, length))
    return refuse(L, in, "a chunk is longer than the file: is it cut short?");
  in->next = bytes;
  in->end = bytes + length;
  in->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, in, stop, ignore);
  in->info = png_create_info_struct(in->png);
  if (!in->info)
    mzl_error(L, "not enough memory");
  if (!read_header(in))
    return refuse(L, in, in->cause);
  const char *flaw = mzl_size_flaw(L, in->width, in->height, length, BEST_PIXELS_A_BYTE);
  if (flaw)
    return refuse(L, in, flaw);
  size_t size = (size_t)in->width * in->height;
  uint8_t *plane = lua_newuserdata(L, size + 4 * (size_t)in->width);
  if (!read_pixels(L, in, plane + size, plane))
    return refuse(L, in, in->cause);
  release(in);
  return mzl_push_picture(L, in->width, in->height, plane);
}
