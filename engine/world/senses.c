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
  if (!actor->bearer) actor->bearer = 1 + ARRAY_PUSH(world->senses.bearers, (Bearer){actor_ref(actor)});
  world->senses.bearers.items[actor->bearer - 1].beam = beam;
}

static void deliver_noises(World *world) {
  int kept = 0;
  EACH (each, world->senses.listeners) {
    Actor *actor = actor_of(*each);
    if (!actor || !actor->alive) continue;
    Ear *ear = &actor->ear;
    if (ear_hears(ear, world->tick))
      world_emit(world, (Event){EVENT_HEARD, .id = actor->id, .other = ear->maker, .at = ear->at,
                                .amount = ear->distance, .name = ear->name});
    else
      world->senses.listeners.items[kept++] = *each;
  }
  world->senses.listeners.count = kept;
}

static void cast_beam(World *world, const Actor *bearer, Beam *beam) {
  beam->from = actor_centre(bearer);
  ActorList near = crowd_within(world->crowd, ~(Teams)0, box_round(beam->from, beam->length));
  EACH (each, near) {
    Actor *actor = *each;
    if (actor == bearer || !beam_lights(beam, &world->tiles, actor_centre(actor))) continue;
    if (!actor->lit.by || actor->lit.step < world->senses.steps - 1)
      world_emit(world,
                 (Event){EVENT_LIT, .id = actor->id, .other = bearer->id, .at = actor->mover.position});
    actor->lit.by = bearer->id;
    actor->lit.step = world->senses.steps;
  }
}

void senses_step(World *world) {
  deliver_noises(world);
  world->senses.steps++;
  int kept = 0;
  EACH (each, world->senses.bearers) {
    Actor *bearer = actor_of(each->actor);
    if (bearer) bearer->bearer = 0;
    if (!bearer || !bearer->alive || each->beam.length == 0) continue;
    cast_beam(world, bearer, &each->beam);
    world->senses.bearers.items[kept++] = *each;
    bearer->bearer = kept;
  }
  world->senses.bearers.count = kept;
}

Actor *senses_lit_by(const World *world, const Actor *actor) {
  return actor->lit.step == world->senses.steps ? world_actor(world, actor->lit.by) : NULL;
}
