/* mazekit.inflate: the compressions of Tiled's layers, through zlib and libzstd. */
#define ZLIB_CONST
#include <limits.h>
#include <zlib.h>
#ifdef MAZEKIT_ZSTD
#include <zstd.h>
#endif

#include "core/runtime/check.h"

typedef bool unpacker(const char *bytes, size_t length, void *result, size_t size);

static bool unpack_zlib(const char *bytes, size_t length, void *result, size_t size) {
  enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
  z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)length};
  stream.next_out = result;
  stream.avail_out = (uInt)size;
  if (length > UINT_MAX || inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
    return false;
  bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return is_whole;
}

/* (bytes, size): the data, if it is of just that size. */
static int unpack_with(lua_State *L, unpacker *unpack) {
  size_t length;
  const char *bytes = mzl_check_string(L, 1, "bytes", &length);
  size_t size = (size_t)mzl_check_integer(L, 2, "size", 1, 4 * (int64_t)MZK_MAX_ROOMS);
  void *result = lua_newuserdata(L, size);
  if (!unpack(bytes, length, result, size))
    return 0;
  lua_pushlstring(L, result, size);
  return 1;
}

static int inflate_zlib(lua_State *L) { return unpack_with(L, unpack_zlib); }

#ifdef MAZEKIT_ZSTD
static bool unpack_zstd(const char *bytes, size_t length, void *result, size_t size) {
  return ZSTD_decompress(result, size, bytes, length) == size;
}

static int inflate_zstd(lua_State *L) { return unpack_with(L, unpack_zstd); }
#endif

static const luaL_Reg FUNCTIONS[] = {
    {"zlib", inflate_zlib},
    {"gzip", inflate_zlib},
#ifdef MAZEKIT_ZSTD
    {"zstd", inflate_zstd},
#endif
    {NULL, NULL},
};

MZK_API int luaopen_mazekit_inflate(lua_State *L);
int luaopen_mazekit_inflate(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
