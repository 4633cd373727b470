/// Hurting actors, and the projectiles that do it.
#pragma once

#include "world/crowd.h"
#include "world/world.h"

typedef struct {
  double damage;
  Vec2 knockback; ///< the velocity that it gives, unless zero
  int by;         ///< the id of a projectile or an actor, or 0
  const char *cause;
} Blow;

static inline bool fight_can_hurt(const World *world, const Actor *actor) {
  return actor->alive && world->tick >= actor->unhurtable_until;
}

/// The knock-back of a blow that goes to `side`: that way, and a little up.
static inline Vec2 fight_knockback(double speed, int side) {
  return (Vec2){speed * side, -speed / 2};
}

/// Returns whether it took effect.
bool fight_hurt(World *world, Actor *actor, Blow blow);

void fight_kill(World *world, Actor *actor, const char *cause);

/// A new projectile that `owner` holds at `offset`; NULL at `PROJECTILE_LIMIT`. A pointer to a projectile is
/// good until the next one is made or the tick ends.
Projectile *fight_hold(World *world, const Actor *owner, const ProjectileKind *kind, Vec2 offset);

/// The projectile of that id, or NULL.
Projectile *fight_projectile(const World *world, int id);

/// Lets a held projectile fly, or turns one that flies already.
void fight_launch(World *world, Projectile *projectile, Vec2 velocity);

/// How to aim a projectile.
typedef struct {
  Vec2 at, drift; ///< of the target
  int target;     ///< the id of the actor to home on, or 0
  bool lob;
  double turn;   ///< clockwise from the aim, in degrees
  double beside; ///< how far to the right of the line of fire it starts
  bool moved;    ///< it starts at `from`, wherever it was
  Vec2 from;
} Throw;

/// Launches it at its own speed.
void fight_throw(World *world, Projectile *projectile, Throw throw);

/// Ends a projectile that is held or flies, with an `impact` event.
void fight_spend(World *world, Projectile *projectile, const char *cause);

/// Where `owner` holds something at `offset`: never beyond a wall.
Vec2 fight_held_at(const World *world, const Actor *owner, Vec2 offset);

/// Records an `impact` event. `met` is the id of an actor or a prop, or 0.
void fight_report_impact(World *world, const Projectile *projectile, int met, Vec2 normal, const char *cause);

/// The actor behind the `by` of a blow: itself, or the owner of that projectile. NULL when it has gone.
Actor *fight_attacker(const World *world, int by);

/// Hurts every foe of `team` in `area`, and knocks the props there, away from `from`. With a `radius` above 0
/// only what is that near to `from` counts. Walls shield. Returns those who were hurt, until the next search.
ActorList fight_strike(World *world, int team, Vec2 from, Box area, double radius, Blow blow,
                       double knockback);
