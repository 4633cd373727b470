#include "world/senses.h"

typedef struct {
  World *world;
  const Noise *noise;
} Spread;

static bool offer(Actor *actor, void *data) {
  const Spread *spread = data;
  bool listed = actor->ear.expecting;
  ear_offer(&actor->ear, actor_centre(actor), actor->kind->chase.hearing, spread->noise, spread->world->tick);
  if (actor->ear.expecting && !listed) ARRAY_PUSH(spread->world->senses.listeners, actor_ref(actor));
  return false;
}

void senses_make_noise(World *world, Noise noise, Teams hearers) {
  world_emit(world, (Event){EVENT_NOISE, .id = noise.maker, .at = noise.at, .amount = noise.radius,
                            .name = noise.name});
  crowd_search(world->crowd, hearers, box_round(noise.at, noise.radius), offer, &(Spread){world, &noise});
}

void senses_shine(World *world, Actor *actor, Beam beam) {
  if (!actor->shines) ARRAY_PUSH(world->senses.bearers, actor_ref(actor));
  actor->shines = true;
  actor->beam = beam;
  actor->beam.from = actor_centre(actor);
}

static void deliver_noises(World *world) {
  int kept = 0;
  EACH (each, world->senses.listeners) {
    Actor *actor = actor_of(*each);
    if (!actor || !actor->alive) continue;
    const Noise *noise = &actor->ear.noise;
    if (ear_hears(&actor->ear, world->tick))
      world_emit(world, (Event){EVENT_HEARD, .id = actor->id, .other = noise->maker, .at = noise->at,
                                .amount = actor->ear.distance, .name = noise->name});
    else
      world->senses.listeners.items[kept++] = *each;
  }
  world->senses.listeners.count = kept;
}

static void cast_beam(World *world, Actor *bearer) {
  Beam *beam = &bearer->beam;
  beam->from = actor_centre(bearer);
  ActorList near = crowd_within(world->crowd, ~(Teams)0, box_round(beam->from, beam->length));
  EACH (each, near) {
    Actor *actor = *each;
    if (actor == bearer || !beam_lights(beam, &world->tiles, actor_centre(actor))) continue;
    if (!actor->lit.by.id || actor->lit.step < world->senses.steps - 1)
      world_emit(world,
                 (Event){EVENT_LIT, .id = actor->id, .other = bearer->id, .at = actor->mover.position});
    actor->lit.by = actor_ref(bearer);
    actor->lit.step = world->senses.steps;
  }
}

void senses_step(World *world) {
  deliver_noises(world);
  world->senses.steps++;
  int kept = 0;
  EACH (each, world->senses.bearers) {
    Actor *bearer = actor_of(*each);
    if (!bearer) continue;
    bearer->shines = bearer->alive && bearer->beam.length > 0;
    if (!bearer->shines) continue;
    cast_beam(world, bearer);
    world->senses.bearers.items[kept++] = *each;
  }
  world->senses.bearers.count = kept;
}

Actor *senses_lit_by(const World *world, const Actor *actor) {
  return actor->lit.step == world->senses.steps ? actor_of(actor->lit.by) : NULL;
}
