/// Seeded random numbers (SplitMix64) that are the same on every machine.
#pragma once

#include <stdint.h>

/// Any state is a good seed.
typedef struct {
  uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random) {
  uint64_t bits = random->state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

/// From `low` up to but not including `high`.
static inline double random_between(Random *random, double low, double high) {
  return low + (high - low) * ((double)(random_bits(random) >> 11) * 0x1p-53);
}

/// From 0 up to but not including `count`, which is positive.
static inline int random_below(Random *random, int count) {
  return (int)((random_bits(random) >> 32) * (uint64_t)count >> 32);
}
