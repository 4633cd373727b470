/// An actor: a body with health and skills, which carries out an order or is steered directly.
#pragma once

#include "combat/catalog.h"
#include "nav/follower.h"
#include "sense/hearing.h"
/// Safe to keep for as long as the world lasts: `actor_of` gives NULL once the actor has been removed.
typedef struct {
  struct Actor *actor;
  int id;
} ActorRef;

typedef enum { ORDER_NONE, ORDER_CHASE, ORDER_GO_TO, ORDER_FLEE } OrderKind;

/// Where a chaser waits, because an older one stands where it would. It does until that one or the target
/// moves.
typedef struct {
  bool held;
  int elder; ///< an id
  Vec2 at, elder_at, target_at;
} Room;

typedef struct {
  OrderKind kind;
  ActorRef target; ///< when there is none, `goal.at` stays as it is
  Goal goal;       ///< as the follower last had it; its rings are round `goal.at`
  double stop_within;
  FollowStatus status; ///< as last reported
  bool told;           ///< that has been reported in an event
  bool blocked;        ///< a wall stands between it and its target
  Room room;
} Order;

/// What every tick needs comes first, up to `revealed`, so that a crowd goes through less memory.
typedef struct Actor {
  int id; ///< 0 once it has been removed
  bool alive;
  bool anchored; ///< nothing moves it
  bool swings;   ///< a rope has pulled it since it last stood
  const ActorKind *kind;
  int stands;        ///< how many tasks hold it still
  int stunned_until; ///< a tick
  Mover mover;
  Vec2 before;     ///< its position a tick ago
  Intent steering; ///< what moves it while it has no order
  Order order;
  Follower follower;
  int revealed;         ///< the id of one that it knows of without seeing, such as the last to hurt it
  int unhurtable_until; ///< a tick
  int hurt_tick;        ///< of the last hit, or -1
  int death_tick;       ///< it fades from then on, and is removed `kind->fade_time` later
  double health;
  double frailty; ///< what the damage that it takes is multiplied by
  /// Set by a script, or NULL: then the mover says how it looks. The stock scripts use `throw`, `charge`,
  /// `windup`, `slash` and `hurt`.
  const char *pose;
  const char *state;            ///< what its script says that it is doing, or NULL
  const SkillKind *skill;       ///< the one in use, or NULL
  int ready_ticks[SKILL_LIMIT]; ///< when each of `kind->skills` has cooled down
  struct {
    int tick, counts[2];
  } chasers;         ///< how many have queued on its left and right in that tick
  int bearer;        ///< 1 + its place among the world's bearers of beams, or 0
  struct Mind *mind; ///< belongs to the script layer
  Ear ear;
  struct {
    int by, step;
  } lit; ///< whose beam was last on it, and when, as a count of `senses_step`
} Actor;

static inline ActorRef actor_ref(Actor *actor) {
  return (ActorRef){actor, actor ? actor->id : 0};
}

static inline Actor *actor_of(ActorRef ref) {
  return ref.actor && ref.actor->id == ref.id ? ref.actor : NULL;
}

static inline Box actor_box(const Actor *actor) {
  return mover_box(&actor->mover, &actor->kind->physique);
}

static inline Vec2 actor_centre(const Actor *actor) {
  return (Vec2){actor->mover.position.x, actor->mover.position.y - actor->kind->physique.body.height / 2};
}
