#include "world/fight.h"

#include "base/units.h"
#include "world/senses.h"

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

static Vec2 held_at(const World *world, const Actor *owner, Vec2 offset) {
  return reach_out(world, actor_centre(owner), (Vec2){offset.x * owner->mover.facing, offset.y});
}

Projectile *fight_hold(World *world, const Actor *owner, const ProjectileKind *kind, Vec2 offset) {
  if (world->projectiles.count == PROJECTILE_LIMIT) return NULL;
  Vec2 at = held_at(world, owner, offset);
  int id = ++world->last_id;
  ARRAY_PUSH(world->projectiles, (Projectile){at, at, .kind = kind, .id = id, .team = owner->kind->team,
                                              .bounces = kind->bounces, .pierce = kind->pierce,
                                              .owner = owner->id, .offset = offset, .skill = owner->skill});
  world_emit(world, (Event){EVENT_PROJECTILE, .id = id, owner->id, at,
                            .name = owner->skill ? owner->skill->kind.name : NULL});
  return &world->projectiles.items[world->projectiles.count - 1];
}

static int compare_id(const void *id, const void *projectile) {
  return *(const int *)id - ((const Projectile *)projectile)->id;
}

Projectile *fight_projectile(const World *world, int id) {
  if (world->projectiles.count == 0) return NULL;
  return bsearch(&id, world->projectiles.items, (size_t)world->projectiles.count, sizeof(Projectile),
                 compare_id);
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
  if (throw.moved) projectile->position = projectile->before = throw.from;
  Vec2 aim = projectile_aim(projectile->kind, projectile->position, throw.at, throw.drift, throw.lob);
  if (aim.x == 0 && aim.y == 0) aim.x = projectile->kind->speed;
  Vec2 right = {-aim.y, aim.x};
  projectile->position = reach_out(world, projectile->position, vec_scale(vec_unit(right), throw.beside));
  projectile->target = throw.target;
  double angle = throw.turn * M_PI / 180;
  fight_launch(world, projectile, vec_add(vec_scale(aim, cos(angle)), vec_scale(right, sin(angle))));
}

static void report_impact(World *world, const Projectile *projectile, int met, Vec2 normal,
                          const char *cause) {
  world_emit(world,
             (Event){EVENT_IMPACT, .id = projectile->id, met, projectile->position, normal, .cause = cause});
}

void fight_spend(World *world, Projectile *projectile, const char *cause) {
  if (projectile->state > PROJECTILE_FLYING) return;
  projectile_spend(projectile, world->tick);
  report_impact(world, projectile, 0, (Vec2){0}, cause);
}

/// The search for the first actor on a projectile's way.
typedef struct {
  const World *world;
  const Projectile *projectile;
  Vec2 way;
  double share;
  Actor *first;
} Shot;

/// Narrows `*enter` and `*leave` to the shares of a move in which it is between `low` and `high`.
static void clip(double from, double way, double low, double high, double *enter, double *leave) {
  if (way == 0) return;
  double a = (low - from) / way, b = (high - from) / way;
  *enter = greater(*enter, lesser(a, b));
  *leave = lesser(*leave, greater(a, b));
}

static bool has_pierced(const Projectile *projectile, const Actor *actor) {
  for (int i = 0; i < lesser_int(projectile->pierced_count, PIERCED_KEPT); i++) {
    if (projectile->pierced[i] == actor->id) return true;
  }
  return false;
}

static bool consider(Actor *actor, void *data) {
  Shot *shot = data;
  const Projectile *projectile = shot->projectile;
  if (projectile->kind->target_only && actor->id != projectile->target) return false;
  if (has_pierced(projectile, actor) || !fight_can_hurt(shot->world, actor)) return false;
  Box box = box_grown(actor_box(actor), projectile->kind->radius);
  double enter = 0, leave = 1;
  clip(projectile->position.x, shot->way.x, box.left, box.right, &enter, &leave);
  clip(projectile->position.y, shot->way.y, box.top, box.bottom, &enter, &leave);
  if (enter <= leave && enter < shot->share) shot->share = enter, shot->first = actor;
  return shot->share == 0;
}

/// Hits the first foe between the projectile and `to`, if there is one.
static bool hit_actor(World *world, Projectile *projectile, Vec2 to) {
  Vec2 from = projectile->position;
  const ProjectileKind *kind = projectile->kind;
  Shot shot = {world, projectile, vec_sub(to, from), INFINITY};
  Box swept = {lesser(from.x, to.x), lesser(from.y, to.y), greater(from.x, to.x), greater(from.y, to.y)};
  crowd_search(world->crowd, ~teams_only(projectile->team), box_grown(swept, kind->radius), consider, &shot);
  if (!shot.first) return false;
  projectile->position = vec_lerp(from, to, shot.share);
  projectile->pierced[projectile->pierced_count++ % PIERCED_KEPT] = shot.first->id;
  fight_hurt(world, shot.first,
             (Blow){kind->damage, fight_knockback(kind->knockback, sign(shot.way.x)), projectile->id,
                    kind->kind.name});
  report_impact(world, projectile, shot.first->id, vec_unit(vec_scale(shot.way, -1)), "actor");
  if (projectile->pierce-- == 0) projectile->state = PROJECTILE_GONE;
  return true;
}

/// The noise is a little off the surface, so that whoever comes to look takes the right side of a wall.
static void clatter(World *world, const Projectile *projectile, LineHit hit) {
  const ProjectileKind *kind = projectile->kind;
  if (kind->noise == 0) return;
  Vec2 at = vec_add(hit.point, vec_scale(hit.normal, 0.4));
  senses_make_noise(world, (Noise){kind->kind.name, projectile->owner, at, kind->noise, INFINITY},
                    ~teams_only(projectile->team));
}

static void fly(World *world, Projectile *projectile) {
  const Actor *target = projectile->kind->homing > 0 ? world_actor(world, projectile->target) : NULL;
  if (target && target->alive) projectile_home(projectile, actor_centre(target));
  double pull = projectile->kind->gravity * TICK;
  Vec2 mean = {projectile->velocity.x, projectile->velocity.y + pull / 2};
  Vec2 to = vec_add(projectile->position, vec_scale(mean, TICK));
  projectile->velocity.y = lesser(projectile->velocity.y + pull, MOVER_SPEED_LIMIT);
  Obstacle obstacle = obstacle_between(&world->terrain, world->props, projectile->position, to, CELL_SOLID);
  if (hit_actor(world, projectile, obstacle.line.point)) return;
  projectile->position = to;
  if (!obstacle.line.hit) return;
  projectile_strike(projectile, obstacle, world->props, world->tick);
  report_impact(world, projectile, obstacle.prop ? obstacle.prop->id : 0, obstacle.line.normal,
                obstacle.prop ? "prop" : "wall");
  clatter(world, projectile, obstacle.line);
}

static void carry(World *world, Projectile *projectile) {
  const Actor *owner = world_actor(world, projectile->owner);
  if (owner && owner->alive)
    projectile->position = held_at(world, owner, projectile->offset);
  else
    fight_spend(world, projectile, "dropped");
}

void fight_move_projectiles(World *world) {
  EACH (projectile, world->projectiles) {
    projectile->before = projectile->position;
    bool over = world->tick >= projectile->end_tick;
    if (projectile->state == PROJECTILE_HELD) {
      carry(world, projectile);
    } else if (projectile->state == PROJECTILE_FLYING) {
      if (over)
        fight_spend(world, projectile, "time");
      else
        fly(world, projectile);
    } else if (projectile->state == PROJECTILE_SPENT) {
      if (over)
        projectile->state = PROJECTILE_GONE;
      else
        projectile_fall(projectile, &world->terrain, world->props);
    }
  }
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
  for (int i = 0; i < props_count(world->props); i++) {
    const Prop *prop = props_at(world->props, i);
    if (!boxes_overlap(area, prop->block.box) || !reaches(world, from, radius, prop->block.box)) continue;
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
