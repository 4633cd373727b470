/// Where a body is told to go, and how it is getting on.
#pragma once

#include "base/geometry.h"

typedef struct {
  Vec2 at;            ///< the feet of the target, which may be in the air
  bool flee;          ///< get away from `at`, until it is `stop_within` off
  bool leap;          ///< the target is in the air: jump at it when it is above and the jump lands safely
  double slow_within; ///< it slows down inside this distance
  double stop_within; ///< and stops inside this one; with 0 it comes to rest at `at`
  double standoff;    ///< it stops this much earlier still, also where a partial route ends, to leave room
} Goal;

/// The share of its top speed at which a body goes at `distance` from the goal. It has `slowest` left at the
/// stopping ring.
static inline double goal_pace(const Goal *goal, double distance, double slowest) {
  double width = goal->slow_within - goal->stop_within;
  if (goal->flee || distance >= goal->slow_within || width <= 0) return 1;
  return slowest + (1 - slowest) * greater((distance - goal->stop_within) / width, 0);
}

typedef enum {
  FOLLOW_MOVING,
  FOLLOW_ARRIVED, ///< at rest, as near as the goal asks; it moves on if the goal does
  FOLLOW_NO_WAY,  ///< it cannot get there, and is going to or waiting at the nearest place
} FollowStatus;
