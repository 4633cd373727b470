/// Lengths are in tiles and times in seconds. x grows to the right and y downward.
#pragma once

enum { TICKS_PER_SECOND = 60 };

/// The length of one step of the simulation, in seconds.
#define TICK (1.0 / TICKS_PER_SECOND)

/// The whole number of ticks nearest to `seconds`, which is not negative.
static inline int ticks_of(double seconds) {
  return (int)(seconds * TICKS_PER_SECOND + 0.5);
}
