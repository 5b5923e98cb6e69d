/* The rules of Chase: reach the goal before a chaser reaches you. Chasers hunt by sight, and
 * mud slows everyone. */
#ifndef GAME_H
#define GAME_H

#include <mazekit/mazekit.h>

enum { MAX_CHASERS = 16 };

typedef enum game_state { PLAYING, ESCAPED, CAUGHT } game_state;

typedef struct chaser {
  mzk_room room;
  int rest; /* the turns before it may move again */
} chaser;

typedef struct game {
  mzk_maze *maze;
  mzk_workspace *workspace;
  mzk_view *view;   /* what the player sees, and so who sees the player */
  mzk_field *scent; /* the cost to where the player was last seen, which every chaser follows */
  mzk_room player;
  chaser chasers[MAX_CHASERS];
  int chaser_count, powers, steps;
  game_state state;
} game;

/* Runs a level's script. On failure it prints why. Either way, game_free must follow. */
bool game_load(game *g, const char *file);
void game_free(game *g);

/* Takes a step, smashing a wall if asked and able. */
void game_move(game *g, int side, bool smash);

#endif
