/// The picture of a game: a Lua state of its own, in which each mod's `scripts/ui/init.lua` adds layers to
/// draw and listens for events. It reads the game and never changes it. An error stops only the layer or
/// listener that raised it.
#pragma once

#include "script/game.h"
#include "view/controls.h"

#include <SDL_render.h>

typedef struct View View;

/// What the view's scripts have asked of the program. Whoever carries a request out clears it.
typedef struct {
  bool paused; ///< a state, not a request
  bool retry, quit, switch_fullscreen;
} Wishes;

/// NULL after a fault. The arguments have to outlive the result. `faults` also receives warnings about art,
/// and the scripts' errors when the view is freed.
View *view_new(SDL_Renderer *renderer, const Game *game, const Controls *controls, Faults *faults);
void view_free(View *view);

Wishes *view_wishes(View *view);

/// Tells the scripts of `start`, when the game has begun again; `press`, with a control's name; or `away`,
/// when the window has lost the keyboard or a gamepad has gone. `detail` may be NULL.
void view_tell(View *view, const char *event, const char *detail);

/// Call after each tick of the game.
void view_tick(View *view);

/// Draws a frame that is `blend`, from 0 to 1, of the way from the last tick but one to the last.
void view_draw(View *view, double blend);
