/// The parts of `scene` that tell of the run as a whole.
#include "view/scene_parts.h"

#include "base/units.h"

void scene_push_event(lua_State *lua, const Event *event) {
  lua_createtable(lua, 0, 9);
  put_integer(lua, "id", event->id);
  put_integer(lua, "other", event->other);
  put_point(lua, "x", "y", event->at);
  put_point(lua, "dx", "dy", event->vector);
  put_number(lua, "amount", event->amount);
  put_text(lua, "name", event->name);
  put_text(lua, "cause", event->cause);
}

static double seconds_since(const Scene *scene, int tick) {
  return greater(scene_ticks(scene) - tick, 0) * TICK;
}

static int scene_seconds(lua_State *lua) {
  lua_pushnumber(lua, seconds_since(scene_of(lua), 0));
  return 1;
}

static int scene_blend(lua_State *lua) {
  lua_pushnumber(lua, scene_of(lua)->blend);
  return 1;
}

static int scene_outcome(lua_State *lua) {
  const World *world = scene_of(lua)->game->world;
  if (world->outcome == OUTCOME_OPEN) return 0;
  lua_pushstring(lua, world->outcome == OUTCOME_WON ? "won" : "lost");
  lua_pushnumber(lua, seconds_since(scene_of(lua), world->outcome_tick));
  return 2;
}

static int scene_notice(lua_State *lua) {
  const Notice *notice = world_notice(scene_of(lua)->game->world, luaL_checkstring(lua, 1));
  if (!notice) return 0;
  lua_pushstring(lua, notice->text);
  lua_pushnumber(lua, seconds_since(scene_of(lua), notice->tick));
  return 2;
}

static void append_errors(lua_State *lua, const Faults *faults) {
  EACH (error, faults->list) {
    if (error->warning) continue;
    lua_createtable(lua, 0, 3);
    put_text(lua, "file", error->place.file);
    put_integer(lua, "line", error->place.line);
    put_text(lua, "message", error->message);
    append(lua);
  }
}

static int scene_errors(lua_State *lua) {
  lua_newtable(lua);
  append_errors(lua, &scene_of(lua)->game->errors);
  append_errors(lua, scene_of(lua)->view_errors);
  return 1;
}

void scene_push_module(lua_State *lua, Scene *scene) {
  static const luaL_Reg FUNCTIONS[] = {
      {"seconds", scene_seconds}, {"blend", scene_blend},   {"outcome", scene_outcome},
      {"notice", scene_notice},   {"errors", scene_errors}, {0},
  };
  const luaL_Reg *parts[] = {FUNCTIONS, SCENE_BODY_FUNCTIONS, SCENE_LEVEL_FUNCTIONS};
  lua_newtable(lua);
  for (int i = 0; i < COUNT_OF(parts); i++) {
    lua_pushlightuserdata(lua, scene);
    luaL_setfuncs(lua, parts[i], 1);
  }
}
