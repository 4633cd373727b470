/// Keeping the chasers of one target from standing in one spot. They queue on either side of it, and one that
/// still ends up on top of another moves to the nearest free place.
#pragma once

#include "world/world.h"

/// How far outside its ring a chaser starts to mind walls and takes a place in the queue, in tiles.
#define APPROACH 4.0

/// What `spread_queue` calls.
double spread_join_queue(const World *world, const Actor *actor, Actor *target);

/// Gives a chaser its place in the queue for this tick. Returns how much further off it has to stop.
static inline double spread_queue(const World *world, const Actor *actor, Actor *target) {
  return actor->kind->chase.spacing > 0 ? spread_join_queue(world, actor, target) : 0;
}

/// Starts or ends `actor->order.room`.
void spread_make_room(World *world, Actor *actor);
