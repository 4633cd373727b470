/// Orders: a script says once where an actor is to go, and this carries it out in every tick.
#pragma once

#include "world/world.h"

/// Replaces its order. With a `target` the goal moves along with it; without one it is `at`.
void order_give(Actor *actor, OrderKind kind, Actor *target, Vec2 at, double stop_within);

/// Moves the actor through this tick, by its order or as it is steered. It reports arrival, or that there is
/// no way, as an event.
void order_carry_out(World *world, Actor *actor);

/// Turns it toward `x`, unless that would spoil a move.
void actor_face(Actor *actor, double x);
