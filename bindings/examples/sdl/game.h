/* The rules of Chase: reach the goal before a chaser reaches you. */
#ifndef GAME_H
#define GAME_H

#include <mazekit/mazekit.h>

enum { MAX_CHASERS = 16 };

typedef enum game_state { PLAYING, ESCAPED, CAUGHT } game_state;

typedef struct game {
  mzk_maze *maze;
  mzk_workspace *workspace;
  mzk_field *scent; /* the distance from the player, which every chaser follows */
  mzk_room player, chasers[MAX_CHASERS];
  int chaser_count, powers, steps;
  game_state state;
} game;

/* Runs a level's script. On failure it prints why. Either way, game_free must follow. */
bool game_load(game *g, const char *file);
void game_free(game *g);

/* Takes a step, smashing a wall if asked and able. */
void game_move(game *g, int side, bool smash);

#endif
