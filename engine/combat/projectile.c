#include "combat/projectile.h"

#include "base/units.h"

/// How a spent projectile falls, and its gap to a surface.
static const double SPENT_GRAVITY = 40, SPENT_TOP_SPEED = 25, GAP = 0.02;

Obstacle obstacle_between(const Terrain *terrain, const Props *props, Vec2 from, Vec2 to, unsigned stoppers) {
  Obstacle obstacle = {linecast(terrain->tiles, from, to, stoppers)};
  if (terrain->block_count == 0) return obstacle;
  LineHit line;
  const Prop *prop = props_linecast(props, from, to, &line);
  return prop && line.share < obstacle.line.share ? (Obstacle){line, prop} : obstacle;
}

static Vec2 reflected(Vec2 velocity, Vec2 normal) {
  return vec_sub(velocity, vec_scale(normal, 2 * vec_dot(velocity, normal)));
}

void projectile_spend(Projectile *projectile, int tick) {
  projectile->state = projectile->kind->linger > 0 ? PROJECTILE_SPENT : PROJECTILE_GONE;
  projectile->end_tick = tick + ticks_of(projectile->kind->linger);
}

void projectile_strike(Projectile *projectile, Obstacle obstacle, Props *props, int tick) {
  LineHit line = obstacle.line;
  if (obstacle.prop)
    props_push(props, obstacle.prop->id, line.point, vec_scale(projectile->velocity, projectile->kind->mass));
  projectile->position = vec_add(line.point, vec_scale(line.normal, GAP));
  projectile->velocity = reflected(projectile->velocity, line.normal);
  projectile->pierced_count = 0;
  if (projectile->bounces-- > 0) return;
  projectile->velocity = vec_scale(projectile->velocity, projectile->kind->rebound);
  projectile_spend(projectile, tick);
}

/// Whether it comes down on a moving platform on its way to `to`; it then lies on it and rides along.
static bool ride_platform(Projectile *projectile, const Terrain *terrain, Vec2 to) {
  IndexList near = terrain_platforms_near(terrain, projectile->position.x);
  for (int which = 0; which < near.count; which++) {
    const Platform *platform = &terrain->platforms[platform_number(near, which)];
    Vec2 was = platform_at(platform, terrain->tick), now = platform_at(platform, terrain->tick + 1);
    Vec2 at = projectile->position;
    if (fabs(at.x - was.x) > platform->width / 2 || at.y > was.y || to.y + now.y - was.y < now.y - GAP)
      continue;
    projectile->position = (Vec2){at.x + now.x - was.x, now.y - GAP};
    projectile->velocity = (Vec2){0};
    return true;
  }
  return false;
}

void projectile_fall(Projectile *projectile, const Terrain *terrain, const Props *props) {
  Vec2 from = projectile->position, *velocity = &projectile->velocity;
  bool still = velocity->x == 0 && velocity->y == 0;
  projectile->settled = false;
  velocity->y = lesser(velocity->y + SPENT_GRAVITY * TICK, SPENT_TOP_SPEED);
  Vec2 to = vec_add(from, vec_scale(*velocity, TICK)), probe = {to.x, to.y + (velocity->y > 0 ? GAP : 0)};
  if (ride_platform(projectile, terrain, to)) return;
  Obstacle obstacle = obstacle_between(terrain, props, from, probe, CELL_SOLID | CELL_ONE_WAY);
  LineHit line = obstacle.line;
  if (!line.hit) {
    projectile->position = to;
  } else if (line.normal.y < -0.5) {
    // A prop that has slid over it lifts it onto its top.
    bool buried = obstacle.prop && line.share == 0;
    projectile->position = (Vec2){line.point.x, (buried ? obstacle.prop->block.box.top : line.point.y) - GAP};
    if (!obstacle.prop && line.share == 0) projectile->position = from;
    projectile->settled = still && !obstacle.prop && projectile->position.y == from.y;
    *velocity = (Vec2){0};
  } else {
    projectile->position = vec_add(line.point, vec_scale(line.normal, GAP));
    *velocity = vec_scale(reflected(*velocity, line.normal), projectile->kind->rebound);
  }
}

void projectile_home(Projectile *projectile, Vec2 point) {
  double speed = vec_length(projectile->velocity);
  Vec2 wanted = vec_scale(vec_unit(vec_sub(point, projectile->position)), speed);
  Vec2 change = vec_sub(wanted, projectile->velocity);
  change = vec_scale(vec_unit(change), lesser(vec_length(change), projectile->kind->homing * TICK));
  projectile->velocity = vec_scale(vec_unit(vec_add(projectile->velocity, change)), speed);
}

/// The time in which a throw covers `way`, from |way - gravity t²/2| = speed t.
static double flight_time(const ProjectileKind *kind, Vec2 way, bool lob) {
  double distance = vec_length(way), gravity = kind->gravity;
  if (gravity < 0.01) return distance / kind->speed;
  double middle = kind->speed * kind->speed + gravity * way.y;
  double spread = middle * middle - gravity * gravity * distance * distance;
  if (spread < 0 || middle < 0) return sqrt(2 * distance / gravity);
  return sqrt(2 * greater(middle + (lob ? 1 : -1) * sqrt(spread), 0)) / gravity;
}

Vec2 projectile_aim(const ProjectileKind *kind, Vec2 from, Vec2 at, Vec2 drift, bool lob) {
  Vec2 way = vec_sub(at, from);
  double seconds = flight_time(kind, way, lob);
  for (int i = 0; i < 12 && (drift.x != 0 || drift.y != 0); i++) {
    way = vec_add(vec_sub(at, from), vec_scale(drift, lesser(seconds, kind->lifetime)));
    seconds = flight_time(kind, way, lob);
  }
  way.y -= kind->gravity * seconds * seconds / 2;
  return vec_scale(vec_unit(way), kind->speed);
}
