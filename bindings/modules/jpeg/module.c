/* mazekit.jpeg: reading a picture as tones, through libjpeg. */
#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>
/* It needs the one above. */
#include <jerror.h>

#include "modules/tones.h"

/* libjpeg's state, in a userdata that frees it after an error. */
typedef struct decoder {
  struct jpeg_decompress_struct jpeg; /* first, so that a callback can find the rest */
  struct jpeg_error_mgr errors;
  struct jpeg_progress_mgr progress;
  jmp_buf escape;
  char cause[JMSG_LENGTH_MAX];
} decoder;

static int decoder_gc(lua_State *L) {
  jpeg_destroy_decompress(lua_touserdata(L, 1));
  return 0;
}

static void stop(j_common_ptr jpeg) {
  decoder *in = (decoder *)jpeg;
  in->errors.format_message(jpeg, in->cause);
  longjmp(in->escape, 1);
}

/* After most warnings libjpeg makes up the pixels that are missing. These few cost none. */
static void stop_on_warning(j_common_ptr jpeg, int level) {
  int code = jpeg->err->msg_code;
  if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
      code != JWRN_NOT_SEQUENTIAL && code != JWRN_ADOBE_XFORM)
    stop(jpeg);
}

/* Each scan is a pass over the whole picture, for a few bytes of the file. */
static void limit_scans(j_common_ptr jpeg) {
  enum { MOST_SCANS = 100 };
  decoder *in = (decoder *)jpeg;
  if (in->jpeg.input_scan_number > MOST_SCANS) {
    (void)snprintf(in->cause, sizeof in->cause, "it has more than %d scans", MOST_SCANS);
    longjmp(in->escape, 1);
  }
}

static bool read_header(decoder *in, const char *bytes, size_t length) {
  in->jpeg.err = jpeg_std_error(&in->errors);
  in->errors.error_exit = stop;
  in->errors.emit_message = stop_on_warning;
  if (setjmp(in->escape))
    return false;
  jpeg_create_decompress(&in->jpeg);
  in->progress.progress_monitor = limit_scans;
  in->jpeg.progress = &in->progress;
  jpeg_mem_src(&in->jpeg, (const unsigned char *)bytes, (unsigned long)length);
  jpeg_read_header(&in->jpeg, TRUE);
  if (in->jpeg.out_color_space != JCS_CMYK) /* which libjpeg does not convert */
    in->jpeg.out_color_space = JCS_RGB;
  return true;
}

/* Adobe's programs store the light that each ink leaves, and others the ink. */
static void inks_to_rgb(uint8_t *pixel, bool is_adobes) {
  for (int i = 0; i < 4 && !is_adobes; i++)
    pixel[i] = (uint8_t)(255 - pixel[i]);
  for (int i = 0; i < 3; i++)
    pixel[i] = (uint8_t)(pixel[i] * pixel[3] / 255);
}

static void read_rows(lua_State *L, decoder *in, uint8_t *row, uint8_t *plane) {
  mzl_tones tones;
  mzl_prepare_tones(&tones);
  while (in->jpeg.output_scanline < in->jpeg.output_height) {
    jpeg_read_scanlines(&in->jpeg, &row, 1);
    size_t step = (size_t)in->jpeg.output_components;
    for (uint8_t *pixel = row; pixel < row + step * in->jpeg.output_width; pixel += step) {
      if (step == 4)
        inks_to_rgb(pixel, in->jpeg.saw_Adobe_marker);
      *plane++ = mzl_tone_of(&tones, pixel[0], pixel[1], pixel[2], 255);
    }
    mzl_heed_hook(L);
  }
}

static bool read_pixels(lua_State *L, decoder *in, uint8_t *row, uint8_t *plane) {
  if (setjmp(in->escape))
    return false;
  jpeg_start_decompress(&in->jpeg);
  read_rows(L, in, row, plane);
  return true;
}

static int refuse(lua_State *L, decoder *in, const char *cause) {
  jpeg_destroy_decompress(&in->jpeg);
  lua_pushnil(L);
  lua_pushfstring(L, "bad JPEG: %s", cause);
  return 2;
}

/* jpeg.decode(bytes): rows, cols and tones; or nil and why not. */
static int jpeg_decode(lua_State *L) {
  enum { BEST_PIXELS_A_BYTE = 8 * 64 }; /* a bit for each block */
  size_t length;
  const char *bytes = mzl_check_string(L, 1, "bytes", &length);
  decoder *in = mzl_push_guard(L, sizeof *in, decoder_gc);
  if (!read_header(in, bytes, length))
    return refuse(L, in, in->cause);
  uint32_t width = in->jpeg.image_width;
  uint32_t height = in->jpeg.image_height;
  const char *flaw = mzl_size_flaw(L, width, height, length, BEST_PIXELS_A_BYTE);
  if (flaw)
    return refuse(L, in, flaw);
  uint8_t *plane = lua_newuserdata(L, (size_t)width * (height + 4));
  if (!read_pixels(L, in, plane + (size_t)width * height, plane))
    return refuse(L, in, in->cause);
  jpeg_destroy_decompress(&in->jpeg);
  return mzl_push_picture(L, width, height, plane);
}

static const luaL_Reg FUNCTIONS[] = {
    {"decode", jpeg_decode},
    {NULL, NULL},
};

MZK_API int luaopen_mazekit_jpeg(lua_State *L);
int luaopen_mazekit_jpeg(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
