/// What can be seen from a point. Solid cells block the view, and nothing else does.
#pragma once

#include "level/linecast.h"

/// How far a noise, a beam or a survey can reach, in tiles.
enum { SENSE_REACH_LIMIT = 128 };

static inline bool sight_clear(const Tilemap *map, Vec2 from, Vec2 to) {
  return !linecast(map, from, to, CELL_SOLID).hit;
}

typedef struct {
  int x, y;
  double distance; ///< from the eye to its middle
  bool solid;
} SeenCell;

/// Calls `visit`, row by row, for each cell of the map that is in sight and has its middle within `radius`.
/// An open cell is in sight if its middle is, and a solid one if its nearest point is.
void sight_survey(const Tilemap *map, Vec2 eye, double radius, void (*visit)(SeenCell cell, void *data),
                  void *data);
