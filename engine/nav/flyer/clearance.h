/// Whether a box can go along a straight line without meeting anything.
#pragma once

#include "motion/terrain.h"

/// A box on its way: its centre goes from `from` to `to`, which may be the same.
typedef struct {
  Vec2 from, to;
  Vec2 half; ///< of its size
} Passage;

/// Whether it overlaps no cell that has any of the flags `avoid`. Touching is not overlapping.
bool passage_clears_tiles(Passage passage, const Tilemap *map, unsigned avoid);

/// Whether it overlaps no block, or with `resting_only` none of those at rest.
bool passage_clears_blocks(Passage passage, const Terrain *terrain, bool resting_only);
