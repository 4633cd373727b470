/// The file in the user's data folder that keeps what scripts store, from one run in a window to the next.
#pragma once

#include "script/game.h"

/// One that is zeroed keeps nothing.
typedef struct {
  json_t *stored; ///< for `GameChoice.stored`; it stays the same object
  char *path;     ///< NULL once the file has failed, so that a damaged one is not written over
} Savefile;

/// What goes wrong is printed at once, and the game goes on.
void savefile_open(Savefile *savefile);
void savefile_close(Savefile *savefile);

/// Takes over what the game's scripts have stored since the last call, and writes it.
void savefile_take(Savefile *savefile, const Game *game);
