/// Fits the world's fixed ticks to frames that come at any rate.
#pragma once

#include "base/geometry.h"
#include "base/units.h"

/// After a stall the world runs this many ticks at most, and lets the rest of the time go.
enum { CATCH_UP_LIMIT = 6 };

/// Starts zeroed.
typedef struct {
  double blend; ///< how far the frame is from the last tick but one to the last, from 0 to 1
} Pacer;

/// How many ticks to run now that `seconds` more have passed.
static inline int pacer_advance(Pacer *pacer, double seconds) {
  pacer->blend += lesser(seconds * TICKS_PER_SECOND, CATCH_UP_LIMIT);
  int due = (int)pacer->blend;
  pacer->blend -= due;
  return due;
}
