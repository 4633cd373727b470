// Lua's standard library, without what reaches outside and with nothing that differs from run to run.
#include "script/guard.h"

#include "script/transcript.h"

#include "base/geometry.h"
#include "base/text.h"

#include <lualib.h>
#include <string.h>

enum { SHIFTS_PER_CHARGE = 64, SHIFT_CHARGE = 16, PRINTED_BYTE_COST = 10 };

/// Whether item `a` of the list goes before item `b`.
static bool goes_before(lua_State *lua, lua_Integer a, lua_Integer b) {
  bool custom = !lua_isnil(lua, 2);
  guard_charge(lua, 0); // long strings, or a library function as the order, can take any time
  lua_pushvalue(lua, 2);
  lua_geti(lua, 1, a);
  lua_geti(lua, 1, b);
  if (custom) lua_call(lua, 2, 1);
  bool before = custom ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
  lua_settop(lua, 3);
  return before;
}

static void merge_sort(lua_State *lua, lua_Integer first, lua_Integer end) {
  if (end - first < 2) return;
  lua_Integer middle = (first + end) / 2, left = first, right = middle, merged = 0;
  merge_sort(lua, first, middle);
  merge_sort(lua, middle, end);
  while (left < middle) {
    lua_geti(lua, 1, right < end && goes_before(lua, right, left) ? right++ : left++);
    lua_rawseti(lua, 3, ++merged);
  }
  for (lua_Integer i = 0; i < merged; i++) {
    lua_rawgeti(lua, 3, i + 1);
    lua_seti(lua, 1, first + i);
  }
}

static int stable_sort(lua_State *lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_settop(lua, 2);
  lua_newtable(lua);
  lua_Integer count = luaL_len(lua, 1);
  guard_charge(lua, 16 * (double)count);
  if (count > 1) merge_sort(lua, 1, count + 1);
  return 0;
}

static int seeded_random(lua_State *lua) {
  Random *random = guard_of(lua)->random;
  int count = lua_gettop(lua);
  if (count == 0) return lua_pushnumber(lua, random_between(random, 0, 1)), 1;
  lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1,
              high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
  luaL_argcheck(lua, low <= high, count, "interval is empty");
  uint64_t span = (uint64_t)high - (uint64_t)low + 1, bits = random_bits(random);
  uint64_t drawn = (uint64_t)low + (span ? bits % span : bits);
  lua_pushinteger(lua, (lua_Integer)drawn);
  return 1;
}

/// Replaces a value that would print as its address by its type and serial number.
static void hide_address(lua_State *lua, int index) {
  if (lua_type(lua, index) < LUA_TTABLE) return;
  if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
    lua_pop(lua, 1);
    return;
  }
  lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index), (lua_Integer)guard_serial(lua, index));
  lua_replace(lua, index);
}

static int plain_tostring(lua_State *lua) {
  luaL_checkany(lua, 1);
  hide_address(lua, 1);
  luaL_tolstring(lua, 1, NULL);
  return 1;
}

static int print_to_stderr(lua_State *lua) {
  char line[SAID_LIMIT + 1] = "";
  for (int i = 1, count = lua_gettop(lua); i <= count; i++, lua_pop(lua, 1)) {
    hide_address(lua, i);
    const char *gap = i > 1 ? "\t" : "", *text = luaL_tolstring(lua, i, NULL);
    guard_charge(lua, PRINTED_BYTE_COST * (double)strlen(text));
    Arena arena = {0};
    fputs(text_tamed(arena_format(&arena, "%s%s", gap, text)), stderr);
    arena_free(&arena);
    snprintf(line + strlen(line), sizeof line - strlen(line), "%s%s", gap, text);
  }
  fputc('\n', stderr);
  transcript_add(SAID_OUTPUT, line);
  guard_charge(lua, 1000);
  return 0;
}

int library_original(lua_State *lua) {
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int plain_format(lua_State *lua) {
  size_t length = 0;
  const char *format = luaL_checklstring(lua, 1, &length);
  for (size_t at = 0; at < length; at++) {
    if (format[at] != '%') continue;
    at += 1 + strspn(format + at + 1, "-+ #.0123456789");
    luaL_argcheck(lua, format[at] != 'p', 1, "'%p' would differ from run to run");
  }
  for (int i = 2; i <= lua_gettop(lua); i++) hide_address(lua, i);
  return library_original(lua);
}

static int counted_rep(lua_State *lua) {
  guard_charge(lua, luaL_checknumber(lua, 2));
  return library_original(lua);
}

static int counted_move(lua_State *lua) {
  guard_charge(lua, luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2));
  return library_original(lua);
}

// `__len`, or a sparse table, can make a list seem endless. So these three read its length once.

static int counted_concat(lua_State *lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 4);
  if (lua_isnil(lua, 4)) lua_pushinteger(lua, luaL_len(lua, 1)), lua_replace(lua, 4);
  guard_charge(lua, luaL_checknumber(lua, 4) - luaL_optnumber(lua, 3, 1));
  return library_original(lua);
}

/// Moves each item after `gap`, in the direction `step`, one place toward it, until the gap is at `last`.
static void shift(lua_State *lua, lua_Integer gap, lua_Integer last, int step) {
  for (; gap != last; gap += step) {
    if (gap % SHIFTS_PER_CHARGE == 0) guard_charge(lua, SHIFT_CHARGE);
    lua_geti(lua, 1, gap + step);
    lua_seti(lua, 1, gap);
  }
}

static lua_Integer list_length(lua_State *lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_Integer length = luaL_len(lua, 1);
  luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "its length is out of range");
  return length;
}

static int counted_insert(lua_State *lua) {
  int count = lua_gettop(lua);
  lua_Integer end = list_length(lua) + 1, place = count == 3 ? luaL_checkinteger(lua, 2) : end;
  if (count != 2 && count != 3) return luaL_error(lua, "wrong number of arguments to 'insert'");
  luaL_argcheck(lua, place >= 1 && place <= end, 2, "position out of bounds");
  shift(lua, end, place, -1);
  lua_seti(lua, 1, place);
  return 0;
}

static int counted_remove(lua_State *lua) {
  lua_Integer last = list_length(lua), place = luaL_optinteger(lua, 2, last);
  luaL_argcheck(lua, place == last || (place >= 1 && place <= last + 1), 2, "position out of bounds");
  if (place > last) last = place;
  lua_geti(lua, 1, place);
  shift(lua, place, last, 1);
  lua_pushnil(lua);
  lua_seti(lua, 1, last);
  return 1;
}

/// Each metatable is remembered with the place of its first use, for `look_for_weak_tables`.
static int checked_setmetatable(lua_State *lua) {
  static const char *const REFUSED[] = {"__gc", "__mode"};
  if (!lua_istable(lua, 2)) return library_original(lua);
  for (int i = 0; i < COUNT_OF(REFUSED); i++, lua_pop(lua, 1)) {
    lua_pushstring(lua, REFUSED[i]);
    if (lua_rawget(lua, 2) != LUA_TNIL) luaL_error(lua, "scripts cannot use %s", REFUSED[i]);
  }
  guard_push_weak(lua, "metatables");
  lua_pushvalue(lua, 2);
  if (lua_rawget(lua, -2) == LUA_TNIL) {
    lua_Debug caller;
    bool known = lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "Sl", &caller);
    lua_pushvalue(lua, 2);
    lua_pushfstring(lua, "%d %s", known ? greater_int(caller.currentline, 0) : 0,
                    known ? caller.source + 1 : "");
    lua_rawset(lua, -4);
  }
  return library_original(lua);
}

/// Runs after each collection, which is when a `__mode` that was added to a metatable in use would first
/// matter. Lua does not tell of that write.
static int look_for_weak_tables(lua_State *lua) {
  guard_push_weak(lua, "metatables");
  for (lua_pushnil(lua); lua_next(lua, 2); lua_settop(lua, 3)) {
    lua_pushliteral(lua, "__mode");
    if (lua_rawget(lua, 3) == LUA_TNIL) continue;
    char *file = NULL;
    int line = (int)strtol(lua_tostring(lua, 4), &file, 10);
    fault(guard_of(lua)->faults, (Place){line ? file + 1 : NULL, line},
          "scripts cannot use __mode, which was added to this metatable later");
    lua_pushliteral(lua, "__mode");
    lua_pushnil(lua);
    lua_rawset(lua, 3);
  }
  lua_getmetatable(lua, 1);
  lua_setmetatable(lua, 1); // so that it runs again
  return 0;
}

static void watch_collections(lua_State *lua) {
  guard_push_weak(lua, "metatables");
  lua_newuserdatauv(lua, 0, 0);
  lua_newtable(lua);
  lua_pushcfunction(lua, look_for_weak_tables);
  lua_setfield(lua, -2, "__gc");
  lua_setmetatable(lua, -2);
  lua_pop(lua, 2);
}

/// What differs from standard Lua. Without a function, the name is taken away.
static const struct {
  const char *library, *name;
  lua_CFunction function;
} CHANGES[] = {
    {"_G", "collectgarbage"},
    {"_G", "dofile"},
    {"_G", "load"},
    {"_G", "loadfile"},
    {"_G", "warn"},
    {"_G", "xpcall"},
    {"_G", "next", order_next},
    {"_G", "pairs", order_pairs},
    {"_G", "print", print_to_stderr},
    {"_G", "setmetatable", checked_setmetatable},
    {"_G", "tostring", plain_tostring},
    {"math", "random", seeded_random},
    {"math", "randomseed"},
    {"string", "dump"},
    {"string", "find", patterns_find},
    {"string", "format", plain_format},
    {"string", "gmatch", patterns_gmatch},
    {"string", "gsub", patterns_gsub},
    {"string", "match", patterns_find},
    {"string", "rep", counted_rep},
    {"table", "concat", counted_concat},
    {"table", "insert", counted_insert},
    {"table", "move", counted_move},
    {"table", "remove", counted_remove},
    {"table", "sort", stable_sort},
    {"_G", "_G"},
};

void library_push(lua_State *lua) {
  static const luaL_Reg LIBRARIES[] = {{"_G", luaopen_base},
                                       {"math", luaopen_math},
                                       {"string", luaopen_string},
                                       {"table", luaopen_table},
                                       {"utf8", luaopen_utf8}};
  for (int i = 0; i < COUNT_OF(LIBRARIES); i++, lua_pop(lua, 1))
    luaL_requiref(lua, LIBRARIES[i].name, LIBRARIES[i].func, true);
  for (int i = 0; i < COUNT_OF(CHANGES); i++, lua_pop(lua, 1)) {
    lua_getglobal(lua, CHANGES[i].library);
    if (CHANGES[i].function) {
      lua_getfield(lua, -1, CHANGES[i].name);
      lua_pushcclosure(lua, CHANGES[i].function, 1);
    } else {
      lua_pushnil(lua);
    }
    lua_setfield(lua, -2, CHANGES[i].name);
  }
  // Every mod's strings share one metatable, so none may get at it.
  lua_pushliteral(lua, "");
  lua_getmetatable(lua, -1);
  lua_pushboolean(lua, false);
  lua_setfield(lua, -2, "__metatable");
  lua_pop(lua, 2);
  watch_collections(lua);
  lua_pushglobaltable(lua);
}
