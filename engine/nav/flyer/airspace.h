/// Where a flying body of one size fits, and the ways between such places.
/// Every place here is that of the body's feet, as for a `Mover`.
///
/// It is a grid with a spot every half tile, open where the body is clear of solids, hazards, forbidden cells
/// and resting blocks. The grid goes on above the level, so that a body can fly over its top.
#pragma once

#include "motion/terrain.h"

typedef struct Airspace Airspace;

/// Bakes it. `terrain` has to outlive the result.
Airspace *airspace_new(const Terrain *terrain, Vec2 body_size);
void airspace_free(Airspace *airspace);

/// Repairs it after the cells or the resting blocks in `area` have changed.
void airspace_changed(Airspace *airspace, Box area);

/// The place nearest to `point` where the body fits; false when the level has none.
bool airspace_nearest_place(Airspace *airspace, Vec2 point, Vec2 *feet);

/// The seconds that the way from `from` to `to` takes at `speed`; negative when there is none.
double airspace_travel_time(Airspace *airspace, Vec2 from, Vec2 to, double speed);

/// Whether the body can go straight from `from` to `to`, and keep `room` from everything that it avoids.
/// Unlike the grid, this minds blocks that are moving.
bool airspace_clear(const Airspace *airspace, Vec2 from, Vec2 to, double room);

/// Counts the repairs, so that a flight can tell that its course may be out of date.
unsigned airspace_version(const Airspace *airspace);

/// Where a body at `from` joins the grid: nearby and in a clear line, or else by the shortest way out of the
/// hazard or forbidden area that it is in. False when it is walled in.
bool airspace_entry(Airspace *airspace, Vec2 from, Vec2 *entry);

/// Of the places that can be reached from `entry`, the nearest to `point`. It takes no search.
Vec2 airspace_nearest_from(Airspace *airspace, Vec2 entry, Vec2 point);

/// The corners of a way over the grid, with both its ends. It is good until the next search.
typedef struct {
  Vec2 *items;
  int count;
  int work; ///< the nodes searched
} Airway;

/// The shortest way from `entry` to `to`, or to the nearest place. The body can go straight along each leg.
Airway airspace_search(Airspace *airspace, Vec2 entry, Vec2 to);

/// Whether the body at `feet` is as good as at `target`, where it may not fit: within half a tile of touching
/// it, with no wall between.
bool airspace_reaches(const Airspace *airspace, Vec2 feet, Vec2 target);
