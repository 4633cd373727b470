// The functions of `world` that lead from one level to the next.
#include "script/api/api.h"

#include "content/yaml_tree.h"
#include "script/guard.h"

#include <jansson.h>
#include <string.h>

enum { LUGGAGE_DEPTH_LIMIT = 16, LUGGAGE_VALUE_LIMIT = 100000, LUGGAGE_TEXT_LIMIT = 1000 };

static json_t *pack(lua_State *lua, int depth, int *room);

/// A table is a list if it has the key 1, and otherwise holds what it has under names.
static json_t *pack_table(lua_State *lua, int depth, int *room) {
  int table = lua_gettop(lua);
  lua_Integer length = (lua_Integer)lua_rawlen(lua, table);
  json_t *packed = length ? json_array() : json_object();
  for (lua_Integer i = 1; i <= length && *room > 0; i++, lua_pop(lua, 1)) {
    lua_rawgeti(lua, table, i);
    json_array_append_new(packed, pack(lua, depth + 1, room));
  }
  for (lua_pushnil(lua); !length && *room > 0 && lua_next(lua, table); lua_pop(lua, 1)) {
    if (lua_type(lua, -2) == LUA_TSTRING && lua_rawlen(lua, -2) <= LUGGAGE_TEXT_LIMIT / 10)
      json_object_set_new(packed, lua_tostring(lua, -2), pack(lua, depth + 1, room));
  }
  lua_settop(lua, table);
  return packed;
}

/// The value on top of the stack; NULL for one that cannot leave its world. Past a limit, `room` runs out.
static json_t *pack(lua_State *lua, int depth, int *room) {
  bool long_text = lua_type(lua, -1) == LUA_TSTRING && lua_rawlen(lua, -1) > LUGGAGE_TEXT_LIMIT;
  *room = depth > LUGGAGE_DEPTH_LIMIT || long_text || !lua_checkstack(lua, 3) ? 0 : *room - 1;
  if (*room <= 0) return NULL;
  switch (lua_type(lua, -1)) {
  case LUA_TBOOLEAN: return json_boolean(lua_toboolean(lua, -1));
  case LUA_TNUMBER:
    return lua_isinteger(lua, -1) ? json_integer(lua_tointeger(lua, -1)) : json_real(lua_tonumber(lua, -1));
  case LUA_TSTRING: return json_string(lua_tostring(lua, -1));
  case LUA_TTABLE: return pack_table(lua, depth, room);
  default: return NULL;
  }
}

static int travel(lua_State *lua) {
  World *world = world_of(lua);
  const char *target = check_text(lua, 1);
  if (!lua_isnoneornil(lua, 2) && !lua_istable(lua, 2)) expected(lua, 2, "a table");
  if (world->departure.level || world->outcome != OUTCOME_OPEN) return 0;
  const char *name = level_resolve(world->level, guard_of(lua)->content, &world->arena, target);
  if (!name) refuse(lua, "there is no level '%s' beside this one or in content/levels/", target);
  lua_settop(lua, 2);
  int room = LUGGAGE_VALUE_LIMIT;
  json_t *packed = pack(lua, 0, &room);
  char *text = json_dumps(packed, JSON_COMPACT | JSON_SORT_KEYS);
  const char *luggage = text && room > 0 ? arena_format(&world->arena, "%s", text) : NULL;
  json_decref(packed);
  free(text);
  if (room <= 0)
    refuse(lua, "luggage is at most %d values, %d tables deep, with texts of %d bytes", LUGGAGE_VALUE_LIMIT,
           LUGGAGE_DEPTH_LIMIT, LUGGAGE_TEXT_LIMIT);
  world->departure.level = arena_format(&world->arena, "%s", name);
  world->departure.luggage = luggage;
  return 0;
}

static int luggage(lua_State *lua) {
  const char *text = world_of(lua)->luggage;
  if (!text) return lua_pushnil(lua), 1;
  guard_charge(lua, 10.0 * (double)strlen(text));
  Arena arena = {0};
  sandbox_push_node(lua, yaml_tree_parse(&arena, "the luggage", text, scripts_of(lua)->faults));
  arena_free(&arena);
  return 1;
}

const luaL_Reg JOURNEY_FUNCTIONS[] = {{"travel", travel}, {"luggage", luggage}, {0}};
