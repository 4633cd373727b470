/// Where a flying body of one size fits, and the ways between such places.
/// Every place here is that of the body's feet, as for a `Mover`.
#pragma once

#include "motion/terrain.h"

typedef struct Airspace Airspace;

/// Bakes it. `terrain` has to outlive the result.
Airspace *airspace_new(const Terrain *terrain, Vec2 body_size);
void airspace_free(Airspace *airspace);

/// Repairs it after the cells in `area` have changed.
void airspace_changed(Airspace *airspace, Box area);

/// Call once a tick, before the flights. It takes in blocks that came to rest or left it.
void airspace_tick(Airspace *airspace);

/// The place nearest to `point` where the body fits; false when the level has none.
bool airspace_nearest_place(Airspace *airspace, Vec2 point, Vec2 *feet);

/// The seconds that the way from `from` to `to` takes at `speed`; negative when there is none.
double airspace_travel_time(Airspace *airspace, Vec2 from, Vec2 to, double speed);
