/// Where a straight line first meets the level.
#pragma once

#include "level/tilemap.h"

typedef struct {
  bool hit;
  double share; ///< of the way from the start to the end; 1 without a hit
  Vec2 point;   ///< the end, without a hit
  Vec2 normal;  ///< of the surface, at length 1
} LineHit;

/// `stoppers` is `CELL_SOLID`, with `CELL_ONE_WAY` if one-way tops stop a line that comes from above.
/// A line that starts inside a solid hits at once, with the normal against its direction.
/// A line that starts on a surface and leads away from it does not hit it.
LineHit linecast(const Tilemap *map, Vec2 from, Vec2 to, unsigned stoppers);
