/// Finding the blocks of a terrain that lie near a place.
#pragma once

#include "motion/terrain.h"

/// The index before which no block reaches as far right as `left`.
static inline int first_block_reaching(const Terrain *terrain, double left) {
  int low = 0, high = terrain->block_count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (terrain->blocks[middle].box.left + terrain->widest_block < left)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
