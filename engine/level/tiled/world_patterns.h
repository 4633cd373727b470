/// The `patterns` of a `.world` file, which place maps by the numbers in their files' names.
#pragma once

#include "level/map/draft.h"

typedef struct {
  const char *path;  ///< from the world's folder
  Vec2 corner, size; ///< in pixels; the size is 0 when the world does not give it
  Place place;
} WorldMap;

typedef ARRAY(WorldMap) WorldMaps;

/// Adds the files beside `file` that a pattern of `world` matches.
void world_patterns_read(Draft *draft, File file, const Node *world, WorldMaps *maps);
