/// What a run was made with, in enough detail to say later what has changed: the engine's version, the mods,
/// every content value, and digests of the level and of each script.
#pragma once

#include "script/game.h"

#include <jansson.h>

json_t *fingerprint_take(const Game *game);

/// Adds a warning at `place` for each of the first differences.
void fingerprint_compare(json_t *then, json_t *now, Place place, Faults *faults);
