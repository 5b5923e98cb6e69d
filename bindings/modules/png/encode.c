/* Writing a canvas as a PNG file. */
#include <png.h>

#include "module.h"
#include "modules/output.h"

enum { LARGE = 1 << 22 }; /* pixels */

/* libpng's state and the file so far, in a userdata that frees them after an error. */
typedef struct encoder {
  png_structp png;
  png_infop info;
  mzl_output file;
} encoder;

static void release(encoder *out) {
  png_destroy_write_struct(&out->png, &out->info);
  free(out->file.bytes);
  *out = (encoder){0};
}

static int encoder_gc(lua_State *L) {
  release(lua_touserdata(L, 1));
  return 0;
}

/* libpng's type for this function lacks the const. */
static void append(png_structp png, png_bytep bytes,
                   size_t length) { // NOLINT(readability-non-const-parameter)
  encoder *out = png_get_io_ptr(png);
  if (!mzl_write_output(&out->file, bytes, length))
    png_error(png, "not enough memory");
}

static void flush_nothing(png_structp png) { (void)png; }

static void stop_quietly(png_structp png, png_const_charp message) {
  (void)message;
  png_longjmp(png, 1);
}

static bool write_image(lua_State *L, png_structp png, png_infop info, const mzl_canvas *canvas,
                        const char *title, double dpi) {
  if (setjmp(png_jmpbuf(png)))
    return false;
  png_set_user_limits(png, MZK_MAX_ROOMS, MZK_MAX_ROOMS);
  png_set_IHDR(png, info, (png_uint_32)canvas->width, (png_uint_32)canvas->height, 8,
               canvas->is_opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_filter(png, 0, PNG_FILTER_UP); /* most rows are much like the one above */
  if ((int64_t)canvas->width * canvas->height >
      LARGE) /* the usual level would take most of the time */
    png_set_compression_level(png, 2);
  png_uint_32 a_meter = (png_uint_32)(dpi / 0.0254 + 0.5);
  if (a_meter > 0)
    png_set_pHYs(png, info, a_meter, a_meter, PNG_RESOLUTION_METER);
  if (title)
    png_set_text(png, info,
                 &(png_text){.compression = PNG_ITXT_COMPRESSION_NONE,
                             .key = "Title",
                             .text = (char *)title},
                 1);
  png_write_info(png, info);
  if (canvas->is_opaque)
    png_set_filler(png, 0, PNG_FILLER_AFTER);
  for (size_t y = 0; y < (size_t)canvas->height; y++) {
    png_write_row(png, canvas->pixels + 4 * y * (size_t)canvas->width);
    mzl_heed_hook(L);
  }
  png_write_end(png, NULL);
  return true;
}

void mzl_encode_png(lua_State *L, const mzl_canvas *canvas, const char *title, double dpi) {
  encoder *out = mzl_push_guard(L, sizeof *out, encoder_gc);
  out->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, stop_quietly, NULL);
  out->info = png_create_info_struct(out->png);
  png_set_write_fn(out->png, out, append, flush_nothing);
  if (!out->info || !write_image(L, out->png, out->info, canvas, title, dpi))
    mzl_error(L, "not enough memory");
  lua_pushlstring(L, out->file.bytes, out->file.length);
  release(out);
}
