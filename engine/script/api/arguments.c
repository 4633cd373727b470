#include "script/api/api.h"

#include "base/text.h"
#include "base/units.h"
#include "content/yaml_tree.h"
#include "world/crowd.h"

#include <string.h>

enum { NAME_LIMIT = 200, FARTHEST = 1000000, LONGEST_WAIT = 1000000 };

void refuse(lua_State *lua, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = lua_pushvfstring(lua, format, arguments);
  va_end(arguments);
  luaL_error(lua, "%s: %s", lua_tostring(lua, lua_upvalueindex(1)), message);
  abort();
}

static const char *describe_value(lua_State *lua, int index) {
  switch (lua_type(lua, index)) {
  case LUA_TNONE:
  case LUA_TNIL: return "nil";
  case LUA_TSTRING: return lua_pushfstring(lua, "the text '%s'", lua_tostring(lua, index));
  case LUA_TTABLE:
  case LUA_TFUNCTION: return lua_pushfstring(lua, "a %s", luaL_typename(lua, index));
  default: return luaL_tolstring(lua, index, NULL);
  }
}

// An option is pushed after its key, and is referred to from the top of the stack.
void expected(lua_State *lua, int index, const char *what) {
  bool is_option = index < 0, is_method = strchr(lua_tostring(lua, lua_upvalueindex(1)), ':');
  index = lua_absindex(lua, index);
  const char *given = describe_value(lua, index);
  if (is_option) refuse(lua, "'%s' must be %s, not %s", lua_tostring(lua, index - 1), what, given);
  if (is_method && index == 1) refuse(lua, "it must be called on %s, not %s; is a ':' missing?", what, given);
  lua_Debug call;
  bool by_dot = is_method && lua_getstack(lua, 0, &call) && lua_getinfo(lua, "n", &call) &&
                !strcmp(call.namewhat, "field");
  refuse(lua, "argument %d must be %s, not %s%s", index - is_method, what, given,
         by_dot ? "; is a ':' missing?" : "");
}

double check_number(lua_State *lua, int index, double min, double max) {
  if (lua_type(lua, index) != LUA_TNUMBER) expected(lua, index, "a number");
  double number = lua_tonumber(lua, index);
  if (number >= min && number <= max) return number;
  char what[96];
  snprintf(what, sizeof what, "a number from %.10g to %.10g", min, max);
  expected(lua, index, what);
}

bool check_flag(lua_State *lua, int index) {
  if (!lua_isboolean(lua, index)) expected(lua, index, "true or false");
  return lua_toboolean(lua, index);
}

double opt_number(lua_State *lua, int index, double min, double max, double fallback) {
  return lua_isnoneornil(lua, index) ? fallback : check_number(lua, index, min, max);
}

int check_ticks(lua_State *lua, int index) {
  return ticks_of(lesser(check_number(lua, index, 0, INFINITY), LONGEST_WAIT));
}

const char *check_text(lua_State *lua, int index) {
  if (lua_type(lua, index) != LUA_TSTRING) expected(lua, index, "a string");
  return lua_tostring(lua, index);
}

const char *check_name(lua_State *lua, int index, bool optional) {
  if (optional && lua_isnoneornil(lua, index)) return NULL;
  check_text(lua, index);
  if (lua_rawlen(lua, index) > NAME_LIMIT) refuse(lua, "a name or cause has at most %d bytes", NAME_LIMIT);
  index = lua_absindex(lua, index);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts_of(lua)->names);
  lua_pushvalue(lua, index);
  if (lua_rawget(lua, -2) == LUA_TNIL) {
    lua_copy(lua, index, -1);
    lua_pushvalue(lua, index);
    lua_pushvalue(lua, index);
    lua_rawset(lua, -4);
  }
  const char *name = lua_tostring(lua, -1);
  lua_pop(lua, 2);
  return name;
}

void check_function(lua_State *lua, int index) {
  if (!lua_isfunction(lua, index)) expected(lua, index, "a function");
}

int first_option(lua_State *lua, int index, const char *const *keys) {
  if (lua_gettop(lua) < index) lua_settop(lua, index);
  if (lua_isnil(lua, index)) return -1;
  if (!lua_istable(lua, index)) expected(lua, index, "a table of options");
  lua_pushnil(lua);
  lua_pushnil(lua);
  return next_option(lua, index, keys);
}

int next_option(lua_State *lua, int index, const char *const *keys) {
  lua_pop(lua, 1);
  if (!lua_next(lua, index)) return -1;
  if (lua_type(lua, -2) != LUA_TSTRING) refuse(lua, "options must have names, such as '%s'", keys[0]);
  const char *name = lua_tostring(lua, -2);
  for (int i = 0; keys[i]; i++)
    if (text_same(keys[i], name)) return i;
  Suggestion near = {name};
  for (const char *const *key = keys; *key; key++) suggestion_offer(&near, *key);
  refuse(lua, "there is no option '%s'%s", near.wrong, near.hint);
}

void check_options(lua_State *lua, int index, const char *const *keys) {
  for (int key = first_option(lua, index, keys); key >= 0;) key = next_option(lua, index, keys);
}

bool push_option(lua_State *lua, int index, const char *key) {
  if (!lua_istable(lua, index)) return false;
  luaL_checkstack(lua, LUA_MINSTACK, NULL);
  lua_pushstring(lua, key);
  lua_pushvalue(lua, -1);
  if (lua_rawget(lua, index) != LUA_TNIL) return true;
  lua_pop(lua, 2);
  return false;
}

double option_number(lua_State *lua, int index, const char *key, double min, double max, double fallback) {
  return push_option(lua, index, key) ? check_number(lua, -1, min, max) : fallback;
}

bool option_flag(lua_State *lua, int index, const char *key) {
  return push_option(lua, index, key) && check_flag(lua, -1);
}

/// Reads a table without its metamethods, so that no script runs while the engine holds a pointer.
static double coordinate(lua_State *lua, int index, const char *key, int place) {
  int top = lua_gettop(lua);
  if (lua_istable(lua, index)) {
    lua_pushstring(lua, key);
    if (lua_rawget(lua, index) == LUA_TNIL) lua_rawgeti(lua, index, place);
  } else if (lua_type(lua, index) == LUA_TUSERDATA && !test_handle(lua, index, &TASK_CLASS)) {
    lua_getfield(lua, index, key);
  }
  double value = lua_gettop(lua) > top && lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
  lua_settop(lua, top);
  return value;
}

Vec2 check_point(lua_State *lua, int index) {
  const Actor *actor = living_actor(lua, index);
  if (actor) return actor->mover.position;
  int place = lua_absindex(lua, index);
  Vec2 point = {coordinate(lua, place, "x", 1), coordinate(lua, place, "y", 2)};
  if (!isfinite(point.x) || !isfinite(point.y))
    expected(lua, index, "a point {x, y} of finite numbers, or an Actor");
  return (Vec2){clamp(point.x, -FARTHEST, FARTHEST), clamp(point.y, -FARTHEST, FARTHEST)};
}

Vec2 check_aim(lua_State *lua, int index) {
  const Actor *actor = test_actor(lua, index);
  return actor ? actor_centre(actor) : check_point(lua, index);
}

Box check_area(lua_State *lua, int index) {
  if (test_handle(lua, index, &ACTOR_CLASS)) return actor_box(check_actor(lua, index));
  static const char *const SIDES[] = {"left", "top", "right", "bottom"};
  double sides[4];
  for (int i = 0; i < 4; i++) {
    sides[i] = lua_istable(lua, index) ? coordinate(lua, lua_absindex(lua, index), SIDES[i], i + 1) : NAN;
    if (isnan(sides[i])) expected(lua, index, "an area {left, top, right, bottom}");
    sides[i] = clamp(sides[i], -FARTHEST, FARTHEST);
  }
  return (Box){lesser(sides[0], sides[2]), lesser(sides[1], sides[3]), greater(sides[0], sides[2]),
               greater(sides[1], sides[3])};
}

Vec2 check_velocity(lua_State *lua, int index) {
  Vec2 velocity = check_point(lua, index);
  return vec_length(velocity) > MOVER_SPEED_LIMIT ? vec_scale(vec_unit(velocity), MOVER_SPEED_LIMIT)
                                                  : velocity;
}

void push_point(lua_State *lua, Vec2 point) {
  lua_createtable(lua, 0, 2);
  put_point(lua, "x", "y", point);
}

const void *check_kind(lua_State *lua, int index, Shelf shelf) {
  int top = lua_gettop(lua), place = lua_absindex(lua, index);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts_of(lua)->shelves[shelf]);
  if (lua_istable(lua, place)) {
    lua_pushliteral(lua, "name");
    lua_rawget(lua, place);
  } else {
    lua_pushvalue(lua, place <= top ? place : top + 1);
  }
  const char *name = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
  lua_rawget(lua, top + 1);
  const void *kind = lua_touserdata(lua, -1);
  lua_settop(lua, top);
  if (kind) return kind;
  if (name) refuse(lua, "%s", catalog_miss(world_of(lua)->catalog, shelf, name));
  char what[64];
  snprintf(what, sizeof what, "the name of a file in content/%s/", SHELF_FOLDERS[shelf]);
  expected(lua, index, what);
}

/// Each mod has a copy of its own, so that what it writes there changes nothing for another.
static void push_kind_of_mod(lua_State *lua, const Kind *kind, int mod) {
  const Scripts *scripts = scripts_of(lua);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts->of_kind[kind->number].values);
  if (scripts->content->mods.count == 1) return;
  lua_checkstack(lua, 2);
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &scripts->content->mods.items[mod].name) == LUA_TNIL) {
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &scripts->content->mods.items[mod].name);
  }
  lua_insert(lua, -2);
  sandbox_copy(lua, lua_gettop(lua) - 1, YAML_DEPTH_LIMIT);
  lua_remove(lua, -2);
}

void push_kind(lua_State *lua, const Kind *kind) {
  push_kind_of_mod(lua, kind, scripts_of(lua)->of_kind[kind->number].mod);
}

void push_kind_for_caller(lua_State *lua, const Kind *kind) {
  push_kind_of_mod(lua, kind, sandbox_calling_mod(lua));
}

Teams check_team(lua_State *lua, int index) {
  const Catalog *catalog = world_of(lua)->catalog;
  Suggestion near = {check_text(lua, index)};
  int team = catalog_team(catalog, near.wrong);
  if (team >= 0) return teams_only(team);
  EACH (name, catalog->teams) suggestion_offer(&near, *name);
  refuse(lua, "no actor's file has the team '%s'%s", near.wrong, near.hint);
}
