/// Carries noise and light to actors. Each has its ears, eyes and lamp at its centre.
#pragma once

#include "world/crowd.h"
#include "world/world.h"

/// Sends a noise to the actors of some teams. Each that hears it gets a `heard` event when it arrives.
void senses_make_noise(World *world, Noise noise, Teams hearers);

/// Has an actor carry a beam, or put it out with a length of 0.
void senses_shine(World *world, Actor *actor, Beam beam);

/// Delivers the noises that have arrived, and moves each beam with its bearer. It follows the moves of a
/// tick.
void senses_step(World *world);

/// The bearer of a beam that was on this actor after the latest moves, or NULL.
Actor *senses_lit_by(const World *world, const Actor *actor);
