#include "world/spread.h"

#include "world/crowd.h"

/// Chasers in a row on one side of a target. Further ones scatter, and may overlap.
enum { QUEUE_LIMIT = 16 };

/// A search for a free place gives up once it has looked at this many others, as it would in a throng.
enum { LOOK_LIMIT = 4096 };

/// How far the target or the one that it gave way to may move before a chaser comes back, in tiles.
static const double DRIFT = 1.2;

/// How far off another chaser may be that is heading for a place, in tiles.
static const double CLAIM_REACH = 8;

double spread_join_queue(const World *world, const Actor *actor, Actor *target) {
  if (target->chasers.tick != world->tick) {
    target->chasers.tick = world->tick;
    target->chasers.counts[0] = target->chasers.counts[1] = 0;
  }
  int *count = &target->chasers.counts[actor->mover.position.x > target->mover.position.x], ahead = *count;
  double spacing = actor->kind->chase.spacing;
  double ring = actor->order.stop_within + lesser(ahead, QUEUE_LIMIT) * spacing;
  *count += vec_distance(actor->mover.position, target->mover.position) < ring + APPROACH ||
            (actor->order.status == FOLLOW_NO_WAY && actor->mover.velocity.x == 0);
  return spacing * (ahead <= QUEUE_LIMIT ? ahead : actor->id % 160 * 37 % 160 / 10.0);
}

/// A question about one place.
typedef struct {
  World *world;
  const Actor *actor;
  Vec2 feet;
  int looks;
  Actor *elder; ///< the answer of `stands_there`
} Asking;

static bool too_near(const Asking *asking, Vec2 other) {
  return vec_distance(asking->feet, other) < 0.7 * asking->actor->kind->chase.spacing;
}

static bool is_settled(const Actor *actor) {
  return actor->order.kind == ORDER_CHASE && actor->follower.status != FOLLOW_MOVING &&
         !actor->follower.committed && vec_length(actor->mover.velocity) < 0.5;
}

static bool stands_there(Actor *other, void *data) {
  Asking *asking = data;
  if (other->id >= asking->actor->id || !is_settled(other) || !too_near(asking, other->mover.position))
    return false;
  asking->elder = other;
  return true;
}

static bool has_claim(Actor *other, void *data) {
  Asking *asking = data;
  const Order *order = &other->order;
  if (++asking->looks > LOOK_LIMIT) return true;
  return other != asking->actor && order->kind == ORDER_CHASE &&
         too_near(asking, order->room.held ? order->room.at : other->mover.position);
}

/// Routes take no notice of a crate that is moving, but nobody can wait where one is.
static bool is_obstructed(const World *world, const Actor *actor, Vec2 feet) {
  PropList near =
      props_within(world->props, box_grown(box_on_feet(feet, physique_size(&actor->kind->physique)), 0.3));
  EACH (prop, near)
    if (!(*prop)->block.resting) return true;
  return false;
}

static bool is_taken(Vec2 feet, void *data) {
  Asking *asking = data;
  asking->feet = feet;
  Box around = box_round(feet, CLAIM_REACH);
  return too_near(asking, asking->actor->order.goal.at) ||
         is_obstructed(asking->world, asking->actor, feet) ||
         crowd_search(asking->world->crowd, teams_only(asking->actor->kind->team), around, has_claim, asking);
}

void spread_make_room(World *world, Actor *actor) {
  Order *order = &actor->order;
  Room *room = &order->room;
  const Actor *elder = world_actor(world, room->elder), *target = actor_of(order->target);
  if (!elder || !elder->alive || vec_distance(elder->mover.position, room->elder_at) > DRIFT ||
      vec_distance(order->goal.at, room->target_at) > DRIFT ||
      (room->held && is_obstructed(world, actor, room->at)))
    room->held = false;
  if (actor->kind->chase.spacing == 0 || !is_settled(actor) ||
      target->chasers.counts[0] + target->chasers.counts[1] > 2 * QUEUE_LIMIT)
    return;

  Asking asking = {world, actor, actor->mover.position};
  if (!crowd_search(world->crowd, teams_only(actor->kind->team),
                    box_grown(actor_box(actor), actor->kind->chase.spacing), stands_there, &asking))
    return;
  Room found = {true, .elder = asking.elder->id, .elder_at = asking.elder->mover.position,
                .target_at = order->goal.at};
  if (nav_free_place(world->nav, &actor->kind->physique, &actor->mover, is_taken, &asking, &found.at))
    *room = found;
}
