/// Plays a real game by its buttons, and keeps the presses for a replay. Each part of a stride is asked
/// for with the control of its name. What the player's script makes of that is checked, not assumed.
#pragma once

#include "app/survey/legs.h"
#include "nav/stroke.h"
#include "script/game.h"

typedef struct {
  int tick;
  const char *button;
  bool down;
} Press;

/// Start it as `(Hands){game}`.
typedef struct {
  Game *game;
  ARRAY(Press) presses;
  Sketch track; ///< of the player's feet
} Hands;

/// The player, while they are alive and the level is not over; otherwise NULL.
const Actor *hands_player(const Hands *hands);

/// Whether the game has been won, or is about to go to another level.
bool hands_finished(const Hands *hands);

/// Returns whether the player went where the search said.
bool hands_follow(Hands *hands, const Legs *way);

/// Plays on for some ticks with the buttons as they are.
void hands_wait(Hands *hands, int ticks);

/// Lets go of the buttons that move the player, and presses this one for a tick.
void hands_tap(Hands *hands, const char *button);

/// Starts the game again and records it with the same presses. Returns whether it added no fault.
bool hands_save_replay(const Hands *hands, const char *path, Faults *faults);
void hands_free(Hands *hands);
