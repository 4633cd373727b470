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

/// A line that starts this near to a surface starts on it.
#define LINE_GRAZE 1e-7

/// Whether a line stays within four cells of the map, none of which could stop it, as a tick of most flights
/// does.
ALWAYS_INLINE bool line_in_the_open(const Tilemap *map, Vec2 from, Vec2 to, unsigned stoppers) {
  Box box = box_grown(box_between(from, to), 2 * LINE_GRAZE);
  if (!(box.left >= 0 && box.top >= 0 && box.right < map->width && box.bottom < map->height)) return false;
  int left = (int)box.left, right = (int)box.right, top = (int)box.top, bottom = (int)box.bottom;
  const Cell *upper = map->cells + (size_t)top * (size_t)map->width,
             *lower = map->cells + (size_t)bottom * (size_t)map->width;
  return right - left < 2 && bottom - top < 2 &&
         !((upper[left].flags | upper[right].flags | lower[left].flags | lower[right].flags) & stoppers);
}
