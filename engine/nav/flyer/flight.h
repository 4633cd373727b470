/// Drives a body without gravity to a goal: each tick it turns the body's state into an intent for the mover.
/// It flies only so that it could still brake to a stop in the clear, and so touches nothing.
#pragma once

#include "motion/mover.h"
#include "nav/flyer/course.h"
#include "nav/goal.h"
#include "nav/stroke.h"

/// Plain data that starts zeroed.
typedef struct {
  Course course;
  Vec2 planned_for; ///< where the goal was when the course was set
  unsigned version; ///< of the airspace then
  int age;          ///< the ticks since
  bool planned, fleeing;
} Flight;

/// What the body should do in this tick; with a NULL `goal` it comes to rest. It subtracts the nodes that it
/// searches from `*search_budget`, and starts no search while that is not positive.
Intent flight_step(Flight *flight, Airspace *airspace, const Physique *physique, const Mover *mover,
                   const Goal *goal, FollowStatus *status, int *search_budget);

/// Appends the path ahead.
void flight_sketch(Sketch *sketch, const Flight *flight, const Physique *physique, const Mover *mover);
