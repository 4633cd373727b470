/// A recorded run: what was loaded, the inputs, and a hash of every tick. docs/replays.md has the format.
#pragma once

#include "script/game.h"

#include <jansson.h>

enum { REPLAY_VERSION = 1, HASH_DIGITS = 8, NO_TICK = -1 };

#define REPLAY_FORMAT "tobi replay"

typedef struct {
  int tick; ///< that it comes before
  enum { INPUT_BUTTON, INPUT_CONSOLE, INPUT_PLACE } kind;
  const char *text; ///< the button's name, or the console's line
  bool down;
  Vec2 feet;
} ReplayInput;

typedef struct {
  Arena arena;
  const char *path;
  json_t *header, *made_with;
  GameChoice choice;
  ARRAY(ReplayInput) inputs;
  ARRAY(uint32_t) hashes; ///< one for each tick
  const char *end_hash;   ///< NULL when the recording was cut short
  int next_input;
  int first_difference; ///< the earliest tick so far that did not go as recorded, or `NO_TICK`
} Replay;

/// Returns whether it added no error. Either way, `replay_free` releases it.
bool replay_read(Replay *replay, const char *path, Faults *faults);
void replay_free(Replay *replay);

/// Warns of what `game` has loaded that differs from what the run was made with.
void replay_compare(const Replay *replay, const Game *game, Faults *faults);

/// Runs the next tick of `game`, which began from `replay->choice`. False, with nothing done, after the last.
bool replay_step(Replay *replay, Game *game);
