#include "world/world.h"

#include "base/units.h"
#include "world/crowd.h"
#include "world/fight.h"
#include "world/orders.h"
#include "world/ropes.h"
#include "world/senses.h"
#include "world/shots.h"

#include <string.h>

/// How far under the level's last row an actor's head is when it has fallen out, in tiles.
enum { FALL_MARGIN = 2 };

World *world_new(const Catalog *catalog, const Level *level, uint64_t seed) {
  World *world = memory_new(1, sizeof *world);
  *world =
      (World){catalog, level, .random = {seed}, .tiles = tilemap_copy(&level->tiles), .crowd = crowd_new()};
  world->terrain = (Terrain){&world->tiles, level->platforms.items, level->platforms.count};
  terrain_index_platforms(&world->terrain, &world->lanes);
  world->removed = arena_new(&world->arena, (size_t)level->marks.count + 1, sizeof(bool));
  world->known = arena_new(&world->arena, KNOWN_ACTORS, sizeof(Actor *));
  world->props = props_new(&world->terrain);
  world->nav = nav_new(&world->terrain);
  return world;
}

void world_free(World *world) {
  if (!world) return;
  ropes_free(world);
  nav_free(world->nav);
  props_free(world->props);
  crowd_free(world->crowd);
  tilemap_free(&world->tiles);
  strips_free(&world->lanes);
  strips_free(&world->shots.strips);
  ARRAY_FREE(world->shots.found);
  lookout_free(&world->lookout);
  mark_names_free(&world->mark_names);
  ARRAY_FREE(world->actors);
  ARRAY_FREE(world->spare_actors);
  ARRAY_FREE(world->variants);
  ARRAY_FREE(world->projectiles);
  ARRAY_FREE(world->events);
  ARRAY_FREE(world->holds);
  ARRAY_FREE(world->notices);
  ARRAY_FREE(world->senses.listeners);
  ARRAY_FREE(world->senses.bearers);
  arena_free(&world->arena);
  free(world);
}

void world_go_on(World *world, const World *before) {
  world->terrain.tick = world->tick = before->tick;
  world->last_id = before->last_id;
  world->random = before->random;
  world->buttons = before->buttons;
  world->event_hash = before->event_hash;
}

void world_place(World *world, Actor *actor, Vec2 feet) {
  Vec2 old_centre = actor_centre(actor);
  actor->mover = mover_at(&actor->kind->physique, &world->terrain, feet);
  actor->before = feet;
  actor->follower = (Follower){0};
  crowd_note_placing(world->crowd, actor, old_centre);
  lookout_note_actor(&world->lookout, actor);
}

Actor *world_spawn(World *world, const ActorKind *kind, Vec2 feet) {
  if (world->actors.count == ACTOR_LIMIT) return NULL;
  Actor *actor = world->spare_actors.count ? world->spare_actors.items[--world->spare_actors.count]
                                           : arena_new(&world->arena, 1, sizeof *actor);
  *actor = (Actor){++world->last_id,       true,
                   .kind = kind,           .mover = mover_at(&kind->physique, &world->terrain, feet),
                   .before = feet,         .hurt_tick = -1,
                   .health = kind->health, .frailty = 1};
  for (int i = 0; i < kind->skill_count; i++)
    actor->ready_ticks[i] = world->tick + ticks_of(kind->skills[i]->first_cooldown);
  ARRAY_PUSH(world->actors, actor);
  world->known[actor->id % KNOWN_ACTORS] = actor;
  crowd_add(world->crowd, actor);
  lookout_note_actor(&world->lookout, actor);
  world_emit(world, (Event){EVENT_SPAWN, .id = actor->id, .at = feet, .name = kind->kind.name});
  return actor;
}

const Prop *world_add_prop(World *world, const PropKind *kind, Vec2 feet) {
  int id = ++world->last_id;
  return props_add(world->props, id, kind, &kind->body, feet) ? props_find(world->props, id) : NULL;
}

static int compare_id(const void *id, const void *actor) {
  return *(const int *)id - (*(Actor *const *)actor)->id;
}

Actor *world_search_actor(const World *world, int id) {
  if (world->actors.count == 0) return NULL;
  Actor **found = bsearch(&id, world->actors.items, (size_t)world->actors.count, sizeof(Actor *), compare_id);
  return found ? *found : NULL;
}

static bool moves_alike(const Moves *a, const Moves *b) {
  return !memcmp((const char *)a, (const char *)b, sizeof *a);
}

static const ActorKind *variant_of(World *world, const ActorKind *kind, Moves moves) {
  if (moves_alike(&kind->physique.move, &moves)) return kind;
  EACH (each, world->variants) {
    if ((*each)->kind.number == kind->kind.number && moves_alike(&(*each)->physique.move, &moves))
      return *each;
  }
  if (world->variants.count == VARIANT_LIMIT) return NULL;
  ActorKind *variant = arena_new(&world->arena, 1, sizeof *variant);
  *variant = *kind;
  variant->physique.move = moves;
  ARRAY_PUSH(world->variants, variant);
  return variant;
}

bool world_set_moves(World *world, Actor *actor, Moves moves) {
  const ActorKind *kind =
      variant_of(world, (const ActorKind *)world->catalog->all.items[actor->kind->kind.number], moves);
  if (!kind) return false;
  if (kind != actor->kind) actor->follower = (Follower){0};
  actor->kind = kind;
  return true;
}

bool world_clear_between(const World *world, Vec2 from, Vec2 to) {
  return !obstacle_between(&world->terrain, world->props, from, to, CELL_SOLID).line.hit;
}

static void meet_dangers(World *world, Actor *actor) {
  Box box = actor_box(actor);
  if (box.top > world->tiles.height + FALL_MARGIN) fight_kill(world, actor, "fall");
  if (touches_any(&world->terrain, box, CELL_HAZARD) && actor->kind->hazard_damage != 0) {
    Vec2 bounce = {actor->mover.velocity.x, -actor->kind->hazard_bounce};
    fight_hurt(world, actor, (Blow){actor->kind->hazard_damage, bounce, .cause = "hazard"});
  }
}

/// Has the processor load what a tick needs of an actor, while it works on others.
static void fetch_ahead(const Actor *actor) {
#pragma GCC unroll 16
  for (size_t at = 0; at < offsetof(Actor, follower.trek.route.steps[4]); at += 64)
    __builtin_prefetch((const char *)actor + at);
}

void world_move(World *world) {
  props_step(world->props);
  nav_tick(world->nav);
  crowd_before_moves(world->crowd);
  lookout_begin_tick(&world->lookout);
  EACH (each, world->actors) {
    Actor *actor = *each;
    if (each + 2 < world->actors.items + world->actors.count) fetch_ahead(each[2]);
    actor->before = actor->mover.position;
    order_carry_out(world, actor);
    meet_dangers(world, actor);
    lookout_note_actor(&world->lookout, actor);
  }
  ropes_step(world);
  crowd_stir(world->crowd);
  shots_step(world);
  senses_step(world);
}

static void remove_faded(World *world) {
  if (crowd_count(world->crowd, ~(Teams)0) == world->actors.count) return;
  crowd_sweep(world->crowd);
  int kept = 0;
  EACH (each, world->actors) {
    Actor *actor = *each;
    if (actor->alive || world->tick < actor->death_tick + ticks_of(actor->kind->fade_time)) {
      world->actors.items[kept++] = actor;
    } else {
      actor->id = 0;
      ARRAY_PUSH(world->spare_actors, actor);
    }
  }
  world->actors.count = kept;
}

static void remove_gone(World *world) {
  Projectile *all = world->projectiles.items;
  int kept = 0, count = world->projectiles.count;
  for (int first = 0, end = 0; first < count; first = ++end) {
    while (end < count && all[end].state != PROJECTILE_GONE) end++;
    if (kept < first) memmove(all + kept, all + first, (size_t)(end - first) * sizeof *all);
    kept += end - first;
  }
  world->projectiles.count = kept;
  shots_stir(world);
}

static void apply_holds(World *world) {
  int kept = 0;
  EACH (hold, world->holds) {
    buttons_set(&world->buttons, hold->name, world->tick < hold->until);
    if (world->tick < hold->until) world->holds.items[kept++] = *hold;
  }
  world->holds.count = kept;
}

void world_end_tick(World *world) {
  remove_faded(world);
  remove_gone(world);
  buttons_settle(&world->buttons);
  world->terrain.tick = ++world->tick;
  apply_holds(world);
}

void world_set_tile(World *world, int x, int y, Cell cell) {
  Cell old = tilemap_at(&world->tiles, x, y);
  if (!memcmp(&old, &cell, sizeof cell)) return;
  tilemap_set(&world->tiles, x, y, cell);
  world->retiled = true;
  Box area = {x, y, x + 1, y + 1};
  nav_changed(world->nav, area);
  props_changed(world->props, area);
  ropes_changed(world, area);
  world_emit(world, (Event){EVENT_TILE, .at = {x, y}});
}

Notice *world_notice(const World *world, const char *name) {
  EACH (notice, world->notices) {
    if (!strcmp(notice->name, name)) return notice;
  }
  return NULL;
}
