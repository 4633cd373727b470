#include "world/shots.h"

#include "base/units.h"
#include "world/fight.h"
#include "world/senses.h"

/// The search for the first actor on a projectile's way.
typedef struct {
  const World *world;
  const Projectile *projectile;
  Vec2 to;
  double share;
  Actor *first;
} Shot;

static bool has_pierced(const Projectile *projectile, const Actor *actor) {
  for (int i = 0; i < lesser_int(projectile->pierced_count, PIERCED_KEPT); i++) {
    if (projectile->pierced[i] == actor->id) return true;
  }
  return false;
}

static bool consider(Actor *actor, void *data) {
  Shot *shot = data;
  const Projectile *projectile = shot->projectile;
  if (has_pierced(projectile, actor) || !fight_can_hurt(shot->world, actor)) return false;
  Box box = box_grown(actor_box(actor), projectile->kind->radius);
  Shares inside = line_in_box(projectile->position, shot->to, box);
  if (inside.enter <= inside.leave && inside.enter < shot->share)
    shot->share = inside.enter, shot->first = actor;
  return shot->share == 0;
}

/// Round all that a projectile touches on its way to `to`.
static Box swept_by(const Projectile *projectile, Vec2 to) {
  return box_grown(box_between(projectile->position, to), projectile->kind->radius);
}

/// The target of a projectile that hits nobody else, if it is a foe in `swept`; or else NULL.
static Actor *target_in(const World *world, const Projectile *projectile, Box swept) {
  Actor *target = world_actor(world, projectile->target);
  return target && boxes_overlap(swept, actor_box(target)) && target->kind->team != projectile->team ? target
                                                                                                     : NULL;
}

/// Hits the first foe between the projectile and `to`, if there is one.
static bool hit_actor(World *world, Projectile *projectile, Vec2 to) {
  Vec2 from = projectile->position, way = vec_sub(to, from);
  const ProjectileKind *kind = projectile->kind;
  Shot shot = {world, projectile, to, INFINITY};
  Box swept = swept_by(projectile, to);
  Actor *target = kind->target_only ? target_in(world, projectile, swept) : NULL;
  if (target) consider(target, &shot);
  if (!kind->target_only) crowd_search(world->crowd, ~teams_only(projectile->team), swept, consider, &shot);
  if (!shot.first) return false;
  projectile->position = vec_lerp(from, to, shot.share);
  projectile->pierced[projectile->pierced_count++ % PIERCED_KEPT] = shot.first->id;
  if (projectile->pierced_count == 2 * PIERCED_KEPT) projectile->pierced_count = PIERCED_KEPT;
  fight_hurt(
      world, shot.first,
      (Blow){kind->damage, fight_knockback(kind->knockback, sign(way.x)), projectile->id, kind->kind.name});
  fight_report_impact(world, projectile, shot.first->id, vec_unit(vec_scale(way, -1)), "actor");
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

/// Flies to `to` past walls or foes that are near.
static __attribute__((noinline)) void fly_closely(World *world, Projectile *projectile, double x, double y,
                                                  bool near_foe) {
  Vec2 to = {x, y};
  Obstacle obstacle = obstacle_between(&world->terrain, world->props, projectile->position, to, CELL_SOLID);
  if (near_foe && hit_actor(world, projectile, obstacle.line.point)) return;
  projectile->position = to;
  if (!obstacle.line.hit) return;
  projectile_strike(projectile, obstacle, world->props, world->tick);
  fight_report_impact(world, projectile, obstacle.prop ? obstacle.prop->id : 0, obstacle.line.normal,
                      obstacle.prop ? "prop" : "wall");
  clatter(world, projectile, obstacle.line);
}

ALWAYS_INLINE bool may_meet_foe(World *world, const Projectile *projectile, Vec2 to) {
  if (!projectile->kind->target_only)
    return footprint_may_meet(crowd_foes(world->crowd, projectile->team),
                              box_grown(swept_by(projectile, to), SKIN));
  const Actor *target = world_actor(world, projectile->target);
  return target && fabs(target->mover.position.x - to.x) < fabs(to.x - projectile->position.x) +
                                                               projectile->kind->radius +
                                                               target->kind->physique.body.width;
}

static void fly(World *world, Projectile *projectile) {
  const ProjectileKind *kind = projectile->kind;
  const Actor *target = kind->homing > 0 ? world_actor(world, projectile->target) : NULL;
  if (target && target->alive) projectile_home(projectile, actor_centre(target));
  double pull = kind->gravity * TICK;
  Vec2 mean = {projectile->velocity.x, projectile->velocity.y + pull / 2};
  Vec2 to = vec_add(projectile->position, vec_scale(mean, TICK));
  projectile->velocity.y = lesser(projectile->velocity.y + pull, MOVER_SPEED_LIMIT);
  bool near_foe = may_meet_foe(world, projectile, to);
  if (near_foe || !line_in_the_open(&world->tiles, projectile->position, to, CELL_SOLID) ||
      (world->terrain.block_count &&
       terrain_has_block(&world->terrain, box_grown(swept_by(projectile, to), SKIN))))
    fly_closely(world, projectile, to.x, to.y, near_foe);
  else
    projectile->position = to;
}

static void carry(World *world, Projectile *projectile) {
  const Actor *owner = world_actor(world, projectile->owner);
  if (owner && owner->alive)
    projectile->position = fight_held_at(world, owner, projectile->offset);
  else
    fight_spend(world, projectile, "dropped");
}

static bool lies_undisturbed(const World *world, const Projectile *projectile) {
  Vec2 at = projectile->position;
  return projectile->settled && !world->retiled && !world->terrain.platform_count &&
         !terrain_has_block(&world->terrain, box_round(at, 0.1));
}

void shots_step(World *world) {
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
      else if (!lies_undisturbed(world, projectile))
        projectile_fall(projectile, &world->terrain, world->props);
    }
    lookout_note_projectile(&world->lookout, projectile);
  }
  world->retiled = false;
  shots_stir(world);
}

static Box place_of(int index, const void *projectiles) {
  Vec2 at = ((const Projectile *)projectiles)[index].position;
  return (Box){at.x, at.y, at.x, at.y};
}

static void index_shots(World *world) {
  strips_fill(&world->shots.strips, world->tiles.width, world->projectiles.count, place_of,
              world->projectiles.items);
  world->shots.indexed = world->projectiles.count;
  world->shots.searches = 0;
  world->shots.radius = 0;
  EACH (each, world->projectiles) world->shots.radius = greater(world->shots.radius, each->kind->radius);
}

static void collect(World *world, int index, Box area) {
  Projectile *each = &world->projectiles.items[index];
  if (each->state == PROJECTILE_FLYING &&
      boxes_overlap(box_grown(area, each->kind->radius), place_of(index, world->projectiles.items)))
    ARRAY_PUSH(world->shots.found, each);
}

static int by_id(const void *a, const void *b) {
  return (*(Projectile *const *)a)->id - (*(Projectile *const *)b)->id;
}

ProjectileList shots_within(World *world, Box area) {
  // An index costs as much as a few searches without one, and a few projectiles need none.
  enum { FEW_SEARCHES = 4, FEW_PROJECTILES = 64 };
  bool narrow = area.right - area.left < world->tiles.width / 2.0;
  if (narrow && world->projectiles.count - world->shots.indexed > FEW_PROJECTILES &&
      ++world->shots.searches > FEW_SEARCHES)
    index_shots(world);
  int indexed = narrow ? world->shots.indexed : 0;
  world->shots.found.count = 0;
  if (indexed) {
    Box reach = box_grown(area, world->shots.radius);
    IndexList near = strips_between(&world->shots.strips, reach.left, reach.right);
    EACH (index, near) collect(world, *index, area);
  }
  if (world->shots.found.count > 1)
    qsort(world->shots.found.items, (size_t)world->shots.found.count, sizeof(Projectile *), by_id);
  for (int index = indexed; index < world->projectiles.count; index++) collect(world, index, area);
  return (ProjectileList){world->shots.found.items, world->shots.found.count};
}
