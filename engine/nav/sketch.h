/// What a follower has in mind, as lines for an overlay or a picture.
#pragma once

#include "nav/follower.h"
#include "nav/stroke.h"

/// Appends the route ahead. It changes nothing, so drawing cannot alter a run.
void sketch_route(Sketch *sketch, const Follower *follower, const Nav *nav, const Physique *physique,
                  const Mover *mover);

/// Appends every walk and link of a body's graph; nothing for a flyer.
void sketch_graph(Sketch *sketch, Nav *nav, const Physique *physique);

/// Appends the rest of a move as the mover flies it, with `casts` also its linecasts and landing normal.
/// Returns where it ends.
Vec2 sketch_move(Sketch *sketch, const Programme *programme, Playback playback, const Physique *physique,
                 const Terrain *terrain, const Mover *mover, bool casts);
