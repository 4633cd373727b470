// The handle of an actor: what it is like, its health, and its tasks.
#include "script/api/api.h"

#include "world/fight.h"

void push_actor(lua_State *lua, Actor *actor) {
  if (actor)
    lua_rawgeti(lua, LUA_REGISTRYINDEX, mind_of(lua, actor)->reference);
  else
    lua_pushnil(lua);
}

static Actor *actor_or_ghost(lua_State *lua, Mind *mind) {
  Actor *actor = actor_of(mind->actor);
  if (actor) return actor;
  Actor *ghost = &scripts_of(lua)->ghost;
  *ghost = (Actor){mind->id, .kind = mind->kind, .mover = {mind->last_place, .facing = 1}, .mind = mind};
  return ghost;
}

Actor *check_actor(lua_State *lua, int index) {
  return actor_or_ghost(lua, check_handle(lua, index, &ACTOR_CLASS));
}

Actor *test_actor(lua_State *lua, int index) {
  Mind *mind = test_handle(lua, index, &ACTOR_CLASS);
  return mind ? actor_or_ghost(lua, mind) : NULL;
}

Actor *living_actor(lua_State *lua, int index) {
  const Mind *mind = test_handle(lua, index, &ACTOR_CLASS);
  Actor *actor = mind ? actor_of(mind->actor) : NULL;
  return actor && actor->alive ? actor : NULL;
}

static void push_data(lua_State *lua) {
  if (lua_getiuservalue(lua, 1, 1) != LUA_TNIL) return;
  lua_newtable(lua);
  lua_pushvalue(lua, -1);
  lua_setiuservalue(lua, 1, 1);
}

static const char *const ORDER_NAMES[] = {NULL, "chase", "go_to", "flee"};

// clang-format off
#define PROPERTIES(X)                                                                \
  X(id, lua_pushinteger(lua, actor->id))                                             \
  X(kind, lua_pushstring(lua, actor->kind->kind.name))                               \
  X(team, lua_pushstring(lua, actor->kind->team_name))                               \
  X(content, push_kind_for_caller(lua, &actor->kind->kind))                          \
  X(data, push_data(lua))                                                            \
  X(alive, lua_pushboolean(lua, actor->alive))                                       \
  X(health, lua_pushnumber(lua, actor->health))                                      \
  X(max_health, lua_pushnumber(lua, actor->kind->health))                            \
  X(x, lua_pushnumber(lua, actor->mover.position.x))                                 \
  X(y, lua_pushnumber(lua, actor->mover.position.y))                                 \
  X(centre, push_point(lua, actor_centre(actor)))                                    \
  X(width, lua_pushnumber(lua, actor->kind->physique.body.width))                    \
  X(height, lua_pushnumber(lua, actor->kind->physique.body.height))                  \
  X(vx, lua_pushnumber(lua, actor->mover.velocity.x))                                \
  X(vy, lua_pushnumber(lua, actor->mover.velocity.y))                                \
  X(facing, lua_pushinteger(lua, actor->mover.facing))                               \
  X(grounded, lua_pushboolean(lua, actor->mover.grounded))                           \
  X(climbing, lua_pushboolean(lua, actor->mover.climbing))                           \
  X(stunned, lua_pushboolean(lua, actor->stunned_until > world_of(lua)->tick))       \
  X(order, lua_pushstring(lua, ORDER_NAMES[actor->order.kind]))                      \
  X(skill, lua_pushstring(lua, actor->skill ? actor->skill->kind.name : NULL))       \
  X(state, lua_pushstring(lua, actor->state))
// clang-format on

static void push_property(lua_State *lua, int property) {
  const Actor *actor = actor_or_ghost(lua, lua_touserdata(lua, 1)); // no script can reach a metamethod
  PUSH_PROPERTY(PROPERTIES, property);
}

static int hurt(lua_State *lua) {
  static const char *const OPTIONS[] = {"by", "knockback", "cause", NULL};
  check_actor(lua, 1);
  Blow blow = {check_number(lua, 2, 0, MOST_HEALTH), .cause = "script"};
  check_options(lua, 3, OPTIONS);
  if (push_option(lua, 3, "by")) blow.by = check_actor(lua, -1)->id;
  if (push_option(lua, 3, "knockback")) blow.knockback = check_velocity(lua, -1);
  if (push_option(lua, 3, "cause")) blow.cause = check_name(lua, -1, false);
  lua_pushboolean(lua, fight_hurt(world_of(lua), check_actor(lua, 1), blow));
  return 1;
}

static int heal(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  double amount = check_number(lua, 2, 0, INFINITY);
  if (actor->alive) actor->health = lesser(actor->health + amount, actor->kind->health);
  return 0;
}

static int set_health(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  double health = check_number(lua, 2, 1e-9, INFINITY);
  if (actor->alive) actor->health = lesser(health, actor->kind->health);
  return 0;
}

static int slay(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  const char *cause = check_name(lua, 2, true);
  fight_kill(world_of(lua), actor, cause ? cause : "script");
  return 0;
}

static int shield(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  actor->unhurtable_until = greater_int(actor->unhurtable_until, world_of(lua)->tick + check_ticks(lua, 2));
  return 0;
}

static int scale_damage(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  actor->frailty = check_number(lua, 2, 0, 1000);
  return 0;
}

static int stun(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  actor->stunned_until = greater_int(actor->stunned_until, world_of(lua)->tick + check_ticks(lua, 2));
  return 0;
}

static int pose(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  mind_hold_pose(actor, check_task(lua), check_name(lua, 2, true));
  return 0;
}

static int set_state(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  const char *state = check_name(lua, 2, false), *cause = check_name(lua, 3, false);
  if (!actor->alive || state == actor->state) return 0;
  actor->state = state;
  world_emit(world_of(lua), (Event){EVENT_STATE, .id = actor->id, .at = actor->mover.position, .name = state,
                                    .cause = cause});
  return 0;
}

static int start(lua_State *lua) {
  const Actor *actor = check_actor(lua, 1);
  check_function(lua, 2);
  if (!actor->alive) return 0;
  Task *task = start_task(lua, 2, true);
  mind_adopt(actor->mind, task);
  push_task(lua, task);
  return 1;
}

static int wait_for(lua_State *lua) {
  const Actor *actor = check_actor(lua, 1);
  return await_event(lua, 2, actor->alive ? actor->id : -1);
}

static int on(lua_State *lua) {
  const Actor *actor = check_actor(lua, 1);
  push_task(lua, listen_for(lua, 2, actor->alive ? actor->id : -1, false));
  return 1;
}

static const luaL_Reg METHODS[] = {
    {"hurt", hurt},
    {"heal", heal},
    {"set_health", set_health},
    {"kill", slay},
    {"shield", shield},
    {"scale_damage", scale_damage},
    {"stun", stun},
    {"pose", pose},
    {"set_state", set_state},
    {"start", start},
    {"wait_for", wait_for},
    {"on", on},
    {0},
};

const Binding ACTOR_CLASS = {"Actor",
                             {METHODS, ORDER_METHODS, SKILL_METHODS, SENSE_METHODS, ANCHOR_METHODS},
                             PROPERTY_NAMES(PROPERTIES),
                             push_property};
