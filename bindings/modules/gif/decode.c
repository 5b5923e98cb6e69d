/* Reading a GIF file as tones. DGifSlurp is not used, since it allocates whatever size a frame
 * claims. */
#include "decode.h"

#include <gif_lib.h>
#include <string.h>

#include "modules/tones.h"

typedef struct decoder {
  GifFileType *gif;
  const char *next, *end;
  int clear; /* the color that is transparent */
} decoder;

static void release(decoder *in) {
  int error;
  if (in->gif)
    DGifCloseFile(in->gif, &error);
  in->gif = NULL;
}

static int decoder_gc(lua_State *L) {
  release(lua_touserdata(L, 1));
  return 0;
}

static int take_bytes(GifFileType *gif, GifByteType *bytes, int length) {
  decoder *in = gif->UserData;
  if (length > in->end - in->next)
    return 0;
  memcpy(bytes, in->next, (size_t)length);
  in->next += length;
  return length;
}

static bool read_extension(decoder *in) {
  int code;
  GifByteType *block;
  GraphicsControlBlock control;
  if (!DGifGetExtension(in->gif, &code, &block))
    return false;
  if (block && code == GRAPHICS_EXT_FUNC_CODE && DGifExtensionToGCB(block[0], block + 1, &control))
    in->clear = control.TransparentColor;
  while (block)
    if (!DGifGetExtensionNext(in->gif, &block))
      return false;
  return true;
}

static bool find_frame(decoder *in) {
  GifRecordType type;
  while (DGifGetRecordType(in->gif, &type) && type != TERMINATE_RECORD_TYPE) {
    if (type == IMAGE_DESC_RECORD_TYPE)
      return DGifGetImageDesc(in->gif);
    if (!read_extension(in))
      break;
  }
  return false;
}

static void find_tones(const decoder *in, const ColorMapObject *map, uint8_t *palette) {
  mzl_tones tones;
  mzl_prepare_tones(&tones);
  for (int i = 0; i < 256; i++) {
    GifColorType color = i < map->ColorCount ? map->Colors[i] : (GifColorType){0};
    palette[i] = mzl_tone_of(&tones, color.Red, color.Green, color.Blue, i == in->clear ? 0 : 255);
  }
}

static bool read_pixels(lua_State *L, decoder *in, const uint8_t *palette, uint8_t *plane,
                        size_t width) {
  static const int TOPS[] = {0, 4, 2, 1};
  static const int STEPS[] = {8, 8, 4, 2};
  GifImageDesc frame = in->gif->Image;
  for (int pass = 0; pass < (frame.Interlace ? 4 : 1); pass++) {
    for (int y = TOPS[pass]; y < frame.Height; y += frame.Interlace ? STEPS[pass] : 1) {
      uint8_t *row = plane + (size_t)(frame.Top + y) * width + frame.Left;
      if (!DGifGetLine(in->gif, row, frame.Width))
        return false;
      for (int x = 0; x < frame.Width; x++)
        row[x] = palette[row[x]];
      mzl_heed_hook(L);
    }
  }
  return true;
}

static int refuse(lua_State *L, decoder *in, const char *cause) {
  release(in);
  lua_pushnil(L);
  lua_pushfstring(L, "bad GIF: %s", cause ? cause : "it has no picture");
  return 2;
}

/* The frame lies on a screen, which some programs make too small for it. */
static uint32_t extent_of(int screen, int offset, int frame) {
  return frame == 0 ? 0 : (uint32_t)(screen > offset + frame ? screen : offset + frame);
}

int mzl_decode_gif(lua_State *L) {
  enum { BEST_PIXELS_A_BYTE = 4096 * 8 / 12 }; /* the longest string, in the longest code */
  size_t length;
  const char *bytes = mzl_check_string(L, 1, "bytes", &length);
  decoder *in = mzl_push_guard(L, sizeof *in, decoder_gc);
  *in = (decoder){.next = bytes, .end = bytes + length, .clear = NO_TRANSPARENT_COLOR};
  int error = 0;
  in->gif = DGifOpen(in, take_bytes, &error);
  if (!in->gif || !find_frame(in))
    return refuse(L, in, GifErrorString(in->gif ? in->gif->Error : error));
  GifImageDesc frame = in->gif->Image;
  uint32_t width = extent_of(in->gif->SWidth, frame.Left, frame.Width);
  uint32_t height = extent_of(in->gif->SHeight, frame.Top, frame.Height);
  const ColorMapObject *map =
      in->gif->Image.ColorMap ? in->gif->Image.ColorMap : in->gif->SColorMap;
  const char *flaw = mzl_size_flaw(L, width, height, length, BEST_PIXELS_A_BYTE);
  if (flaw || !map)
    return refuse(L, in, flaw ? flaw : "it has no colors");
  uint8_t palette[256];
  find_tones(in, map, palette);
  uint8_t *plane = lua_newuserdata(L, (size_t)width * height);
  memset(plane, MZL_GRAYS - 1, (size_t)width * height); /* viewers leave the rest clear */
  if (!read_pixels(L, in, palette, plane, width))
    return refuse(L, in, GifErrorString(in->gif->Error));
  release(in);
  return mzl_push_picture(L, width, height, plane);
}
