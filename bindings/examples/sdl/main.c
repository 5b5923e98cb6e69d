/* Chase, in SDL2. WASD or the arrows move, and with Shift smash a wall.
 *
 *   chase LEVEL.lua [KEYS [SCREENSHOT.bmp]]      KEYS, such as ddSs, are played instead of yours */
#include <SDL.h>

#include "game.h"

enum { ROOM = 48, MARGIN = 16, WALL = 4 };

static int pixel(double place) { return MARGIN + (int)(place * ROOM); }

static void draw_piece(SDL_Renderer *renderer, const game *g, mzk_room room, int size,
                       SDL_Color color) {
  mzk_point at = mzk_grid_center(mzk_maze_grid(g->maze), room);
  SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
  SDL_RenderFillRect(renderer,
                     &(SDL_Rect){pixel(at.x) - size / 2, pixel(at.y) - size / 2, size, size});
}

static void draw_floor(SDL_Renderer *renderer, const game *g) {
  for (mzk_room room = 0; room < mzk_grid_size(mzk_maze_grid(g->maze)); room++) {
    bool lit = mzk_view_contains(g->view, room);
    if (mzk_maze_cost(g->maze, room) > 1)
      draw_piece(renderer, g, room, ROOM,
                 lit ? (SDL_Color){140, 104, 60, 255} : (SDL_Color){74, 54, 32, 255});
    else if (lit)
      draw_piece(renderer, g, room, ROOM, (SDL_Color){70, 78, 94, 255});
  }
}

static void draw_walls(SDL_Renderer *renderer, const mzk_maze *maze) {
  SDL_SetRenderDrawColor(renderer, 220, 224, 230, 255);
  for (mzk_room room = 0; room < mzk_grid_size(mzk_maze_grid(maze)); room++) {
    for (int side = MZK_NORTH; side <= MZK_WEST && mzk_maze_has_room(maze, room); side++) {
      mzk_edge edge = mzk_grid_edge(mzk_maze_grid(maze), room, side);
      SDL_Rect bar = {pixel(SDL_min(edge.from.x, edge.to.x)) - WALL / 2,
                      pixel(SDL_min(edge.from.y, edge.to.y)) - WALL / 2,
                      WALL + (side % 2 ? 0 : ROOM), WALL + (side % 2 ? ROOM : 0)};
      if (mzk_maze_way(maze, room, side) != MZK_OPEN)
        SDL_RenderFillRect(renderer, &bar);
    }
  }
}

static void draw(SDL_Renderer *renderer, const game *g) {
  SDL_SetRenderDrawColor(renderer, g->state == CAUGHT ? 90 : 24, g->state == ESCAPED ? 70 : 28, 36,
                         255);
  SDL_RenderClear(renderer);
  draw_floor(renderer, g);
  draw_walls(renderer, g->maze);
  size_t goal_count;
  const mzk_room *goals = mzk_maze_goals(g->maze, &goal_count);
  for (size_t i = 0; i < goal_count; i++)
    draw_piece(renderer, g, goals[i], 36, (SDL_Color){0, 158, 115, 255});
  draw_piece(renderer, g, g->player, 24, (SDL_Color){86, 180, 233, 255});
  for (int i = 0; i < g->chaser_count; i++)
    draw_piece(renderer, g, g->chasers[i].room, 20, (SDL_Color){230, 159, 0, 255});
}

static void press(game *g, SDL_Keysym key) {
  static const SDL_Keycode KEYS[] = {SDLK_w,  SDLK_d,     SDLK_s,    SDLK_a,
                                     SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};
  for (int i = 0; i < 8; i++)
    if (key.sym == KEYS[i])
      game_move(g, i % 4, key.mod & KMOD_SHIFT);
}

static void queue_keys(const char *keys) {
  for (; *keys; keys++) {
    SDL_Keysym key = {.sym = SDL_tolower(*keys), .mod = SDL_isupper(*keys) ? KMOD_LSHIFT : 0};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
  }
  SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

static void play(game *g, SDL_Window *window, SDL_Renderer *renderer) {
  static const char *const STATES[] = {"playing", "escaped", "caught"};
  char status[80];
  SDL_Event event = {0};
  do {
    if (event.type == SDL_KEYDOWN)
      press(g, event.key.keysym);
    SDL_snprintf(status, sizeof status, "%s: %d steps, %d powers left", STATES[g->state], g->steps,
                 g->powers);
    SDL_SetWindowTitle(window, status);
    draw(renderer, g);
    SDL_RenderPresent(renderer);
    SDL_UpdateWindowSurface(window);
  } while (SDL_WaitEvent(&event) && event.type != SDL_QUIT);
  puts(status);
}

int main(int argc, char **argv) {
  game g;
  bool ready =
      game_load(&g, argc > 1 ? argv[1] : "levels/first.lua") && SDL_Init(SDL_INIT_VIDEO) == 0;
  mzk_point extent = ready ? mzk_grid_extent(mzk_maze_grid(g.maze)) : (mzk_point){0};
  SDL_Window *window =
      ready ? SDL_CreateWindow("Chase", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               pixel(extent.x) + MARGIN, pixel(extent.y) + MARGIN, 0)
            : NULL;
  SDL_Renderer *renderer = window ? SDL_CreateSoftwareRenderer(SDL_GetWindowSurface(window)) : NULL;
  if (renderer) {
    if (argc > 2)
      queue_keys(argv[2]);
    play(&g, window, renderer);
    if (argc > 3)
      SDL_SaveBMP(SDL_GetWindowSurface(window), argv[3]);
    SDL_DestroyRenderer(renderer);
  } else if (*SDL_GetError()) {
    (void)fprintf(stderr, "%s\n", SDL_GetError());
  }
  SDL_Quit();
  game_free(&g);
  return renderer ? 0 : 1;
}
