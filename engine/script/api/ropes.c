// Ropes, and actors that hold fast against them.
#include "world/ropes.h"

#include "script/api/api.h"
#include "script/guard.h"

/// What tying a rope counts as, in instructions.
enum { TIE_COST = 5000 };

/// NULL once it has gone.
static Rope *check_rope(lua_State *lua) {
  return rope_find(world_of(lua), *(const int *)check_handle(lua, 1, &ROPE_CLASS));
}

// clang-format off
#define ROPE_PROPERTIES(X)                                               \
  X(alive, lua_pushboolean(lua, rope != NULL))                           \
  X(length, lua_pushnumber(lua, rope ? rope->body.length : 0))           \
  X(span, lua_pushnumber(lua, rope ? wrap_length(&rope->wrap) : 0))      \
  X(tension, lua_pushnumber(lua, rope ? rope_tension(rope) : 0))         \
  X(corners, lua_pushinteger(lua, rope ? rope->wrap.count - 2 : 0))
// clang-format on

static void push_rope_property(lua_State *lua, int property) {
  const Rope *rope = check_rope(lua);
  PUSH_PROPERTY(ROPE_PROPERTIES, property);
}

static int set_length(lua_State *lua) {
  Rope *rope = check_rope(lua);
  double length = check_number(lua, 2, 0, ROPE_LENGTH_LIMIT);
  if (rope) rope->body.length = length;
  return 0;
}

static int distance_to(lua_State *lua) {
  const Rope *rope = check_rope(lua);
  Vec2 point = check_aim(lua, 2);
  lua_pushnumber(lua, rope ? wrap_distance(&rope->wrap, point) : INFINITY);
  return 1;
}

static int cut(lua_State *lua) {
  const Rope *rope = check_rope(lua);
  if (rope) rope_cut(world_of(lua), rope->id);
  return 0;
}

static const luaL_Reg METHODS[] = {
    {"set_length", set_length}, {"distance_to", distance_to}, {"cut", cut}, {0}};

const Binding ROPE_CLASS = {"Rope", {METHODS}, PROPERTY_NAMES(ROPE_PROPERTIES), push_rope_property};

/// False for a dead actor.
static bool check_end(lua_State *lua, int index, RopeEnd *end) {
  const int *prop = test_handle(lua, index, &PROP_CLASS);
  *end = (RopeEnd){actor_ref(living_actor(lua, index)), prop ? *prop : 0, check_aim(lua, index)};
  return end->actor.id || !test_handle(lua, index, &ACTOR_CLASS);
}

static int tie(lua_State *lua) {
  static const char *const OPTIONS[] = {"length", "stretch", "stiffness", "damping", "look", NULL};
  RopeEnd one, other;
  bool first_lives = check_end(lua, 1, &one), second_lives = check_end(lua, 2, &other);
  if (lua_rawequal(lua, 1, 2)) refuse(lua, "a rope needs two different ends");
  check_options(lua, 3, OPTIONS);
  lua_settop(lua, 3);
  double way = lesser(vec_distance(one.at, other.at), ROPE_LENGTH_LIMIT);
  RopeBody body = {option_number(lua, 3, "length", 0, ROPE_LENGTH_LIMIT, way)};
  body.stretch = option_number(lua, 3, "stretch", 0.01, ROPE_LENGTH_LIMIT, 1);
  body.stiffness = option_number(lua, 3, "stiffness", 1, 2000, 200);
  body.damping = option_number(lua, 3, "damping", 0, 100, 4);
  const char *look = push_option(lua, 3, "look") ? check_name(lua, -1, false) : NULL;
  if (world_of(lua)->ropes.all.count == ROPE_LIMIT) refuse(lua, "there are already %d ropes", ROPE_LIMIT);
  guard_charge(lua, TIE_COST);
  Rope *rope = first_lives && second_lives ? rope_tie(world_of(lua), one, other, body) : NULL;
  if (!rope) return lua_pushnil(lua), 1;
  rope->look = look;
  push_handle(lua, &ROPE_CLASS, rope->id, sizeof(int));
  return 1;
}

const luaL_Reg ROPE_FUNCTIONS[] = {{"tie", tie}, {0}};

static int anchor(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  actor->anchored = check_flag(lua, 2);
  return 0;
}

const luaL_Reg ANCHOR_METHODS[] = {{"anchor", anchor}, {0}};
