/// The file in the user's data folder that keeps what scripts store. A copy lies beside it, so that damage to
/// one of the two loses nothing, and each is only ever replaced whole.
#pragma once

#include "script/store.h"

/// One that is zeroed keeps its store in memory.
typedef struct {
  Store store;
  const char *paths[2]; ///< of the file and its copy
  double tried_at;      ///< when it was last written, or that failed
  bool stale;           ///< one of the files has to be made again
  bool failing;         ///< the user has been told that it cannot be written
  Arena arena;
} Savefile;

/// What goes wrong, here or later, is printed at once, and the game goes on.
void savefile_open(Savefile *savefile);

/// Writes what has changed, unless it has just done so. What fails is tried again.
void savefile_tend(Savefile *savefile);

/// Writes what is left.
void savefile_close(Savefile *savefile);
