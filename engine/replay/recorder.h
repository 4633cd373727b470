/// Writes a run to a replay as it goes, so that one that crashes is kept up to its last second.
#pragma once

#include "base/units.h"
#include "replay/replay.h"

/// One that is zeroed or closed records nothing, but still runs the game.
typedef struct {
  Game *game;
  FILE *stream;
  char *path;
  Buttons buttons;                                 ///< as the replay has them so far
  char hashes[HASH_DIGITS * TICKS_PER_SECOND + 1]; ///< that are not written yet
  bool unwritable;                                 ///< a text was not UTF-8
} Recorder;

/// Begins with `game`, which has just been loaded or restarted. False after a fault.
bool recorder_open(Recorder *recorder, const char *path, Game *game, Faults *faults);

/// Call it before the game is restarted or freed. False after a fault.
bool recorder_close(Recorder *recorder, Faults *faults);

/// Runs a tick, with whatever has been done to the world's buttons.
void recorder_step(Recorder *recorder, Game *game);

/// Runs a line of the console.
void recorder_console(Recorder *recorder, Game *game, const char *line);

/// Records that `console_place_player` has just put the player at `feet`.
void recorder_note_place(Recorder *recorder, Vec2 feet);
