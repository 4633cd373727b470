/// A `.world` file: maps, and where each lies.
#pragma once

#include "level/map/draft.h"

/// Reads the map `chosen` of a Tiled world, or its first, with the maps around it as neighbours. Returns
/// `draft_ok`.
bool tiled_read_world(Draft *draft, File file, char *text, const char *chosen);
