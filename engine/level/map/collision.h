/// The cells of a level, from the layers of its map.
#pragma once

#include "level/map/markings.h"

/// Fills the level's tiles and findings, and says which layers glow or are in front of the actors.
void collision_build(Draft *draft, const Markings *markings);
