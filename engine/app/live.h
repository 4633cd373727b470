/// A game with its picture and controls, which can be replaced as a whole while it is played. Whatever fails
/// to load replaces nothing.
#pragma once

#include "app/recording.h"
#include "app/savefile.h"
#include "content/watch.h"
#include "replay/replay.h"
#include "view/view.h"

/// A loaded game, with its own copy of the names that chose it.
typedef struct {
  Game game;
  Arena names;
  Strings mods;
} Loaded;

/// What is replaced together.
typedef struct {
  Loaded *played;
  Loaded *newest; ///< `played`, or what was loaded when only looks had changed; it takes over at a retry
  Controls *controls;
  View *view;
  int level_changes; ///< of the played game, when the view was made
} Edition;

typedef struct {
  SDL_Renderer *renderer;
  Mixer *mixer; ///< or NULL
  Edition now;
  Faults refusal; ///< why the last attempt to load failed
  Saved unloaded; ///< what has been saved, and not loaded yet
  Vec2 footing;   ///< where the player last stood
  Recording recording;
  Savefile savefile; ///< the view's, and the game's unless a bot or a replay plays
  Replay *replay;    ///< that plays in place of the controls, or NULL
} Live;

/// `live` starts zeroed, apart from `mixer`, `savefile`, and `recording` or `replay`.
/// Returns whether it added no error. Either way, `live_close` releases it. `live` must not move.
bool live_open(Live *live, SDL_Renderer *renderer, const GameChoice *choice, const Wishes *wishes,
               Faults *faults);

/// Adds to `faults` those that no save has cleared.
void live_close(Live *live, Faults *faults);

static inline Game *live_game(const Live *live) {
  return &live->now.played->game;
}

/// Loads the files again. New looks leave the game running; new rules start it again, with the player where
/// they were.
void live_reload(Live *live, Saved saved);

/// Carries out what the view's scripts have asked of the game, apart from seeking.
void live_obey(Live *live);

/// Takes the replay toward the tick that the view's wishes seek, for about `ms` of processor time. A replay
/// holds no states, so the way back leads through its start.
void live_seek(Live *live, double ms);

/// Runs a tick with the buttons that the controls hold.
void live_tick(Live *live);

/// The two halves of a tick that is not a replay's, for timing them apart.
void live_step_game(Live *live);
void live_step_view(Live *live);
