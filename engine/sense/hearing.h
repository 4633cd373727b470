/// Noises, which spread through walls, and the ears that they reach.
#pragma once

#include "base/geometry.h"

typedef struct {
  const char *name;
  int maker; ///< an id, or 0
  Vec2 at;
  double radius;
  double speed; ///< in tiles a second; it may be infinite
} Noise;

/// Starts zeroed. Of the noises on their way to it, it keeps the one that arrives first.
typedef struct {
  bool expecting;
  int maker; ///< this, `name` and `at` are the noise's
  const char *name;
  Vec2 at;
  double arrival;  ///< in ticks
  double distance; ///< that it has to come
} Ear;

/// Sends a noise that is made in `tick` to an ear at `place`, which hears at the share `hearing` of its
/// radius.
void ear_offer(Ear *ear, Vec2 place, double hearing, const Noise *noise, int tick);

/// Whether its noise has arrived by `tick`, to the nearest tick. It is true once for each noise.
static inline bool ear_hears(Ear *ear, int tick) {
  if (!ear->expecting || tick + 0.5 <= ear->arrival) return false;
  ear->expecting = false;
  return true;
}
