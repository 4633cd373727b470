/// Levels made up from a seed, of any size, for benchmarks and property tests.
#pragma once

#include "level/tilemap.h"

typedef enum {
  SAMPLE_ISLANDS, ///< broken ground with pits, under floating blocks and ledges
  SAMPLE_STOREYS, ///< floors with holes in them, one above the other
  SAMPLE_TUNNELS, ///< winding passages dug through rock
  SAMPLE_COUNT,
} SampleShape;

extern const char *const SAMPLE_NAMES[SAMPLE_COUNT];

/// It is at least 16 cells each way.
Tilemap sample_level(SampleShape shape, int width, int height, uint64_t seed);
