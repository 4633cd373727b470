// How scripts move an actor.
#include "script/api/api.h"

#include "nav/jump.h"
#include "script/guard.h"
#include "world/orders.h"

static int give(lua_State *lua, OrderKind kind, double stop_within) {
  Vec2 at = check_point(lua, 2);
  stop_within = opt_number(lua, 3, 0, SEARCH_REACH, stop_within);
  Actor *actor = check_actor(lua, 1), *target = living_actor(lua, 2);
  if (target == actor) refuse(lua, "an actor cannot be its own target");
  if (actor->alive) order_give(actor, kind, target, at, stop_within);
  return 0;
}

static int chase(lua_State *lua) {
  double ring = check_actor(lua, 1)->kind->chase.stop_within;
  check_actor(lua, 2);
  return give(lua, ORDER_CHASE, ring);
}

static int go_to(lua_State *lua) {
  check_actor(lua, 1);
  return give(lua, ORDER_GO_TO, 0);
}

static int flee(lua_State *lua) {
  return give(lua, ORDER_FLEE, check_actor(lua, 1)->kind->chase.sight);
}

static int stop(lua_State *lua) {
  order_give(check_actor(lua, 1), ORDER_NONE, NULL, (Vec2){0}, 0);
  return 0;
}

static int tell_arrival(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  const Order *order = &check_actor(lua, 1)->order;
  lua_pushboolean(lua, order->kind != ORDER_NONE && order->status == FOLLOW_ARRIVED);
  return 1;
}

static int wait_to_arrive(lua_State *lua) {
  const Actor *actor = check_actor(lua, 1);
  if (actor->order.kind == ORDER_NONE || (actor->order.told && actor->order.status != FOLLOW_MOVING))
    return tell_arrival(lua, LUA_OK, 0);
  Wait wait = {.events = 1U << EVENT_ARRIVED | 1U << EVENT_NO_WAY, .subject = actor->id};
  return await(lua, wait, tell_arrival);
}

static int steer(lua_State *lua) {
  static const char *const OPTIONS[] = {"x", "y", "jump", "jump_held", "drop", "dash", NULL};
  Actor *actor = check_actor(lua, 1);
  double values[COUNT_OF(OPTIONS)] = {0};
  for (int key = first_option(lua, 2, OPTIONS); key >= 0; key = next_option(lua, 2, OPTIONS))
    values[key] = key < 2 ? check_number(lua, -1, -1, 1) : check_flag(lua, -1);
  actor->steering = (Intent){values[0], values[1], values[2], values[3] > 0, values[4] > 0, values[5] > 0};
  return 0;
}

static void release_stand(void *host, const Hold *hold) {
  Actor *actor = world_actor(((Scripts *)host)->world, hold->id);
  if (actor) actor->stands--;
}

void hold_still(Actor *actor, Task *task) {
  if (!actor->alive) return;
  EACH (hold, task->holds) {
    if (hold->release == release_stand && hold->id == actor->id) return;
  }
  actor->stands++;
  ARRAY_PUSH(task->holds, (Hold){release_stand, actor->id});
}

static int stand(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  const char *pose = check_name(lua, 2, true);
  hold_still(actor, check_task(lua));
  if (pose) mind_hold_pose(actor, check_task(lua), pose);
  return 0;
}

static bool apply_changes(World *world, Actor *actor) {
  Moves moves = actor->mind->kind->physique.move;
  EACH (change, actor->mind->changes) *(double *)((char *)&moves + change->offset) = change->value;
  return world_set_moves(world, actor, moves);
}

/// Forgets the changes of `task`, and returns whether it held any.
static bool drop_changes(Mind *mind, const Task *task) {
  int kept = 0, had = mind->changes.count;
  EACH (change, mind->changes) {
    if (change->task != task) mind->changes.items[kept++] = *change;
  }
  mind->changes.count = kept;
  return kept < had;
}

static void release_changes(void *host, const Hold *hold) {
  World *world = ((Scripts *)host)->world;
  Actor *actor = world_actor(world, hold->id);
  if (!actor || !drop_changes(actor->mind, hold->data) || apply_changes(world, actor)) return;
  world_set_moves(world, actor, actor->mind->kind->physique.move);
}

static int set_move(lua_State *lua) {
  enum { COUNT = sizeof(Moves) / sizeof(double) };
  Actor *actor = check_actor(lua, 1);
  Task *task = check_task(lua);
  const char *keys[COUNT + 1] = {0};
  double values[COUNT];
  for (int i = 0; i < COUNT; i++) keys[i] = MOVE_FIELDS[i].name;
  check_options(lua, 2, keys);
  for (int i = 0; i < COUNT; i++)
    values[i] = option_number(lua, 2, keys[i], MOVE_FIELDS[i].min, MOVE_FIELDS[i].max, NAN);
  if (!actor->alive) return 0;
  if (!drop_changes(actor->mind, task)) ARRAY_PUSH(task->holds, (Hold){release_changes, actor->id, task});
  for (int i = 0; i < COUNT; i++) {
    if (!isnan(values[i]))
      ARRAY_PUSH(actor->mind->changes, (struct Change){task, MOVE_FIELDS[i].offset, values[i]});
  }
  if (!apply_changes(world_of(lua), actor))
    refuse(lua, "a game can use at most %d different sets of numbers, as each needs routes of its own",
           VARIANT_LIMIT);
  return 0;
}

static int face(lua_State *lua) {
  check_actor(lua, 1);
  double x = check_point(lua, 2).x;
  actor_face(check_actor(lua, 1), x);
  return 0;
}

static int shove(lua_State *lua) {
  check_actor(lua, 1);
  Vec2 velocity = check_velocity(lua, 2);
  mover_shove(&check_actor(lua, 1)->mover, velocity);
  return 0;
}

Vec2 check_place(lua_State *lua, int index) {
  const Tilemap *tiles = &world_of(lua)->tiles;
  Vec2 feet = check_point(lua, index);
  if (feet.x < 0 || feet.x > tiles->width || fabs(feet.y) > 2 * TILEMAP_SIDE_LIMIT)
    refuse(lua, "(%f, %f) is outside the level, which is %d tiles wide", feet.x, feet.y, tiles->width);
  return feet;
}

static int place(lua_State *lua) {
  check_actor(lua, 1);
  Vec2 feet = check_place(lua, 2);
  Actor *actor = living_actor(lua, 1);
  if (actor) world_place(world_of(lua), actor, feet);
  return 0;
}

static void push_jump(lua_State *lua, const Jump *jump, const Sketch *sketch) {
  lua_createtable(lua, 0, 5);
  put_number(lua, "height", jump->height);
  put_number(lua, "seconds", jump->seconds);
  push_point(lua, jump->landing);
  lua_setfield(lua, -2, "landing");
  push_point(lua, jump->normal);
  lua_setfield(lua, -2, "normal");
  lua_newtable(lua);
  EACH (stroke, *sketch) {
    if (stroke->kind != STROKE_ARC) continue;
    push_point(lua, stroke->to);
    append(lua);
  }
  lua_setfield(lua, -2, "arc");
}

static int consider_jump(lua_State *lua, bool make_it) {
  check_actor(lua, 1);
  Vec2 waypoint = check_point(lua, 2), target = lua_isnoneornil(lua, 3) ? waypoint : check_point(lua, 3);
  guard_charge(lua, SEARCH_COST);
  Actor *actor = living_actor(lua, 1);
  Sketch *sketch = &scripts_of(lua)->sketch;
  sketch->count = 0;
  Jump jump = actor ? jump_plan(&world_of(lua)->terrain, &actor->kind->physique, &actor->mover, waypoint,
                                target, sketch)
                    : (Jump){.why = "it is dead"};
  if (!actor || !jump.ok) {
    lua_pushnil(lua);
    lua_pushstring(lua, jump.why);
    return 2;
  }
  if (make_it) follower_jump(&actor->follower, &jump);
  push_jump(lua, &jump, sketch);
  return 1;
}

static int plan_jump(lua_State *lua) {
  return consider_jump(lua, false);
}

static int jump_to(lua_State *lua) {
  return consider_jump(lua, true);
}

const luaL_Reg ORDER_METHODS[] = {
    {"chase", chase},
    {"go_to", go_to},
    {"flee", flee},
    {"stop", stop},
    {"wait_to_arrive", wait_to_arrive},
    {"steer", steer},
    {"stand", stand},
    {"face", face},
    {"set_move", set_move},
    {"shove", shove},
    {"place", place},
    {"plan_jump", plan_jump},
    {"jump_to", jump_to},
    {0},
};
