/// The picture of a game: a Lua state of its own, in which each mod's `scripts/ui/init.lua` adds layers to
/// draw and listens for events. It reads the game and never changes it. An error stops only the layer or
/// listener that raised it.
#pragma once

#include "audio/mixer.h"
#include "script/game.h"
#include "view/wishes.h"

#include <SDL_render.h>

typedef struct View View;

/// What a view shows. All of it has to outlive the view.
typedef struct {
  const Game *game;
  const Game *looks; ///< whose content and level art it uses: `game`, or one that was loaded later
  Controls *controls;
  const Faults *refusal; ///< why the files as last saved could not be loaded
  Mixer *mixer;          ///< where its sounds go, or NULL
  Store *store;
} Subject;

/// It starts from a copy of `wishes`. NULL after a fault.
View *view_new(SDL_Renderer *renderer, Subject subject, const Wishes *wishes, Faults *faults);
void view_free(View *view);

Wishes *view_wishes(View *view);
lua_State *view_lua(const View *view);

/// The errors of its scripts, and warnings about art.
const Faults *view_faults(const View *view);

/// Tells the scripts of one of the view's own events, which scripts/api/view.lua lists. `detail` may be NULL.
/// Returns whether a listener has claimed it, by returning true.
bool view_tell(View *view, const char *event, const char *detail);

/// Call after each tick of the game.
void view_tick(View *view);

/// Draws a frame that is `blend`, from 0 to 1, of the way from the last tick but one to the last.
void view_draw(View *view, double blend);

/// The two halves of `view_draw`: running the layers, and handing what they drew to the renderer.
void view_compose(View *view, double blend);
void view_render(View *view);
