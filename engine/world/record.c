// The record of a run: its events, and the hash that stands for all of it.
#include "world/world.h"

#include "base/hash.h"

#include <string.h>

const char *const EVENT_NAMES[] = {
    [EVENT_SPAWN] = "spawn",
    [EVENT_SKILL] = "skill",
    [EVENT_INTERRUPT] = "interrupt",
    [EVENT_PROJECTILE] = "projectile",
    [EVENT_LAUNCH] = "launch",
    [EVENT_IMPACT] = "impact",
    [EVENT_HIT] = "hit",
    [EVENT_STATE] = "state",
    [EVENT_ARRIVED] = "arrived",
    [EVENT_NO_WAY] = "no_way",
    [EVENT_DEATH] = "death",
    [EVENT_TILE] = "tile",
    [EVENT_SIGNAL] = "signal",
    [EVENT_OUTCOME] = "outcome",
    [EVENT_SOUND] = "sound",
    [EVENT_NOISE] = "noise",
    [EVENT_HEARD] = "heard",
    [EVENT_LIT] = "lit",
    [EVENT_KIND_COUNT] = NULL,
};

static uint64_t mix_text(uint64_t hash, const char *text) {
  return text ? XXH3_64bits_withSeed(text, strlen(text), hash) : hash;
}

void world_emit(World *world, Event event) {
  event.tick = world->tick;
  ARRAY_PUSH(world->events, event);
  uint64_t hash = MIX(world->event_hash, event.kind, event.tick, event.id, event.other, event.at.x,
                      event.at.y, event.vector.x, event.vector.y, event.amount);
  world->event_hash = mix_text(mix_text(hash, event.name), event.cause);
}

static uint64_t mix_actor(uint64_t hash, const Actor *actor) {
  const Mover *mover = &actor->mover;
  hash = MIX(hash, actor->id, actor->health, mover->position.x, mover->position.y, mover->velocity.x,
             mover->velocity.y, mover->facing, mover->grounded, mover->climbing, actor->order.kind,
             actor->stunned_until, actor->unhurtable_until);
  return mix_text(XXH3_64bits_withSeed(actor->ready_ticks, sizeof actor->ready_ticks, hash), actor->pose);
}

uint64_t world_tick_hash(const World *world) {
  uint64_t hash = MIX(world->event_hash ^ world->random.state, world->tick);
  EACH (actor, world->actors) hash = mix_actor(hash, *actor);
  EACH (each, world->projectiles)
    hash = MIX(hash, each->id, each->state, each->position.x, each->position.y, each->velocity.x,
               each->velocity.y);
  for (int i = 0; i < props_count(world->props); i++) {
    const Prop *prop = props_at(world->props, i);
    hash = MIX(hash, prop->id, prop->now.centre.x, prop->now.centre.y, prop->now.angle);
  }
  return hash;
}

uint64_t world_hash(const World *world) {
  size_t cells = (size_t)world->tiles.width * (size_t)world->tiles.height;
  return XXH3_64bits_withSeed(world->tiles.cells, cells * sizeof(Cell), world_tick_hash(world));
}
