/// One body's trip through a level that holds nothing else, by the same follower and mover as in the game.
#pragma once

#include "nav/sketch.h"

typedef enum {
  TRIP_ARRIVED,
  TRIP_NO_WAY, ///< it waits at the nearest place
  TRIP_LOST,   ///< it fell out of the level, touched a hazard, or never came to rest
} TripResult;

typedef ARRAY(Mover) Track;

/// Sends a body from rest at `from` until it rests at `to`. It advances the tick of `terrain`, which is
/// `nav`'s. `track` is emptied, and then receives the body's state at each tick.
TripResult trip_run(Nav *nav, Terrain *terrain, const Physique *physique, Vec2 from, Vec2 to, Track *track);
