#include "world/fight.h"

#include "base/units.h"
#include "world/shots.h"

enum { MANY_PROJECTILES = 4096 };

void fight_kill(World *world, Actor *actor, const char *cause) {
  if (!actor->alive) return;
  actor->alive = false;
  actor->health = 0;
  actor->death_tick = world->tick;
  actor->order = (Order){0};
  crowd_note_death(world->crowd, actor);
  world_emit(world, (Event){EVENT_DEATH, .id = actor->id, .at = actor->mover.position, .cause = cause});
}

bool fight_hurt(World *world, Actor *actor, Blow blow) {
  if (!fight_can_hurt(world, actor)) return false;
  blow.damage *= actor->frailty;
  actor->health -= blow.damage;
  actor->hurt_tick = world->tick;
  // A harmless touch, such as a grenade's, must not shield from the blast that follows.
  if (blow.damage > 0) actor->unhurtable_until = world->tick + ticks_of(actor->kind->invulnerable_time);
  actor->stunned_until = greater_int(actor->stunned_until, world->tick + ticks_of(actor->kind->stun_time));
  if (blow.knockback.x != 0 || blow.knockback.y != 0) mover_shove(&actor->mover, blow.knockback);
  world_emit(world, (Event){EVENT_HIT, .id = actor->id, blow.by, actor_centre(actor), blow.knockback,
                            blow.damage, .cause = blow.cause});
  if (actor->health <= 0) fight_kill(world, actor, blow.cause);
  return true;
}

/// `from` moved by `offset`, but never through a wall, so that nothing is thrown from beyond one.
static Vec2 reach_out(const World *world, Vec2 from, Vec2 offset) {
  if (offset.x == 0 && offset.y == 0) return from;
  LineHit line =
      obstacle_between(&world->terrain, world->props, from, vec_add(from, offset), CELL_SOLID).line;
  return line.hit ? vec_lerp(from, line.point, 0.9) : line.point;
}

Vec2 fight_held_at(const World *world, const Actor *owner, Vec2 offset) {
  return reach_out(world, actor_centre(owner), (Vec2){offset.x * owner->mover.facing, offset.y});
}

Projectile *fight_hold(World *world, const Actor *owner, const ProjectileKind *kind, Vec2 offset) {
  if (world->projectiles.count == PROJECTILE_LIMIT) return NULL;
  Vec2 at = fight_held_at(world, owner, offset);
  int id = ++world->last_id;
  // Room that is not yet used costs no memory, whereas to grow means to hold two copies.
  if (world->projectiles.count == MANY_PROJECTILES) ARRAY_RESERVE(world->projectiles, PROJECTILE_LIMIT);
  ARRAY_PUSH(world->projectiles,
             (Projectile){at, at, .kind = kind, .id = id, .team = (uint8_t)owner->kind->team,
                          .bounces = (int16_t)kind->bounces, .pierce = (int16_t)kind->pierce,
                          .owner = owner->id, .offset = offset});
  Projectile *held = &world->projectiles.items[world->projectiles.count - 1];
  lookout_note_projectile(&world->lookout, held);
  world_emit(world, (Event){EVENT_PROJECTILE, .id = id, owner->id, at,
                            .name = owner->skill ? owner->skill->kind.name : NULL});
  return held;
}

Projectile *fight_projectile(const World *world, int id) {
  // Ids rise by at least one from each to the next, and it is mostly one of the newest that is asked for.
  Projectile *all = world->projectiles.items;
  int high = world->projectiles.count - 1;
  if (high < 0 || id < all[0].id || id > all[high].id) return NULL;
  int low = greater_int(high - (all[high].id - id), 0);
  for (high = lesser_int(high, id - all[0].id); low < high && all[low].id != id;) {
    int middle = (low + high) / 2;
    if (all[middle].id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return all[low].id == id ? &all[low] : NULL;
}

void fight_launch(World *world, Projectile *projectile, Vec2 velocity) {
  if (projectile->state > PROJECTILE_FLYING) return;
  projectile->state = PROJECTILE_FLYING;
  projectile->velocity = velocity;
  projectile->pierced_count = 0;
  projectile->end_tick = world->tick + ticks_of(projectile->kind->lifetime);
  world_emit(world, (Event){EVENT_LAUNCH, .id = projectile->id, .at = projectile->position, velocity});
}

void fight_throw(World *world, Projectile *projectile, Throw throw) {
  if ((throw.moved || throw.beside != 0) && projectile - world->projectiles.items < world->shots.indexed)
    shots_stir(world);
  if (throw.moved) projectile->position = projectile->before = throw.from;
  Vec2 aim = projectile_aim(projectile->kind, projectile->position, throw.at, throw.drift, throw.lob);
  if (aim.x == 0 && aim.y == 0) aim.x = projectile->kind->speed;
  Vec2 right = {-aim.y, aim.x};
  projectile->position = reach_out(world, projectile->position, vec_scale(vec_unit(right), throw.beside));
  lookout_note_projectile(&world->lookout, projectile);
  projectile->target = throw.target;
  double angle = throw.turn * M_PI / 180;
  fight_launch(world, projectile, vec_add(vec_scale(aim, cos(angle)), vec_scale(right, sin(angle))));
}

void fight_report_impact(World *world, const Projectile *projectile, int met, Vec2 normal,
                         const char *cause) {
  world_emit(world,
             (Event){EVENT_IMPACT, .id = projectile->id, met, projectile->position, normal, .cause = cause});
}

void fight_spend(World *world, Projectile *projectile, const char *cause) {
  if (projectile->state > PROJECTILE_FLYING) return;
  projectile_spend(projectile, world->tick);
  fight_report_impact(world, projectile, 0, (Vec2){0}, cause);
}

Actor *fight_attacker(const World *world, int by) {
  const Projectile *projectile = fight_projectile(world, by);
  return world_actor(world, projectile ? projectile->owner : by);
}

static Vec2 nearest_in(Box box, Vec2 to) {
  return (Vec2){clamp(to.x, box.left, box.right), clamp(to.y, box.top, box.bottom)};
}

/// Whether a strike from `from` gets to `box`.
static bool reaches(const World *world, Vec2 from, double radius, Box box) {
  Vec2 nearest = nearest_in(box_grown(box, -0.01), from);
  if (radius > 0 && vec_distance(from, nearest) > radius) return false;
  return !linecast(&world->tiles, from, nearest, CELL_SOLID).hit ||
         !linecast(&world->tiles, from, box_centre(box), CELL_SOLID).hit;
}

ActorList fight_strike(World *world, int team, Vec2 from, Box area, double radius, Blow blow,
                       double knockback) {
  PropList props = props_within(world->props, area);
  EACH (each, props) {
    const Prop *prop = *each;
    if (!reaches(world, from, radius, prop->block.box)) continue;
    props_push(world->props, prop->id, prop->now.centre,
               fight_knockback(knockback, sign(prop->now.centre.x - from.x)));
  }
  ActorList found = crowd_within(world->crowd, ~teams_only(team), area), hurt = {found.items};
  EACH (each, found) {
    Actor *actor = *each;
    blow.knockback = fight_knockback(knockback, sign(actor->mover.position.x - from.x));
    if (reaches(world, from, radius, actor_box(actor)) && fight_hurt(world, actor, blow))
      hurt.items[hurt.count++] = actor;
  }
  return hurt;
}
