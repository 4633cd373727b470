// The functions of `level` that scripts of placed objects use.
#include "script/api/api.h"

#include <string.h>

/// The player is looked for every tick within `NEAR` tiles of an area, and every `FAR_PERIOD` ticks beyond.
enum { NEAR = 10, FAR_PERIOD = 8 };

/// The index of the mark at `index` among the level's, or -1.
static int mark_at(lua_State *lua, int index) {
  if (!lua_istable(lua, index)) return -1;
  lua_pushliteral(lua, "number");
  lua_rawget(lua, index);
  lua_Integer number = lua_tointeger(lua, -1);
  lua_pop(lua, 1);
  return number >= 1 && number <= world_of(lua)->level->marks.count ? (int)number - 1 : -1;
}

static int check_mark(lua_State *lua, int index) {
  int mark = mark_at(lua, index);
  if (mark < 0) expected(lua, index, "a mark");
  return mark;
}

Placed placed_at(lua_State *lua, int index) {
  int mark = mark_at(lua, index);
  return mark < 0 ? (Placed){0} : world_of(lua)->placed[mark];
}

static int remove_mark(lua_State *lua) {
  world_of(lua)->removed[check_mark(lua, 1)] = true;
  return 0;
}

/// `wait->number` says whether it waits for a touch, or for the end of one.
static int poll_touch(void *host, const Wait *wait) {
  const Actor *player = actor_of(((Scripts *)host)->world->player);
  bool alive = player && player->alive;
  if ((alive && layout_touches(actor_box(player), wait->area)) == wait->number) return 0;
  return alive && boxes_overlap(actor_box(player), box_grown(wait->area, NEAR)) ? 1 : FAR_PERIOD;
}

static int await_touch(lua_State *lua, bool touching) {
  Wait wait = {true, world_of(lua)->tick + 1, poll_touch, .number = touching, .area = check_area(lua, 1)};
  if (poll_touch(scripts_of(lua), &wait)) return await(lua, wait, NULL);
  return 0;
}

static int wait_to_enter(lua_State *lua) {
  return await_touch(lua, true);
}

static int wait_to_leave(lua_State *lua) {
  return await_touch(lua, false);
}

static int run_encounter(lua_State *lua) {
  const World *world = world_of(lua);
  const EncounterKind *encounter = world->placed[check_mark(lua, 1)].encounter;
  if (!encounter) refuse(lua, "this mark names no encounter");
  if (world->peaceful) return 0;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts_of(lua)->of_kind[encounter->kind.number].function);
  push_kind(lua, &encounter->kind);
  lua_pushvalue(lua, 1);
  lua_callk(lua, 2, 0, 0, return_nothing);
  return 0;
}

static int name(lua_State *lua) {
  const Level *level = world_of(lua)->level;
  const char *slash = strrchr(level->name, '/');
  lua_pushfstring(lua, "%s%s%s", slash ? slash + 1 : level->name, level->part ? "#" : "",
                  level->part ? level->part : "");
  return 1;
}

const luaL_Reg MARK_FUNCTIONS[] = {{"name", name},
                                   {"remove", remove_mark},
                                   {"wait_to_enter", wait_to_enter},
                                   {"wait_to_leave", wait_to_leave},
                                   {"run_encounter", run_encounter},
                                   {0}};
