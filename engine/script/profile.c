#include "script/profile.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

Profile script_profile;

static void switch_to(Cost *next) {
  double now = clock_wall_ms() / 1000;
  if (script_profile.running) script_profile.running->seconds += now - script_profile.since;
  script_profile.running = next, script_profile.since = now;
}

/// NULL when there is no room for another.
static Cost *cost_of(const char *name) {
  size_t length = strlen(name);
  if (length > PROFILE_NAME_LIMIT) name += length - PROFILE_NAME_LIMIT;
  EACH (cost, script_profile)
    if (!strcmp(cost->name, name)) return cost;
  if (script_profile.count == PROFILE_LIMIT) return NULL;
  Cost *cost = &script_profile.items[script_profile.count++];
  snprintf(cost->name, sizeof cost->name, "%s", name);
  return cost;
}

Cost *profile_enter(const char *name, bool of_view) {
  Cost *outer = script_profile.running, *cost = script_profile.on && name ? cost_of(name) : NULL;
  if (cost) cost->runs++, cost->of_view = of_view, switch_to(cost);
  return outer;
}

void profile_leave(Cost *outer) {
  if (script_profile.running != outer) switch_to(outer);
}

const char *profile_name_of_function(lua_State *lua, int index) {
  if (!script_profile.on || !lua_isfunction(lua, index) || !lua_checkstack(lua, 1)) return NULL;
  lua_Debug function;
  lua_pushvalue(lua, index);
  lua_getinfo(lua, ">S", &function);
  return *function.source == '@' ? function.source + 1 : NULL;
}

const char *profile_name_of_thread(lua_State *thread, int arguments) {
  if (!script_profile.on) return NULL;
  if (lua_status(thread) == LUA_OK) return profile_name_of_function(thread, -arguments - 1);
  const char *name = NULL;
  lua_Debug frame;
  for (int level = 0; lua_getstack(thread, level, &frame) && lua_getinfo(thread, "S", &frame); level++)
    if (*frame.source == '@') name = frame.source + 1;
  return name;
}
