/// The parts of `scene` that tell of the run as a whole.
#include "view/scene_parts.h"

#include "base/units.h"
#include "script/profile.h"
#include "script/transcript.h"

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

static void append_errors(lua_State *lua, const Faults *faults, bool refused) {
  EACH (error, faults->list) {
    if (error->warning) continue;
    lua_createtable(lua, 0, 3);
    put_text(lua, "file", error->place.file);
    put_integer(lua, "line", error->place.line);
    put_text(lua, "message", error->message);
    put_flag(lua, "refused", refused);
    append(lua);
  }
}

static int scene_errors(lua_State *lua) {
  lua_newtable(lua);
  append_errors(lua, scene_of(lua)->refusal, true);
  append_errors(lua, &scene_of(lua)->game->errors, false);
  append_errors(lua, scene_of(lua)->view_errors, false);
  return 1;
}

static int scene_transcript(lua_State *lua) {
  static const char *const KINDS[] = {
      [SAID_OUTPUT] = "output", [SAID_INPUT] = "input", [SAID_ERROR] = "error"};
  lua_createtable(lua, transcript_count(), 0);
  for (int i = 0; i < transcript_count(); i++) {
    lua_createtable(lua, 0, 2);
    put_text(lua, "kind", KINDS[transcript_at(i)->kind]);
    put_text(lua, "text", transcript_at(i)->text);
    append(lua);
  }
  return 1;
}

static int scene_profile(lua_State *lua) {
  luaL_checktype(lua, 1, LUA_TBOOLEAN);
  script_profile.on = lua_toboolean(lua, 1);
  lua_newtable(lua);
  EACH (cost, script_profile) {
    if (!cost->runs) continue;
    lua_createtable(lua, 0, 4);
    put_text(lua, "name", cost->name);
    put_text(lua, "side", cost->of_view ? "view" : "game");
    put_number(lua, "seconds", cost->seconds);
    put_integer(lua, "runs", cost->runs);
    append(lua);
    cost->seconds = cost->runs = 0;
  }
  return 1;
}

void scene_free(Scene *scene) {
  ARRAY_FREE(scene->near_marks);
  ARRAY_FREE(scene->near_platforms);
  ARRAY_FREE(scene->sketch);
  scenery_free(&scene->scenery);
}

void scene_push_module(lua_State *lua, Scene *scene) {
  static const luaL_Reg FUNCTIONS[] = {
      {"seconds", scene_seconds}, {"blend", scene_blend},
      {"outcome", scene_outcome}, {"notice", scene_notice},
      {"errors", scene_errors},   {"transcript", scene_transcript},
      {"profile", scene_profile}, {0},
  };
  const luaL_Reg *parts[] = {FUNCTIONS,
                             SCENE_BODY_FUNCTIONS,
                             SCENE_LEVEL_FUNCTIONS,
                             SCENE_SENSE_FUNCTIONS,
                             SCENE_ROPE_FUNCTIONS,
                             SCENE_REASON_FUNCTIONS};
  lua_newtable(lua);
  for (int i = 0; i < COUNT_OF(parts); i++) module_add(lua, parts[i], scene);
}
