/// Prints what happens in a run: as JSON Lines, or as lines for people to read.
#pragma once

#include "world/world.h"

/// The events of the last tick; with `trace`, also where each actor is.
void log_tick(const World *world, bool json, bool trace);

/// The `end` event, with the hash of the run.
void log_end(const World *world, bool json);
