/// What the view's scripts can learn of the game: the Lua module `scene`, which scripts/api/scene.lua
/// describes. It hands out copies, so that no script of the view can change a run.
#pragma once

#include "nav/sketch.h"
#include "render/scenery.h"
#include "script/game.h"
#include "view/easel.h"

typedef struct {
  const Game *game;
  const Faults *view_errors, *refusal;
  Easel *easel;
  Scenery scenery;
  double blend; ///< how far what is shown is from the last tick but one to the last
  Sketch sketch;
  Shortlist near_marks, near_platforms;
} Scene;

void scene_free(Scene *scene);

/// Pushes the module. `scene` has to outlive `lua`.
void scene_push_module(lua_State *lua, Scene *scene);

/// Pushes an event as a table.
void scene_push_event(lua_State *lua, const Event *event);

/// The time that is shown, in ticks.
static inline double scene_ticks(const Scene *scene) {
  return greater(scene->game->world->tick - 1 + scene->blend, 0);
}
