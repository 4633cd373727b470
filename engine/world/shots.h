/// The projectiles' part of a tick.
#pragma once

#include "world/world.h"

/// Carries those that are held, flies the others into actors and walls, and lets the spent ones fall.
void shots_step(World *world);

typedef struct {
  Projectile **items;
  int count;
} ProjectileList;

/// Those in flight that touch `area`, in order of id. The list lasts until the next call, or a new
/// projectile.
ProjectileList shots_within(World *world, Box area);

/// Call it when projectiles have moved, or changed places in the world's list.
static inline void shots_stir(World *world) {
  world->shots.indexed = world->shots.searches = 0;
}
