/// The mover's second half: carrying a body along its velocity without passing through anything.
#pragma once

#include "motion/mover.h"

/// The cell flags whose tops carry this body.
static inline unsigned sweep_ledges(const Physique *physique) {
  if (physique_flies(physique)) return 0;
  return CELL_ONE_WAY | (physique->move.climb_speed > 0 ? CELL_LADDER : 0);
}

/// The longest move made in one go, so that a fast body passes corners where its path does.
#define SWEEP_STRIDE (0.5 + SKIN)

/// How far up or down a body follows the floor in one piece of its way.
#define SWEEP_STEP 0.13

/// Makes the move and returns true if the body flies through open air or runs along a level floor, as it does
/// on most ticks.
ALWAYS_INLINE bool sweep_freely(Mover *mover, const Physique *physique, const Terrain *terrain, double dx,
                                double dy, unsigned ledges) {
  const Tilemap *tiles = terrain->tiles;
  Box box = mover_box(mover, physique);
  Box swept = {lesser(box.left, box.left + dx), box.top, greater(box.right, box.right + dx), box.bottom};
  if (!mover->grounded) {
    swept.top = lesser(box.top, box.top + dy);
    swept.bottom = greater(box.bottom, box.bottom + dy) + 3 * SKIN;
    if (swept.left < 0 || swept.right > tiles->width || terrain_has_block(terrain, swept) ||
        !terrain_lacks(terrain, swept, CELL_SOLID | (dy >= 0 ? ledges : 0)))
      return false;
    mover->position.x += dx;
    mover->position.y += dy;
    return true;
  }
  int row = (int)box.bottom;
  swept.left -= 2 * SKIN, swept.right += 2 * SKIN;
  if (row != box.bottom || (unsigned)row >= (unsigned)tiles->height || dy < 0 ||
      greater(fabs(dx), dy) > SWEEP_STRIDE || !terrain_lacks(terrain, swept, CELL_SOLID) ||
      terrain_uneven(terrain, box_grown(box, fabs(dx) + SWEEP_STEP)))
    return false;
  double x = mover->position.x + dx, half = physique->body.width / 2;
  const Cell *under = tiles->cells + (size_t)row * (size_t)tiles->width;
  unsigned floor = under[(int)(x - half + SKIN)].flags | under[(int)(x + half - SKIN)].flags;
  if (!(floor & (CELL_SOLID | (ledges & CELL_ONE_WAY)))) return false;
  mover->position.x = x;
  mover->velocity.y = 0;
  return true;
}

/// What `sweep` calls for all other moves.
void sweep_closely(Mover *mover, const Physique *physique, const Terrain *terrain, double dx, double dy,
                   unsigned ledges);

/// Moves the body by `way`, and sets what it then stands on and presses against. Whatever stops it takes away
/// that part of its velocity. It passes through ledges and platforms while `through` is set.
ALWAYS_INLINE void sweep(Mover *mover, const Physique *physique, const Terrain *terrain, Vec2 way,
                         bool through) {
  unsigned ledges = through ? 0 : sweep_ledges(physique);
  if (!terrain->platform_count && sweep_freely(mover, physique, terrain, way.x, way.y, ledges))
    mover->wall = mover->platform = 0;
  else
    sweep_closely(mover, physique, terrain, way.x, way.y, ledges);
}
