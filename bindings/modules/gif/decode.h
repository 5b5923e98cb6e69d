#ifndef MAZEKIT_BINDINGS_GIF_DECODE_H
#define MAZEKIT_BINDINGS_GIF_DECODE_H

#include "core/runtime/check.h"

/* gif.decode(bytes): rows, cols and tones of its first frame; or nil and why not. */
int mzl_decode_gif(lua_State *L);

#endif
