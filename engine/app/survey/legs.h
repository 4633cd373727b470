/// The presses that take the player to something that a search has reached.
#pragma once

#include "app/survey/reach.h"

/// A stride to play, and where it leaves the feet.
typedef struct {
  Stride stride;
  Vec2 feet;
} Leg;

typedef ARRAY(Leg) Legs;

/// The strides from the exact start of the last search to a touch that is as good as this one. There may be
/// none unless that search was the first.
Legs legs_find(const Reach *reach, const Touch *touch);
