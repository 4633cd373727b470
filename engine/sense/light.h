/// A cone of light that walls stop.
#pragma once

#include "sense/sight.h"

typedef struct {
  Vec2 from;
  Vec2 direction;    ///< at length 1
  double length;     ///< 0 while it is off
  double half_angle; ///< in radians; with pi it shines all round
} Beam;

bool beam_lights(const Beam *beam, const Tilemap *map, Vec2 point);

/// Where one of its rays ends. `across` runs from -1 at one edge of the cone to 1 at the other.
LineHit beam_ray(const Beam *beam, const Tilemap *map, double across);
