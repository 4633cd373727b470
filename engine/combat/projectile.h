/// A projectile: held by its owner, then flying, then spent, when it falls and lies on what is below.
#pragma once

#include "combat/catalog.h"

typedef enum {
  PROJECTILE_HELD,
  PROJECTILE_FLYING,
  PROJECTILE_SPENT,
  PROJECTILE_GONE, ///< never seen between ticks
} ProjectileState;

enum { PIERCED_KEPT = 8 };

typedef struct {
  Vec2 position, before; ///< of its centre; `before` is a tick ago
  Vec2 velocity;         ///< zero while it is held or lies still
  const ProjectileKind *kind;
  int id;
  int end_tick;      ///< when its flight ends or, once it is spent, when it goes
  int owner, target; ///< ids of actors, or 0; it homes on `target`
  uint8_t state;     ///< a `ProjectileState`
  uint8_t team;
  bool settled;          ///< its last tick of falling left it where it was, on a tile
  uint8_t pierced_count; ///< since its last launch or bounce, less whole rounds of `pierced` after the first
  int16_t bounces, pierce; ///< how many it has left
  union {
    Vec2 offset;               ///< while it is held: from the centre of its owner; x is ahead
    int pierced[PIERCED_KEPT]; ///< in flight: the ids of the latest actors that it has hit, and does not
                               ///< again
  };
} Projectile;

/// What a line meets first among tiles and props.
typedef struct {
  LineHit line;
  const Prop *prop; ///< NULL for a tile
} Obstacle;

Obstacle obstacle_between(const Terrain *terrain, const Props *props, Vec2 from, Vec2 to, unsigned stoppers);

/// A flying projectile has met `obstacle`: it knocks a prop, and bounces or is spent.
void projectile_strike(Projectile *projectile, Obstacle obstacle, Props *props, int tick);

/// Ends its flight where it is.
void projectile_spend(Projectile *projectile, int tick);

/// Runs one tick of a spent projectile.
void projectile_fall(Projectile *projectile, const Terrain *terrain, const Props *props);

/// Turns a homing projectile toward `point` for one tick.
void projectile_home(Projectile *projectile, Vec2 point);

/// The velocity at which this kind, thrown from `from`, meets something at `at` that moves at `drift`.
/// Under gravity there are two, and `lob` takes the high one. Out of reach, it is the best try.
Vec2 projectile_aim(const ProjectileKind *kind, Vec2 from, Vec2 at, Vec2 drift, bool lob);
