/// Sweeping an arc with a few linecasts. They run along its tangents, which meet between the sample points,
/// so they lie just outside the arc and cannot slip under a ceiling that it would hit.
#pragma once

#include "level/linecast.h"
#include "nav/stroke.h"

typedef struct {
  Vec2 point, direction;
} Tangent;

typedef struct {
  LineHit first; ///< surface that it meets
  bool lands;    ///< that surface's normal is within 45 degrees of straight up
} ArcHit;

/// Takes one linecast for each tangent. `sketch`, unless NULL, receives them and the landing normal.
ArcHit tangents_sweep(const Tilemap *tiles, const Tangent *tangents, int count, Sketch *sketch);

/// Sweeps the parabola that starts at `from` and has its peak at `vertex`, to 2.5 times as far.
ArcHit parabola_sweep(const Tilemap *tiles, Vec2 from, Vec2 vertex, Sketch *sketch);
