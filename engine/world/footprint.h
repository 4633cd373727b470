/// A coarse picture of where some actors are, with a bit for each tile. It settles at a glance that most
/// projectiles are near none of them. It repeats across a large level, which only makes it more cautious.
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum { FOOTPRINT_WORDS = 8, FOOTPRINT_ROWS = 64 };

/// Starts zeroed.
typedef struct {
  uint64_t rows[FOOTPRINT_ROWS][FOOTPRINT_WORDS];
} Footprint;

/// Coordinates are moved by this before they are cut to whole tiles, so that none is negative.
#define FOOTPRINT_SHIFT 0x1p40

static inline uint64_t footprint_tile(double coordinate) {
  return (uint64_t)(int64_t)(coordinate + FOOTPRINT_SHIFT);
}

static inline void footprint_add(Footprint *print, Box box) {
  uint64_t left = footprint_tile(box.left), right = footprint_tile(box.right);
  for (uint64_t y = footprint_tile(box.top), bottom = footprint_tile(box.bottom); y <= bottom; y++)
    for (uint64_t x = left; x <= right; x++)
      print->rows[y % FOOTPRINT_ROWS][x / 64 % FOOTPRINT_WORDS] |= (uint64_t)1 << x % 64;
}

/// False only when `box` overlaps nothing that was added.
ALWAYS_INLINE bool footprint_may_meet(const Footprint *print, Box box) {
  uint64_t left = footprint_tile(box.left), right = footprint_tile(box.right);
  uint64_t top = footprint_tile(box.top), bottom = footprint_tile(box.bottom);
  const uint64_t *upper = print->rows[top % FOOTPRINT_ROWS], *lower = print->rows[bottom % FOOTPRINT_ROWS];
  uint64_t first = left / 64 % FOOTPRINT_WORDS, last = right / 64 % FOOTPRINT_WORDS;
  uint64_t marked = (upper[first] | lower[first]) >> left % 64 | (upper[last] | lower[last]) >> right % 64;
  return (marked & 1) | ((right - left) | (bottom - top)) >> 1;
}
