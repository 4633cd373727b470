/// Keeps a replay of each run in the window. A retry, another level or a reload of the rules begins a new
/// run.
#pragma once

#include "replay/recorder.h"

enum { RECORDINGS_KEPT = 100 };

/// Starts zeroed, apart from `path` and `automatic`. With neither, it records nothing.
typedef struct {
  const char *path; ///< of the first run; later ones get -2, -3 and so on before the ending
  bool automatic;   ///< without a `path`, runs go to the user's data folder, which keeps the newest
  Recorder recorder;
  int runs;
  Faults faults; ///< those of automatic recordings are warnings
} Recording;

/// Ends the last run, and begins one with `game`, which has just been loaded or restarted.
void recording_begin(Recording *recording, Game *game);

/// Call it before the game is restarted or freed. An automatic recording without a tick leaves no file.
void recording_end(Recording *recording);

/// The path of the newest automatic recording; NULL after a fault.
const char *recording_newest(Arena *arena, Faults *faults);
