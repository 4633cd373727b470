// Lua's pattern matching runs no instructions, so no hook can stop it. A match that could take long is
// rehearsed in a state of its own, which can be abandoned at any moment.
#include "script/guard.h"

#include <setjmp.h>
#include <signal.h>
#include <string.h>

/// Steps of the matcher that take under half a second.
static const double QUICK = 1e8;

static sigjmp_buf way_out;
static volatile sig_atomic_t beats;
static _Thread_local volatile sig_atomic_t rehearsing; ///< a signal may come to any thread
static Arena stage;                                    ///< all memory of the rehearsal
static size_t staged;

void patterns_beat(void) {
  if (rehearsing && ++beats > BEATS_PER_SECOND / 2) siglongjmp(way_out, 1);
}

static void *allocate(void *data, void *block, size_t old_size, size_t size) {
  (void)data;
  if (size == 0) return NULL;
  if (block && size <= old_size) return block;
  sig_atomic_t was = rehearsing;
  if (was && (staged += size) > SANDBOX_MEMORY_LIMIT) siglongjmp(way_out, 1);
  rehearsing = false; // malloc must not be left halfway
  char *larger = arena_new(&stage, size, 1);
  rehearsing = was;
  return block ? memcpy(larger, block, old_size) : larger;
}

/// An upper bound: the ways to share the text out among the start and each part that can vary in length.
static double worst_steps(size_t text_length, const char *pattern, size_t length) {
  double ways = (double)text_length + 1, parts = 1;
  for (size_t at = 0; at < length && ways < QUICK; at++) {
    bool escaped = pattern[at] == '%' && ++at < length;
    if (pattern[at] && strchr(escaped ? "b123456789" : "*+-", pattern[at])) {
      parts++;
      ways *= ((double)text_length + parts) / parts;
    }
    if (pattern[at] == '?') ways *= 2;
  }
  return ways * (double)length;
}

/// Runs `matcher` on copies of the text and the pattern, with the `extra` values on top of the stack.
static void rehearse(lua_State *lua, lua_CFunction matcher, int extra) {
  int top = lua_gettop(lua);
  lua_State *copy = lua_newstate(allocate, NULL);
  lua_pushcfunction(copy, matcher);
  for (int i = 1; i <= 2 + extra; i++) {
    int index = i <= 2 ? i : top - extra + i - 2;
    size_t length = 0;
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : NULL;
    if (text)
      lua_pushlstring(copy, text, length);
    else if (lua_isnumber(lua, index))
      lua_pushinteger(copy, lua_tointeger(lua, index));
    else if (lua_toboolean(lua, index))
      lua_pushboolean(copy, true);
    else
      lua_pushnil(copy);
  }
  volatile bool finished = false;
  if (sigsetjmp(way_out, true) == 0) {
    beats = 0;
    rehearsing = true;
    lua_pcall(copy, 2 + extra, 0, 0); // a faulty pattern is for the real call to report
    finished = true;
  }
  rehearsing = false;
  arena_free(&stage);
  staged = 0;
  if (!finished)
    guard_stop(lua, "this pattern takes too long to match (the limit is 0.5 s); does it backtrack?");
}

static bool could_be_slow(lua_State *lua) {
  size_t text_length = 0, length = 0;
  luaL_checklstring(lua, 1, &text_length);
  const char *pattern = luaL_checklstring(lua, 2, &length);
  return worst_steps(text_length, pattern, length) >= QUICK;
}

int patterns_find(lua_State *lua) {
  if (could_be_slow(lua)) {
    lua_settop(lua, 4);
    rehearse(lua, lua_tocfunction(lua, lua_upvalueindex(1)), 2);
  }
  return library_original(lua);
}

int patterns_gsub(lua_State *lua) {
  if (could_be_slow(lua)) {
    lua_settop(lua, 4);
    lua_pushliteral(lua, "");
    lua_pushvalue(lua, 4);
    rehearse(lua, lua_tocfunction(lua, lua_upvalueindex(1)), 2);
    lua_settop(lua, 4);
  }
  return library_original(lua);
}

static lua_CFunction real_gmatch;

static int match_all(lua_State *lua) {
  real_gmatch(lua);
  for (bool more = true; more; lua_pop(lua, 1)) {
    lua_pushvalue(lua, -1);
    lua_call(lua, 0, 1);
    more = !lua_isnil(lua, -1);
  }
  return 0;
}

int patterns_gmatch(lua_State *lua) {
  if (could_be_slow(lua)) {
    lua_settop(lua, 3);
    real_gmatch = lua_tocfunction(lua, lua_upvalueindex(1));
    rehearse(lua, match_all, 1);
  }
  return library_original(lua);
}
