// The handles of projectiles, props and joints. One whose thing has gone keeps the place that it last told
// of.
#include "script/api/api.h"

#include "base/text.h"
#include "script/guard.h"
#include "world/fight.h"

#include <string.h>

typedef struct {
  int id;
  const Kind *kind;
  Vec2 at;
} Thing;

static void push_thing(lua_State *lua, const Binding *class, Thing thing) {
  *(Thing *)push_handle(lua, class, thing.id, sizeof thing) = thing;
}

void push_projectile(lua_State *lua, const Projectile *projectile) {
  if (projectile)
    push_thing(lua, &PROJECTILE_CLASS,
               (Thing){projectile->id, &projectile->kind->kind, projectile->position});
  else
    lua_pushnil(lua);
}

/// NULL once it is spent.
static Projectile *check_projectile(lua_State *lua) {
  Thing *thing = check_handle(lua, 1, &PROJECTILE_CLASS);
  Projectile *projectile = fight_projectile(world_of(lua), thing->id);
  if (projectile) thing->at = projectile->position;
  return projectile && projectile->state <= PROJECTILE_FLYING ? projectile : NULL;
}

// clang-format off
#define PROJECTILE_PROPERTIES(X)                                                           \
  X(id, lua_pushinteger(lua, thing->id))                                                   \
  X(kind, lua_pushstring(lua, thing->kind->name))                                          \
  X(content, push_kind_for_caller(lua, thing->kind))                                       \
  X(alive, lua_pushboolean(lua, shot != NULL))                                             \
  X(owner, push_actor(lua, shot ? world_actor(world_of(lua), shot->owner) : NULL))         \
  X(x, lua_pushnumber(lua, thing->at.x))                                                   \
  X(y, lua_pushnumber(lua, thing->at.y))                                                   \
  X(centre, push_point(lua, thing->at))                                                    \
  X(vx, lua_pushnumber(lua, shot ? shot->velocity.x : 0))                                  \
  X(vy, lua_pushnumber(lua, shot ? shot->velocity.y : 0))
// clang-format on

static void push_projectile_property(lua_State *lua, int property) {
  const Projectile *shot = check_projectile(lua);
  const Thing *thing = lua_touserdata(lua, 1);
  PUSH_PROPERTY(PROJECTILE_PROPERTIES, property);
}

Throw check_throw(lua_State *lua, int index) {
  static const char *const OPTIONS[] = {"lead", "lob", "turn", "beside", "from", NULL};
  enum { LEAD, LOB, TURN, BESIDE, FROM };
  Throw throw = {check_aim(lua, index)};
  const Actor *target = living_actor(lua, index);
  throw.target = target ? target->id : 0;
  for (int key = first_option(lua, index + 1, OPTIONS); key >= 0;
       key = next_option(lua, index + 1, OPTIONS)) {
    if (key == LEAD && check_flag(lua, -1) && target) throw.drift = target->mover.velocity;
    if (key == LOB) throw.lob = check_flag(lua, -1);
    if (key == TURN) throw.turn = check_number(lua, -1, -360, 360);
    if (key == BESIDE) throw.beside = check_number(lua, -1, -100, 100);
    if (key == FROM) throw.from = check_aim(lua, -1), throw.moved = true;
  }
  return throw;
}

static int launch_at(lua_State *lua) {
  Projectile *projectile = check_projectile(lua);
  Throw throw = check_throw(lua, 2);
  if (projectile) fight_throw(world_of(lua), projectile, throw);
  return 0;
}

static int launch(lua_State *lua) {
  Projectile *projectile = check_projectile(lua);
  Vec2 velocity = check_velocity(lua, 2);
  if (projectile) fight_launch(world_of(lua), projectile, velocity);
  return 0;
}

static int claim(lua_State *lua) {
  Projectile *projectile = check_projectile(lua);
  const Actor *actor = check_actor(lua, 2);
  if (!projectile) return 0;
  projectile->owner = actor->id;
  projectile->team = (uint8_t)actor->kind->team;
  projectile->target = 0;
  return 0;
}

static int spend(lua_State *lua) {
  Projectile *projectile = check_projectile(lua);
  if (projectile) fight_spend(world_of(lua), projectile, "script");
  return 0;
}

static int wait_for(lua_State *lua) {
  const Projectile *projectile = check_projectile(lua);
  return await_event(lua, 2, projectile ? projectile->id : -1);
}

static int on(lua_State *lua) {
  const Projectile *projectile = check_projectile(lua);
  push_task(lua, listen_for(lua, 2, projectile ? projectile->id : -1, true));
  return 1;
}

static const luaL_Reg PROJECTILE_METHODS[] = {{"launch_at", launch_at},
                                              {"launch", launch},
                                              {"claim", claim},
                                              {"spend", spend},
                                              {"wait_for", wait_for},
                                              {"on", on},
                                              {0}};

const Binding PROJECTILE_CLASS = {
    "Projectile", {PROJECTILE_METHODS}, PROPERTY_NAMES(PROJECTILE_PROPERTIES), push_projectile_property};

void push_prop(lua_State *lua, const Prop *prop) {
  if (prop)
    push_thing(lua, &PROP_CLASS, (Thing){prop->id, prop->kind, prop->now.centre});
  else
    lua_pushnil(lua);
}

/// NULL once it has gone.
static const Prop *check_prop(lua_State *lua, int index) {
  Thing *thing = check_handle(lua, index, &PROP_CLASS);
  const Prop *prop = props_find(world_of(lua)->props, thing->id);
  if (prop) thing->at = prop->now.centre;
  return prop;
}

// clang-format off
#define PROP_PROPERTIES(X)                                        \
  X(id, lua_pushinteger(lua, thing->id))                          \
  X(kind, lua_pushstring(lua, thing->kind->name))                 \
  X(alive, lua_pushboolean(lua, prop != NULL))                    \
  X(x, lua_pushnumber(lua, thing->at.x))                          \
  X(y, lua_pushnumber(lua, thing->at.y))                          \
  X(centre, push_point(lua, thing->at))                           \
  X(resting, lua_pushboolean(lua, prop && prop->block.resting))
// clang-format on

static void push_prop_property(lua_State *lua, int property) {
  const Prop *prop = check_prop(lua, 1);
  const Thing *thing = lua_touserdata(lua, 1);
  PUSH_PROPERTY(PROP_PROPERTIES, property);
}

static int push(lua_State *lua) {
  const Prop *prop = check_prop(lua, 1);
  Vec2 impulse = check_point(lua, 2);
  if (prop)
    props_push(world_of(lua)->props, prop->id,
               lua_isnoneornil(lua, 3) ? prop->now.centre : check_point(lua, 3), impulse);
  return 0;
}

static int remove_prop(lua_State *lua) {
  const Prop *prop = check_prop(lua, 1);
  if (prop) props_remove(world_of(lua)->props, prop->id);
  return 0;
}

/// A joint from the centre of the prop at index 1 to the prop or place at `index`. False if a prop has gone.
static bool plan_joint(lua_State *lua, int index, Joint *plan) {
  const Prop *prop = check_prop(lua, 1);
  bool to_prop = test_handle(lua, index, &PROP_CLASS);
  const Prop *other = to_prop ? check_prop(lua, index) : NULL;
  if (prop && prop == other) refuse(lua, "a prop cannot be joined to itself");
  plan->props[0] = prop ? prop->id : 0;
  plan->props[1] = other ? other->id : 0;
  plan->ends[0] = check_point(lua, 1);
  plan->ends[1] = check_point(lua, index);
  return prop && (other || !to_prop);
}

static int make_joint(lua_State *lua, Joint plan) {
  guard_charge(lua, props_count(world_of(lua)->props));
  int id = props_join(world_of(lua)->props, plan);
  if (!id) refuse(lua, "a prop has at most %d joints", JOINTS_PER_PROP);
  return id;
}

static JointKind check_joint_kind(lua_State *lua, int index) {
  Suggestion near = {check_text(lua, index)};
  for (JointKind kind = 0; kind < JOINT_KIND_COUNT; kind++) {
    if (!strcmp(JOINT_NAMES[kind], near.wrong)) return kind;
    suggestion_offer(&near, JOINT_NAMES[kind]);
  }
  refuse(lua, "a joint is a pin, pivot, spring or rope, not '%s'%s", near.wrong, near.hint);
}

static int join(lua_State *lua) {
  static const char *const OPTIONS[] = {"from", "at", "length", "frequency", "damping", NULL};
  Joint plan = {check_joint_kind(lua, 2)};
  bool possible = plan_joint(lua, 3, &plan);
  check_options(lua, 4, OPTIONS);
  lua_settop(lua, 4);
  if (push_option(lua, 4, "from")) plan.ends[0] = check_point(lua, -1);
  if (push_option(lua, 4, "at")) plan.ends[1] = check_point(lua, -1);
  plan.length = option_number(lua, 4, "length", 0, TILEMAP_SIDE_LIMIT, -1);
  plan.frequency = option_number(lua, 4, "frequency", 0.01, JOINT_FREQUENCY_LIMIT, 1.5);
  plan.damping = option_number(lua, 4, "damping", 0, 10, 0.2);
  if (!possible) return lua_pushnil(lua), 1;
  push_handle(lua, &JOINT_CLASS, make_joint(lua, plan), sizeof(int));
  return 1;
}

static int untie(lua_State *lua) {
  const Prop *prop = check_prop(lua, 1);
  int count = 0;
  const Joint *joints = props_joints(world_of(lua)->props, &count);
  guard_charge(lua, count);
  while (prop && count--)
    if (joints[count].kind == JOINT_ROPE && joints[count].props[0] == prop->id)
      props_cut(world_of(lua)->props, joints[count].id);
  return 0;
}

static int tie(lua_State *lua) {
  Joint plan = {JOINT_ROPE, .length = opt_number(lua, 3, 0, TILEMAP_SIDE_LIMIT, 0)};
  if (!plan_joint(lua, 2, &plan)) return 0;
  untie(lua);
  make_joint(lua, plan);
  return 0;
}

static const luaL_Reg PROP_METHODS[] = {
    {"join", join}, {"tie", tie}, {"untie", untie}, {"push", push}, {"remove", remove_prop}, {0}};

const Binding PROP_CLASS = {"Prop", {PROP_METHODS}, PROPERTY_NAMES(PROP_PROPERTIES), push_prop_property};

static int joint_id(lua_State *lua) {
  return *(const int *)check_handle(lua, 1, &JOINT_CLASS);
}

// clang-format off
#define JOINT_PROPERTIES(X)                                                                       \
  X(alive, lua_pushboolean(lua, joint != NULL))                                                   \
  X(span, lua_pushnumber(lua, joint ? vec_distance(joint->ends[0], joint->ends[1]) : 0))
// clang-format on

static void push_joint_property(lua_State *lua, int property) {
  const Joint *joint = props_find_joint(world_of(lua)->props, joint_id(lua));
  PUSH_PROPERTY(JOINT_PROPERTIES, property);
}

static int cut(lua_State *lua) {
  props_cut(world_of(lua)->props, joint_id(lua));
  return 0;
}

static const luaL_Reg JOINT_METHODS[] = {{"cut", cut}, {0}};

const Binding JOINT_CLASS = {"Joint", {JOINT_METHODS}, PROPERTY_NAMES(JOINT_PROPERTIES), push_joint_property};
