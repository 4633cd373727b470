/// Runs fights in several processes. Each fight is a new start with its own seed, so it is the same in
/// whichever process it runs, and the same as in `tobi sim` or `tobi play`.
#pragma once

#include "app/balance/study.h"
#include "script/game.h"

enum { JOB_LIMIT = 256 };

typedef struct {
  uint64_t first_seed;
  int count, jobs;
  int ticks;        ///< after which a fight is given up
  int done, in_all; ///< over all calls, for the progress bar
  double seconds;   ///< of game time so far
} Series;

/// Adds a series of fights of `game`, which is loaded, to a group of `study`. Returns whether it added no
/// error; a script's error is printed by the process that met it.
bool fights_run(Series *series, Game *game, Study *study, Group *group, Faults *faults);
