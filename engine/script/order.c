// `pairs`, `next` and copying, which go through a table's keys in the same order in every run.
#include "script/guard.h"

#include <string.h>

/// A table's key, in a form that orders alike in every run: numbers, then text, then the rest.
typedef struct {
  int rank, slot;
  double number;
  lua_Integer whole;
  const char *text;
  size_t length;
} Key;

static Key key_at(lua_State *lua, int index) {
  int type = lua_type(lua, index);
  Key key = {type == LUA_TBOOLEAN ? LUA_NUMTYPES : type};
  if (type == LUA_TSTRING)
    key.text = lua_tolstring(lua, index, &key.length);
  else if (type == LUA_TNUMBER)
    key.number = lua_tonumber(lua, index), key.whole = lua_tointeger(lua, index);
  else
    key.whole = type == LUA_TBOOLEAN ? lua_toboolean(lua, index) : (lua_Integer)guard_serial(lua, index);
  return key;
}

static int compare_keys(const void *left, const void *right) {
  const Key *a = left, *b = right;
  if (a->rank != b->rank) return a->rank - b->rank;
  if (a->number != b->number) return a->number < b->number ? -1 : 1;
  if (!a->text || !b->text) return (a->whole > b->whole) - (a->whole < b->whole);
  int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
  return order ? order : (a->length > b->length) - (a->length < b->length);
}

/// The keys that a table had, in order. It is a userdata, whose user value lists them by `Key.slot`.
typedef struct {
  int count, given;
  Key keys[];
} Walk;

/// Pushes a walk through the table at `table`.
static Walk *push_walk(lua_State *lua, int table) {
  lua_newtable(lua);
  int count = 0, list = lua_gettop(lua);
  for (lua_pushnil(lua); lua_next(lua, table); lua_rawseti(lua, list, ++count)) lua_copy(lua, -2, -1);
  Walk *walk = lua_newuserdatauv(lua, sizeof *walk + (size_t)count * sizeof(Key), 1);
  *walk = (Walk){count};
  for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
    lua_rawgeti(lua, list, i + 1);
    walk->keys[i] = key_at(lua, -1);
    walk->keys[i].slot = i + 1;
  }
  qsort(walk->keys, (size_t)count, sizeof(Key), compare_keys);
  lua_insert(lua, list);
  lua_setiuservalue(lua, list, 1);
  return walk;
}

/// Pushes the next key that is still in the table, and its value. False at the end.
static bool push_step(lua_State *lua, int table, int walk_index) {
  Walk *walk = lua_touserdata(lua, walk_index);
  lua_getiuservalue(lua, walk_index, 1);
  for (; walk->given < walk->count; lua_pop(lua, 2)) {
    lua_rawgeti(lua, -1, walk->keys[walk->given++].slot);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, table) != LUA_TNIL) return true;
  }
  return false;
}

static int pairs_step(lua_State *lua) {
  return push_step(lua, lua_upvalueindex(1), lua_upvalueindex(2)) ? 2 : 0;
}

int order_pairs(lua_State *lua) {
  lua_settop(lua, 1);
  if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
    lua_insert(lua, 1);
    lua_call(lua, 1, 3);
    return 3;
  }
  luaL_checktype(lua, 1, LUA_TTABLE);
  guard_charge(lua, push_walk(lua, 1)->count);
  lua_pushcclosure(lua, pairs_step, 2);
  return 1;
}

/// Pushes the least key of the table at index 1 and its value, or two nils. It sorts nothing, since most
/// callers only ask whether the table is empty.
static void push_first(lua_State *lua) {
  lua_pushnil(lua);
  Key best = {0};
  int count = 0;
  for (lua_pushnil(lua); lua_next(lua, 1); count++) {
    lua_pop(lua, 1);
    Key key = key_at(lua, -1);
    if (count && compare_keys(&key, &best) >= 0) continue;
    best = key;
    lua_copy(lua, -1, -2);
  }
  guard_charge(lua, count);
  lua_pushvalue(lua, -1);
  lua_rawget(lua, 1);
}

/// Has the walk go on after `key`, and returns whether that is one of its own.
static bool walk_to(Walk *walk, Key key) {
  if (walk->given && !compare_keys(&walk->keys[walk->given - 1], &key)) return true;
  walk->given = 0;
  for (int end = walk->count; walk->given < end;) {
    int middle = (walk->given + end) / 2;
    if (compare_keys(&walk->keys[middle], &key) <= 0)
      walk->given = middle + 1;
    else
      end = middle;
  }
  return walk->given && !compare_keys(&walk->keys[walk->given - 1], &key);
}

// A table's walk is kept from its second key to its last. As in Lua, keys added meanwhile may be missed.
int order_next(lua_State *lua) {
  enum { TABLE = 1, KEY, WALKS, WALK };
  luaL_checktype(lua, TABLE, LUA_TTABLE);
  lua_settop(lua, KEY);
  guard_push_weak(lua, "walks");
  lua_pushvalue(lua, TABLE);
  lua_rawget(lua, WALKS);
  Walk *walk = lua_touserdata(lua, WALK);
  bool goes_on = !lua_isnil(lua, KEY);
  if (!goes_on) {
    push_first(lua);
  } else {
    if (!walk || !walk_to(walk, key_at(lua, KEY))) {
      lua_settop(lua, WALKS);
      walk = push_walk(lua, TABLE);
      guard_charge(lua, walk->count);
      walk_to(walk, key_at(lua, KEY));
    }
    goes_on = push_step(lua, TABLE, WALK);
    if (!goes_on) lua_pushnil(lua), lua_pushnil(lua);
  }
  lua_pushvalue(lua, TABLE);
  goes_on ? lua_pushvalue(lua, WALK) : lua_pushnil(lua);
  lua_rawset(lua, WALKS);
  return 2;
}

// It goes in order, so that the copies are numbered alike in every run.
void sandbox_copy(lua_State *lua, int copies, int depth) {
  const int original = lua_gettop(lua), copy = original + 1, walk = original + 2;
  lua_checkstack(lua, LUA_MINSTACK);
  lua_pushvalue(lua, original);
  if (lua_rawget(lua, copies) == LUA_TNIL) {
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, original);
    lua_pushvalue(lua, copy);
    lua_rawset(lua, copies);
    if (lua_getmetatable(lua, original)) lua_setmetatable(lua, copy);
    for (push_walk(lua, original); push_step(lua, original, walk); lua_settop(lua, walk)) {
      if (depth && lua_istable(lua, -1)) sandbox_copy(lua, copies, depth - 1);
      lua_rawset(lua, copy);
    }
  }
  lua_copy(lua, copy, original);
  lua_settop(lua, original);
}
