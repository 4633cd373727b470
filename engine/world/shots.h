/// The projectiles' part of a tick.
#pragma once

#include "world/world.h"

/// Carries those that are held, flies the others into actors and walls, and lets the spent ones fall.
void shots_step(World *world);
