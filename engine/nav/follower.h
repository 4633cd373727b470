/// Drives a body to a goal: each tick it turns the body's state into an intent for the mover.
#pragma once

#include "nav/goal.h"
#include "nav/nav.h"

/// Plain data that starts zeroed; zero it again when the body has been moved by other means.
typedef struct {
  FollowStatus status;
  bool committed; ///< in the middle of a planned move, which lands only if `follower_step` goes on being
                  ///< obeyed
} Follower;

/// What the body should do in this tick. With a NULL `goal` it finishes a move that it is committed to, and
/// stands.
Intent follower_step(Follower *follower, Nav *nav, const Physique *physique, const Mover *mover,
                     const Goal *goal);
