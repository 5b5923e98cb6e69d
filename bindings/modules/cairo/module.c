/* mazekit.cairo: PDF files, and lettering in the system's fonts. It is a module of its own, so that
 * the core needs no cairo. */
#include "module.h"

static cairo_t *new_mask(int width, int height) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return cr;
}

static cairo_text_extents_t measure(lua_State *L, const mzl_lettering *lettering) {
  cairo_t *cr = new_mask(1, 1);
  cairo_text_extents_t extents = mzl_set_font(cr, lettering);
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  mzl_check_cairo(L, status);
  return extents;
}

/* cairo.measure(text, font, bold, size): how far it moves the pen. */
static int cairo_measure(lua_State *L) {
  mzl_lettering lettering = mzl_check_lettering(L, 1);
  lua_pushnumber(L, measure(L, &lettering).x_advance);
  return 1;
}

/* cairo.letter(text, font, bold, size, x, y): the left, top and width of the pixels that it covers
 * with its baseline beginning there, and a byte of cover for each. */
static int cairo_letter(lua_State *L) {
  enum { LARGEST = 32000 };
  mzl_lettering lettering = mzl_check_lettering(L, 1);
  mzk_point at = {mzl_check_length(L, 5, "x"), mzl_check_length(L, 6, "y")};
  cairo_text_extents_t ink = measure(L, &lettering);
  if (ink.width > LARGEST || ink.height > LARGEST)
    mzl_bad_value(L, 1, "text", "one that is less than %d pixels long", LARGEST);
  mzk_point corner = {floor(at.x + ink.x_bearing) - 1, floor(at.y + ink.y_bearing) - 1};
  size_t width = (size_t)ink.width + 4;
  size_t height = (size_t)ink.height + 4;
  char *cover = lua_newuserdata(L, width * height);

  cairo_t *cr = new_mask((int)width, (int)height);
  mzl_set_font(cr, &lettering);
  cairo_move_to(cr, at.x - corner.x, at.y - corner.y);
  cairo_text_path(cr, lettering.text); /* as a path, it is not moved to a whole pixel */
  cairo_fill(cr);
  cairo_surface_t *surface = cairo_get_target(cr);
  cairo_surface_flush(surface);
  cairo_status_t status = cairo_status(cr);
  size_t stride = (size_t)cairo_image_surface_get_stride(surface);
  for (size_t y = 0; y < height && status == CAIRO_STATUS_SUCCESS; y++)
    memcpy(cover + y * width, cairo_image_surface_get_data(surface) + y * stride, width);
  cairo_destroy(cr);
  mzl_check_cairo(L, status);

  mzl_push_number(L, corner.x);
  mzl_push_number(L, corner.y);
  mzl_push_number(L, (double)width);
  lua_pushlstring(L, cover, width * height);
  return 4;
}

static const luaL_Reg FUNCTIONS[] = {
    {"measure", cairo_measure},
    {"letter", cairo_letter},
    {"pdf", mzl_new_pdf},
    {NULL, NULL},
};

MZK_API int luaopen_mazekit_cairo(lua_State *L);
int luaopen_mazekit_cairo(lua_State *L) {
  mzl_define_pdf(L);
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
