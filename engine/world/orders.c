#include "world/orders.h"

#include "world/crowd.h"

enum {
  QUEUE_LIMIT = 16, ///< chasers in a row on one side of a target; further ones fill the gaps
  LOOK_PERIOD = 4,  ///< ticks between a chaser's looks at walls and neighbours
};

/// How far outside its ring a chaser starts to mind walls and takes a place in the queue, in tiles.
static const double APPROACH = 4;

void order_give(Actor *actor, OrderKind kind, Actor *target, Vec2 at, double stop_within) {
  Order *order = &actor->order;
  bool same =
      kind == order->kind && stop_within == order->stop_within && target && actor_of(order->target) == target;
  if (!same) *order = (Order){kind, actor_ref(target), {at, kind == ORDER_FLEE}, stop_within};
  order->told = false;
  actor->steering = (Intent){0};
}

void actor_face(Actor *actor, double x) {
  Mover *mover = &actor->mover;
  if (x != mover->position.x && !actor->follower.committed && !mover->dash_ticks && !mover->kick_ticks)
    mover->facing = sign(x - mover->position.x);
}

/// Chasers near a target queue on either side of it, in order of id. Returns how many are ahead of this one.
static int take_place(const World *world, const Actor *actor, Actor *target, double distance) {
  if (target->chasers.tick != world->tick) {
    target->chasers.tick = world->tick;
    target->chasers.counts[0] = target->chasers.counts[1] = 0;
  }
  int *count = &target->chasers.counts[actor->mover.position.x > target->mover.position.x], ahead = *count;
  double ring = actor->order.stop_within + lesser(ahead, QUEUE_LIMIT) * actor->kind->chase.spacing;
  *count +=
      distance < ring + APPROACH || (actor->order.status == FOLLOW_NO_WAY && actor->mover.velocity.x == 0);
  return ahead;
}

static bool crowds(Actor *other, void *data) {
  const Actor *actor = data;
  return other->id < actor->id && other->order.kind == ORDER_CHASE && fabs(other->mover.velocity.x) < 0.5 &&
         fabs(other->mover.position.x - actor->mover.position.x) < 0.7 * actor->kind->chase.spacing;
}

/// Whether it can take a step to `side` without meeting a wall, an edge or a hazard.
static bool can_step(const World *world, const Actor *actor, int side) {
  Box box = actor_box(actor);
  double step = 0.4 * side, toe = (side > 0 ? box.right : box.left) + step;
  if (terrain_room(&world->terrain, box, step) != step) return false;
  Box ahead = {toe - 0.01, box.bottom - 0.9, toe + 0.01, box.bottom + 0.9};
  if (terrain_touched(&world->terrain, ahead) & CELL_HAZARD) return false;
  return physique_flies(&actor->kind->physique) ||
         terrain_floor(&world->terrain, ahead, CELL_ONE_WAY | CELL_LADDER) != INFINITY;
}

/// A chaser that has stopped where an older one stands steps aside: away from the target, if it can.
static void make_room(World *world, Actor *actor) {
  Order *order = &actor->order;
  int side = order->making_room;
  order->making_room = 0;
  if (!side && (order->status == FOLLOW_MOVING || fabs(actor->mover.velocity.x) > 0.5)) return;
  Box around = box_grown(actor_box(actor), actor->kind->chase.spacing / 2);
  if (!crowd_search(world->crowd, teams_only(actor->kind->team), around, crowds, actor)) return;
  if (!side) side = actor->mover.position.x > order->goal.at.x ? 1 : -1;
  order->making_room = can_step(world, actor, side) ? side : can_step(world, actor, -side) ? -side : 0;
}

/// One whose skills all work without a clear line, as a lob does, has no reason to come round a wall.
static bool minds_walls(const ActorKind *kind) {
  for (int i = 0; i < kind->skill_count; i++) {
    if (kind->skills[i]->needs_sight) return true;
  }
  return kind->skill_count == 0;
}

static void close_in(World *world, Actor *actor, Actor *target) {
  Order *order = &actor->order;
  const Chase *chase = &actor->kind->chase;
  double distance = vec_distance(actor->mover.position, target->mover.position);
  int ahead = take_place(world, actor, target, distance);
  order->goal.standoff = chase->spacing * (ahead <= QUEUE_LIMIT ? ahead : actor->id % 160 * 37 % 160 / 10.0);
  if ((world->tick + actor->id) % LOOK_PERIOD == 0) {
    double ring = greater(chase->slow_within, order->stop_within);
    order->blocked = ring > 0 && minds_walls(actor->kind) &&
                     distance < ring + order->goal.standoff + APPROACH &&
                     !world_clear_between(world, actor_centre(actor), actor_centre(target));
    if (ahead <= QUEUE_LIMIT && chase->spacing > 0)
      make_room(world, actor);
    else
      order->making_room = 0;
  }
  order->goal.slow_within = order->blocked ? 0 : chase->slow_within;
  order->goal.stop_within = order->blocked ? 0 : order->stop_within;
  order->goal.leap = !target->mover.grounded && !target->mover.climbing;
}

static void report(World *world, Actor *actor) {
  Order *order = &actor->order;
  FollowStatus status = actor->follower.status;
  if (status != FOLLOW_MOVING && (!order->told || status != order->status)) {
    world_emit(world, (Event){status == FOLLOW_ARRIVED ? EVENT_ARRIVED : EVENT_NO_WAY, .id = actor->id,
                              .at = actor->mover.position});
  }
  order->status = status;
  order->told = true;
}

static Intent follow(World *world, Actor *actor, const Goal *goal) {
  return follower_step(&actor->follower, world->nav, &actor->kind->physique, &actor->mover, goal);
}

static Intent obey(World *world, Actor *actor) {
  Order *order = &actor->order;
  Actor *target = actor_of(order->target);
  order->goal.stop_within = order->stop_within;
  if (target) order->goal.at = target->mover.position;
  if (target && order->kind == ORDER_CHASE) close_in(world, actor, target);
  if (actor->follower.committed) order->making_room = 0;
  if (order->making_room)
    return (Intent){order->making_room * lesser(1, 3 / actor->kind->physique.move.run_speed)};
  Intent intent = follow(world, actor, &order->goal);
  report(world, actor);
  if (order->kind == ORDER_CHASE && order->status != FOLLOW_MOVING && intent.x == 0)
    actor_face(actor, order->goal.at.x);
  return intent;
}

Intent order_intent(World *world, Actor *actor) {
  Intent steering = actor->steering;
  actor->steering.jump = 0;
  actor->steering.dash = actor->steering.drop = false;
  if (!actor->alive) return (Intent){0};
  bool able = !actor->stands && world->tick >= actor->stunned_until;
  if (able && actor->order.kind != ORDER_NONE) return obey(world, actor);
  // One that pauses for a skill keeps its place in the queue.
  Actor *target = actor->order.kind == ORDER_CHASE ? actor_of(actor->order.target) : NULL;
  if (target) take_place(world, actor, target, vec_distance(actor->mover.position, target->mover.position));
  if (actor->follower.committed) return follow(world, actor, NULL);
  return able ? steering : (Intent){0};
}
