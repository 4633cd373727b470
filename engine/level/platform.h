/// Moving platforms. Each is a one-way ledge whose place follows from the tick alone, so routes can foresee
/// it.
#pragma once

#include "base/geometry.h"

/// It waits at `from`, travels to `to` at an even speed, waits there, and comes back.
typedef struct {
  Vec2 from, to; ///< of the middle of its top
  double width;
  int travel_ticks; ///< one way; at least 1
  int wait_ticks;   ///< at each end
  int head_start;   ///< the tick of its round at which the level begins
} Platform;

static inline int platform_period(const Platform *platform) {
  return 2 * (platform->travel_ticks + platform->wait_ticks);
}

/// How far into its round it is at `tick`.
static inline int platform_progress(const Platform *platform, int tick) {
  return (tick + platform->head_start) % platform_period(platform);
}

/// The middle of its top at the start of `tick`, which is not negative.
static inline Vec2 platform_at(const Platform *platform, int tick) {
  int half = platform_period(platform) / 2, phase = platform_progress(platform, tick);
  double gone = greater_int(phase % half - platform->wait_ticks, 0) / (double)platform->travel_ticks;
  return vec_lerp(platform->from, platform->to, phase < half ? gone : 1 - gone);
}

/// The area that its top passes through.
static inline Box platform_way(const Platform *platform) {
  Vec2 size = {platform->width, 0};
  return box_union(box_on_feet(platform->from, size), box_on_feet(platform->to, size));
}
