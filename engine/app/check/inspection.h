/// Finds the faults of content, scripts and levels: as many at once as it can, and each only once.
#pragma once

#include "script/game.h"

/// Looks at all that `choice` loads. Without a level there, it plays the first seconds of the usual one and
/// of each that the mod at `mod_path` holds; a NULL path stands for the first mod, the stock game. Returns
/// whether it added no error.
bool inspect(const GameChoice *choice, const char *mod_path, Faults *faults);
