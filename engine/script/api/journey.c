// The functions of `world` that lead from one level to the next.
#include "script/api/api.h"

#include "level/names.h"
#include "script/guard.h"
#include "script/plain.h"

#include <limits.h>
#include <string.h>

/// Pops a text or nil. It stays until the next of that name, and counts toward the scripts' memory.
static const char *keep(lua_State *lua, const char *name) {
  const char *text = lua_tostring(lua, -1);
  lua_setfield(lua, LUA_REGISTRYINDEX, name);
  return text;
}

static int travel(lua_State *lua) {
  World *world = world_of(lua);
  const char *target = check_text(lua, 1);
  if (!lua_isnoneornil(lua, 2) && !lua_istable(lua, 2)) expected(lua, 2, "a table");
  if (world->departure.level || world->outcome != OUTCOME_OPEN) return 0;
  lua_settop(lua, 2);
  bool rows = strchr(target, '\n');
  if (rows) {
    lua_pushvalue(lua, 1);
  } else {
    if (strlen(target) >= PATH_MAX) refuse(lua, "a level's name has at most %d bytes", PATH_MAX - 1);
    Arena arena = {0};
    lua_pushstring(lua, level_resolve(world->level, guard_of(lua)->content, &arena, target));
    arena_free(&arena);
  }
  const char *name = keep(lua, "destination"), *wrong = NULL;
  if (!name)
    refuse(lua, "there is no level '%s' among those that this one names, or in content/levels/", target);
  json_t *packed = plain_pack(lua, 2, true, &wrong);
  if (wrong) refuse(lua, "the luggage %s", wrong);
  char *text = json_dumps(packed, JSON_COMPACT | JSON_SORT_KEYS);
  json_decref(packed);
  lua_pushstring(lua, text);
  free(text);
  world->departure.luggage = keep(lua, "luggage");
  world->departure.level = name;
  world->departure.rows = rows;
  return 0;
}

static int luggage(lua_State *lua) {
  Scripts *scripts = scripts_of(lua);
  const char *text = scripts->world->luggage;
  if (text && !scripts->luggage) scripts->luggage = json_loads(text, 0, NULL);
  if (text) guard_charge(lua, (double)strlen(text));
  plain_push(lua, scripts->luggage);
  return 1;
}

const luaL_Reg JOURNEY_FUNCTIONS[] = {{"travel", travel}, {"luggage", luggage}, {0}};
