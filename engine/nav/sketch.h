/// What a follower has in mind, as lines for an overlay or a picture.
#pragma once

#include "nav/follower.h"
#include "nav/stroke.h"

/// Appends the route ahead. It changes nothing, so drawing cannot alter a run.
void sketch_route(Sketch *sketch, const Follower *follower, const Nav *nav, const Physique *physique,
                  const Mover *mover);
