/// The mover's second half: carrying a body along its velocity without passing through anything.
#pragma once

#include "motion/mover.h"

/// The cell flags whose tops carry this body.
static inline unsigned sweep_ledges(const Physique *physique) {
  if (physique_flies(physique)) return 0;
  return CELL_ONE_WAY | (physique->move.climb_speed > 0 ? CELL_LADDER : 0);
}

/// Moves the body by `way`, and sets what it then stands on and presses against. Whatever stops it takes away
/// that part of its velocity. It passes through ledges and platforms while `through` is set.
void sweep(Mover *mover, const Physique *physique, const Terrain *terrain, Vec2 way, bool through);
