#include "world/orders.h"

#include "world/ropes.h"
#include "world/spread.h"

/// Ticks between a chaser's looks at walls and neighbours.
enum { LOOK_PERIOD = 4 };

void order_give(Actor *actor, OrderKind kind, Actor *target, Vec2 at, double stop_within) {
  Order *order = &actor->order;
  bool same =
      kind == order->kind && stop_within == order->stop_within && target && actor_of(order->target) == target;
  if (!same) {
    *order = (Order){kind, actor_ref(target), {at, kind == ORDER_FLEE}, stop_within};
    actor->follower.run = (Run){0};
    actor->follower.status = FOLLOW_MOVING;
  }
  order->told = false;
  actor->steering = (Intent){0};
}

void actor_face(Actor *actor, double x) {
  Mover *mover = &actor->mover;
  if (x != mover->position.x && !actor->follower.committed && !mover->dash_ticks && !mover->kick_ticks)
    mover->facing = sign(x - mover->position.x);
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
  double ring = greater(chase->slow_within, order->stop_within);
  order->goal.standoff = spread_queue(world, actor, target);
  if ((ring > 0 || chase->spacing > 0) && (world->tick + actor->id) % LOOK_PERIOD == 0) {
    double distance = vec_distance(actor->mover.position, target->mover.position);
    // The way round a wall may lead out of the ring. If it forgot the wall there, it would turn back.
    bool near = order->blocked || distance < ring + order->goal.standoff + APPROACH;
    order->blocked = ring > 0 && near && minds_walls(actor->kind) &&
                     !world_clear_between(world, actor_centre(actor), actor_centre(target));
    spread_make_room(world, actor);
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

/// Brings the order's goal up to date, and returns where the actor heads in this tick; that may be `room`.
static const Goal *heading(World *world, Actor *actor, Goal *room) {
  Order *order = &actor->order;
  Actor *target = actor_of(order->target);
  order->goal.stop_within = order->stop_within;
  if (target) order->goal.at = target->mover.position;
  if (target && order->kind == ORDER_CHASE) close_in(world, actor, target);
  order->room.held &= target != NULL;
  if (!order->room.held) return &order->goal;
  *room = (Goal){order->room.at};
  return room;
}

ALWAYS_INLINE void move(World *world, Actor *actor, const Intent *intent) {
  if (actor->anchored || actor->swings)
    ropes_move_actor(world, actor, *intent);
  else
    mover_step(&actor->mover, &actor->kind->physique, &world->terrain, *intent);
}

static Intent follow(World *world, Actor *actor, const Goal *goal) {
  return follower_step(&actor->follower, world->nav, &actor->kind->physique, &actor->mover, goal);
}

static void obey(World *world, Actor *actor) {
  Order *order = &actor->order;
  Goal room;
  Intent intent = follow(world, actor, heading(world, actor, &room));
  if (!order->room.held) report(world, actor);
  if (order->kind == ORDER_CHASE && order->status != FOLLOW_MOVING && intent.x == 0)
    actor_face(actor, order->goal.at.x);
  move(world, actor, &intent);
}

static Intent own_intent(World *world, Actor *actor, bool able) {
  if (!actor->alive) return (Intent){0};
  // One that pauses for a skill keeps its place in the queue.
  Actor *target = actor->order.kind == ORDER_CHASE ? actor_of(actor->order.target) : NULL;
  if (target) spread_queue(world, actor, target);
  if (actor->follower.committed) return follow(world, actor, NULL);
  return able ? actor->steering : (Intent){0};
}

void order_carry_out(World *world, Actor *actor) {
  bool able = actor->alive && !actor->stands && world->tick >= actor->stunned_until;
  if (able && actor->order.kind != ORDER_NONE) {
    obey(world, actor);
  } else {
    Intent intent = own_intent(world, actor, able);
    move(world, actor, &intent);
  }
  actor->steering.jump = 0;
  actor->steering.dash = actor->steering.drop = false;
}
