/* Mazes and results as flat arrays of plain numbers, for a texture, a mesh or another language.
 *
 * Each mzk_flatten_* returns how many numbers there are, and writes them only if `capacity` holds
 * them all. So a first call with NULL and 0 asks for the size. */
#ifndef MAZEKIT_BUFFERS_H
#define MAZEKIT_BUFFERS_H

#include "search.h"
#include "segments.h"

/* The values of tiles, as in Lua's to_table. A room that is cut away is solid. */
enum { MZK_FLOOR_TILE, MZK_SOLID_TILE, MZK_START_TILE, MZK_GOAL_TILE };

/* Why tiles cannot show this maze, or NULL. They hold square mazes with no weave and no one-way
 * passage. Links, costs and marks are not in them, and have calls of their own. */
MZK_API const char *mzk_tiles_flaw(const mzk_maze *maze);
/* The number of rows and columns of tiles, or zeros if there is a flaw. A tile maze keeps its size.
 * Otherwise each wall and corner takes a tile, as in Lua's to_tiles, and each floor has a border of
 * its own. */
MZK_API mzk_position mzk_tiles_size(const mzk_maze *maze);
/* The tile that stands for a room. */
MZK_API mzk_position mzk_tile_of(const mzk_maze *maze, mzk_room room);
/* Writes the tiles row by row. */
MZK_API size_t mzk_flatten_tiles(const mzk_maze *maze, uint8_t *tiles, size_t capacity);

/* x1, y1, x2 and y2 of each straight line. An arc becomes lines that stray from it by at most
 * `tolerance` of a room; 0 is a hundredth, and the least is a ten-thousandth. */
MZK_API size_t mzk_flatten_segments(const mzk_segments *segments, double tolerance, float *ends,
                                    size_t capacity);

/* mzk_field_at for each room's id. */
MZK_API size_t mzk_flatten_distances(const mzk_field *field, uint32_t *distances, size_t capacity);

#endif
