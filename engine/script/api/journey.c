// The functions of `world` that lead from one level to the next.
#include "script/api/api.h"

#include "content/yaml_tree.h"
#include "script/guard.h"
#include "script/plain.h"

#include <string.h>

static int travel(lua_State *lua) {
  World *world = world_of(lua);
  const char *target = check_text(lua, 1);
  if (!lua_isnoneornil(lua, 2) && !lua_istable(lua, 2)) expected(lua, 2, "a table");
  if (world->departure.level || world->outcome != OUTCOME_OPEN) return 0;
  bool rows = strchr(target, '\n');
  const char *name =
      rows ? target : level_resolve(world->level, guard_of(lua)->content, &world->arena, target);
  if (!name) refuse(lua, "there is no level '%s' beside this one or in content/levels/", target);
  const char *wrong = NULL;
  json_t *packed = plain_pack(lua, 2, true, &wrong);
  if (wrong) refuse(lua, "the luggage %s", wrong);
  char *text = json_dumps(packed, JSON_COMPACT | JSON_SORT_KEYS);
  const char *luggage = text ? arena_format(&world->arena, "%s", text) : NULL;
  json_decref(packed);
  free(text);
  world->departure.level = arena_format(&world->arena, "%s", name);
  world->departure.luggage = luggage;
  world->departure.rows = rows;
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
