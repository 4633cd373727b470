#include "script/api/test.h"

#include "base/units.h"

#include <string.h>

enum {
  USUAL_SECONDS = 60,
  USUAL_PATIENCE = 5,
  MOST_SECONDS = 3600,
  PRESS_LIMIT = 1000,
  TEXT_LIMIT = 1 << 20
};

static TestRig *rig_of(lua_State *lua) {
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &TEST_MODULE);
  TestRig *rig = lua_touserdata(lua, -1);
  lua_pop(lua, 1);
  if (!rig) refuse(lua, "this works only in the file that is being tested");
  return rig;
}

static const char *keep_text(lua_State *lua, int index) {
  const char *text = check_text(lua, index);
  if (strlen(text) > TEXT_LIMIT) refuse(lua, "a text has at most %d bytes", TEXT_LIMIT);
  return arena_format(&rig_of(lua)->arena, "%s", text);
}

static const char *option_text(lua_State *lua, const char *key) {
  return push_option(lua, 2, key) ? keep_text(lua, -1) : NULL;
}

static void read_settings(lua_State *lua, TestCase *given) {
  enum { SETTING_LIMIT = 100 };
  if (!push_option(lua, 2, "set")) return;
  if (!lua_istable(lua, -1) || !lua_rawlen(lua, -1) || lua_rawlen(lua, -1) > SETTING_LIMIT)
    expected(lua, -1, "a list of at most 100 such as { \"actors.player.health=10\" }");
  given->settings.items = arena_new(&rig_of(lua)->arena, SETTING_LIMIT, sizeof(char *));
  for (int i = 1; i <= SETTING_LIMIT && lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1))
    given->settings.items[given->settings.count++] = keep_text(lua, -1);
}

static int scenario(lua_State *lua) {
  static const char *const OPTIONS[] = {"level", "encounter", "bot", "set", "seconds", NULL};
  TestRig *rig = rig_of(lua);
  if (rig->started) refuse(lua, "a scenario cannot hold another");
  if (rig->cases.count == SCENARIO_LIMIT) refuse(lua, "a file holds at most %d scenarios", SCENARIO_LIMIT);
  TestCase given = {keep_text(lua, 1)};
  check_function(lua, 3);
  if (lua_type(lua, 2) == LUA_TSTRING) {
    given.level = keep_text(lua, 2);
    lua_pushnil(lua);
    lua_replace(lua, 2);
  }
  check_options(lua, 2, OPTIONS);
  if (!given.level && !(given.level = option_text(lua, "level"))) refuse(lua, "the setup needs a 'level'");
  given.encounter = option_text(lua, "encounter");
  given.bot = option_text(lua, "bot");
  given.ticks = ticks_of(option_number(lua, 2, "seconds", 0, MOST_SECONDS, USUAL_SECONDS));
  read_settings(lua, &given);
  lua_Debug caller;
  if (lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "l", &caller))
    given.line = greater_int(caller.currentline, 0);
  lua_pushvalue(lua, 3);
  given.body = luaL_ref(lua, LUA_REGISTRYINDEX);
  ARRAY_PUSH(rig->cases, given);
  return 0;
}

/// Has the action in the first argument change after `ticks` more ticks than the next.
static void change_later(lua_State *lua, bool down, int ticks) {
  TestRig *rig = rig_of(lua);
  const char *action = check_action(lua, 1);
  if (rig->presses.count == PRESS_LIMIT) refuse(lua, "at most %d presses can be waiting", PRESS_LIMIT);
  ARRAY_PUSH(rig->presses, (struct Press){action, down, world_of(lua)->tick + 1 + ticks});
}

static int hold_for(lua_State *lua, int ticks) {
  check_can_wait(lua);
  change_later(lua, true, 0);
  change_later(lua, false, ticks);
  return await_ticks(lua, ticks + 1, NULL);
}

static int press(lua_State *lua) {
  return hold_for(lua, 1);
}

static int hold(lua_State *lua) {
  if (!lua_isnoneornil(lua, 2)) return hold_for(lua, greater_int(check_ticks(lua, 2), 1));
  change_later(lua, true, 0);
  return 0;
}

static int release(lua_State *lua) {
  change_later(lua, false, 0);
  return 0;
}

static int actor(lua_State *lua) {
  const ActorKind *kind = check_kind(lua, 1, SHELF_ACTORS);
  EACH (each, world_of(lua)->actors) {
    if ((*each)->kind->kind.original == &kind->kind && (*each)->alive) return push_actor(lua, *each), 1;
  }
  refuse(lua, "no '%s' is alive", kind->kind.name);
}

// While it waits, the stack of `expect` holds what is expected, the seconds, and the last tick.

static int judge_event(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  if (lua_istable(lua, -1)) return 1;
  refuse(lua, "there was no '%s' within %s s", lua_tostring(lua, 1), lua_tostring(lua, 2));
}

static int ask(lua_State *lua, int status, lua_KContext context);

static int judge_answer(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  if (lua_toboolean(lua, -1)) return 1;
  if (world_of(lua)->tick < lua_tointeger(lua, 3)) return await_ticks(lua, 1, ask);
  refuse(lua, "this did not come true within %s s", lua_tostring(lua, 2));
}

static int ask(lua_State *lua, int status, lua_KContext context) {
  lua_settop(lua, 3);
  lua_pushvalue(lua, 1);
  lua_callk(lua, 0, 1, 0, judge_answer);
  return judge_answer(lua, status, context);
}

static int expect(lua_State *lua) {
  if (!lua_isfunction(lua, 1) && lua_type(lua, 1) != LUA_TSTRING)
    expected(lua, 1, "an event's name or a function");
  lua_settop(lua, 2);
  if (lua_isnil(lua, 2)) lua_pushinteger(lua, USUAL_PATIENCE), lua_replace(lua, 2);
  int last = world_of(lua)->tick + greater_int(check_ticks(lua, 2), 1);
  lua_pushinteger(lua, last);
  if (lua_isfunction(lua, 1)) return ask(lua, LUA_OK, 0);
  Wait wait = check_event(lua, 1, 0);
  wait.timed = true, wait.tick = last;
  return await(lua, wait, judge_event);
}

static int equal(lua_State *lua) {
  lua_settop(lua, 3);
  bool same = lua_isnil(lua, 3)
                  ? lua_compare(lua, 1, 2, LUA_OPEQ)
                  : fabs(check_number(lua, 1, -INFINITY, INFINITY) -
                         check_number(lua, 2, -INFINITY, INFINITY)) <= check_number(lua, 3, 0, INFINITY);
  if (same) return 0;
  const char *got = luaL_tolstring(lua, 1, NULL), *wanted = luaL_tolstring(lua, 2, NULL);
  refuse(lua, "expected %s, but it is %s", wanted, got);
}

static const luaL_Reg FUNCTIONS[] = {
    {"scenario", scenario}, {"press", press},   {"hold", hold},   {"release", release},
    {"actor", actor},       {"expect", expect}, {"equal", equal}, {0}};

const Binding TEST_MODULE = {"test", {FUNCTIONS}};

void test_rig_open(TestRig *rig, lua_State *lua) {
  rig->lua = lua;
  lua_pushlightuserdata(lua, rig);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, &TEST_MODULE);
  push_functions(lua, &TEST_MODULE);
}

void test_rig_close(TestRig *rig) {
  if (rig->lua) {
    lua_pushnil(rig->lua);
    lua_rawsetp(rig->lua, LUA_REGISTRYINDEX, &TEST_MODULE);
  }
  ARRAY_FREE(rig->cases);
  ARRAY_FREE(rig->presses);
  arena_free(&rig->arena);
}

static int finish(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  rig_of(lua)->finished = true;
  return 0;
}

static int run_body(lua_State *lua) {
  lua_callk(lua, 1, 0, 0, finish);
  return finish(lua, LUA_OK, 0);
}

bool test_rig_start(TestRig *rig, int index) {
  lua_State *lua = rig->lua;
  rig->started = index < rig->cases.count;
  if (!rig->started) return false;
  lua_pushcfunction(lua, run_body);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, rig->cases.items[index].body);
  push_actor(lua, actor_of(world_of(lua)->player));
  scripts_start(scripts_of(lua), 2, NULL);
  return true;
}

void test_rig_press(TestRig *rig, World *world) {
  int kept = 0;
  EACH (each, rig->presses) {
    if (each->tick <= world->tick)
      buttons_set(&world->buttons, each->action, each->down);
    else
      rig->presses.items[kept++] = *each;
  }
  rig->presses.count = kept;
}
