/// Navigation for one level: it keeps a graph for each kind of body, and keeps each true as the level
/// changes.
#pragma once

#include "motion/mover.h"

typedef struct Nav Nav;

/// `terrain` has to outlive the result, which reads it anew on every call.
Nav *nav_new(const Terrain *terrain);
void nav_free(Nav *nav);

/// Bakes for this body now, unless that is done. Otherwise that is spread over ticks and searches.
void nav_prepare(Nav *nav, const Physique *physique);

/// The first part of that: it finds where the body can be, and not yet how it gets there.
void nav_survey(Nav *nav, const Physique *physique);

/// Takes graphs from `atlas` (nav/atlas.h) until a cell changes.
struct Atlas;
void nav_use_atlas(Nav *nav, struct Atlas *atlas);

/// Tells it that the cells in `area` have changed.
void nav_changed(Nav *nav, Box area);

/// Call before the followers of each tick. It repairs what changed, takes in blocks that came to rest or
/// left it, and renews the budget for searches.
void nav_tick(Nav *nav);

/// The place nearest to `point` where this body can stay; false when the level has none.
bool nav_nearest_place(Nav *nav, const Physique *physique, Vec2 point, Vec2 *feet);

/// Whether someone else has, or wants, the place at `feet`.
typedef bool (*PlaceTaken)(Vec2 feet, void *data);

/// The place near `mover` that it gets to soonest, can come back from, and that is not `taken`. False when
/// there is none, or when this tick's searches are spent.
bool nav_free_place(Nav *nav, const Physique *physique, const Mover *mover, PlaceTaken taken, void *data,
                    Vec2 *feet);

/// The seconds that this body needs from `from` to `to`; negative when there is no way.
double nav_travel_time(Nav *nav, const Physique *physique, Vec2 from, Vec2 to);

/// Of the places that this body can reach `to` from, the one whose trip there is nearest to `seconds` long.
/// It is how a start is found for a level that marks none. False when there is no such place.
bool nav_place_away(Nav *nav, const Physique *physique, Vec2 to, double seconds, Vec2 *feet);

/// A place in the largest area that this body can roam and come back from: the leftmost one there.
bool nav_home(Nav *nav, const Physique *physique, Vec2 *feet);
