// Puts the bindings into the Lua state, and keeps one handle for each thing.
#include "script/api/api.h"

#include "base/text.h"
#include "script/guard.h"

/// What a call into the engine counts as, in instructions.
enum { CALL_COST = 40 };

const Binding *const BINDINGS[] = {
    &GLOBAL_FUNCTIONS, &TASK_MODULE,   &WORLD_MODULE, &INPUT_MODULE, &LEVEL_MODULE,
    &NAV_MODULE,       &DECIDE_MODULE, &ACTOR_CLASS,  &TASK_CLASS,   &PROJECTILE_CLASS,
    &PROP_CLASS,       &JOINT_CLASS,   &ROPE_CLASS,   NULL};

/// Every function is called through this. Its upvalues are its full name and its row.
static int enter(lua_State *lua) {
  guard_charge(lua, CALL_COST);
  scripts_of(lua)->called = true;
  return ((const luaL_Reg *)lua_touserdata(lua, lua_upvalueindex(2)))->func(lua);
}

void push_functions(lua_State *lua, const Binding *binding) {
  lua_newtable(lua);
  for (const luaL_Reg *const *table = binding->functions; *table; table++) {
    for (const luaL_Reg *row = *table; row->name; row++) {
      if (binding->name)
        lua_pushfstring(lua, "%s%s%s", binding->name, binding->properties ? ":" : ".", row->name);
      else
        lua_pushstring(lua, row->name);
      lua_pushlightuserdata(lua, (void *)row);
      lua_pushcclosure(lua, enter, 2);
      lua_setfield(lua, -2, row->name);
    }
  }
}

/// The upvalues of a class's metamethods are its binding, and its members: functions, and numbers that stand
/// for properties.
static int no_such_member(lua_State *lua) {
  const Binding *binding = lua_touserdata(lua, lua_upvalueindex(1));
  Suggestion near = {lua_isstring(lua, 2) ? lua_tostring(lua, 2) : luaL_typename(lua, 2)};
  for (const char *const *name = binding->properties; *name; name++) suggestion_offer(&near, *name);
  for (const luaL_Reg *const *table = binding->functions; *table; table++) {
    for (const luaL_Reg *row = *table; row->name; row++) suggestion_offer(&near, row->name);
  }
  return luaL_error(lua, "%s has no '%s'%s", binding->name, near.wrong, near.hint);
}

static int get_member(lua_State *lua) {
  lua_pushvalue(lua, 2);
  int type = lua_rawget(lua, lua_upvalueindex(2));
  if (type == LUA_TNIL) return no_such_member(lua);
  const Binding *binding = lua_touserdata(lua, lua_upvalueindex(1));
  if (type == LUA_TNUMBER) binding->push_property(lua, (int)lua_tointeger(lua, -1));
  return 1;
}

static int set_member(lua_State *lua) {
  const Binding *binding = lua_touserdata(lua, lua_upvalueindex(1));
  return luaL_error(lua, "the fields of %s cannot be set%s", binding->name,
                    binding == &ACTOR_CLASS ? "; keep your own values in its 'data'" : "");
}

static int describe(lua_State *lua) {
  const Binding *binding = lua_touserdata(lua, lua_upvalueindex(1));
  lua_pushfstring(lua, "%s %d", binding->name, *(const int *)lua_touserdata(lua, 1));
  return 1;
}

/// With NULL, the first that is not yet open.
static Class *class_of(lua_State *lua, const Binding *binding) {
  Class *found = scripts_of(lua)->classes;
  while (found->binding != binding) found++;
  return found;
}

static void open_class(lua_State *lua, const Binding *binding) {
  static const luaL_Reg METAMETHODS[] = {{"__index", get_member},
                                         {"__newindex", set_member},
                                         {"__tostring", describe},
                                         {"__metatable", NULL},
                                         {0}};
  luaL_newmetatable(lua, binding->name);
  Class *class = class_of(lua, NULL);
  *class = (Class){binding, lua_topointer(lua, -1)};
  lua_pushlightuserdata(lua, (void *)binding);
  push_functions(lua, binding);
  for (int i = 0; binding->properties[i]; i++) put_integer(lua, binding->properties[i], i);
  luaL_setfuncs(lua, METAMETHODS, 2);
  lua_pop(lua, 1);
  // The handles by id, each for as long as a script holds it.
  lua_newtable(lua);
  lua_newtable(lua);
  put_text(lua, "__mode", "v");
  lua_setmetatable(lua, -2);
  class->handles = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static void open_shelves(lua_State *lua) {
  for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
    lua_createtable(lua, 0, world_of(lua)->catalog->shelves[shelf].count);
    EACH (kind, world_of(lua)->catalog->shelves[shelf]) {
      lua_pushlightuserdata(lua, *kind);
      lua_setfield(lua, -2, (*kind)->name);
    }
    scripts_of(lua)->shelves[shelf] = luaL_ref(lua, LUA_REGISTRYINDEX);
  }
}

void api_open(lua_State *lua) {
  open_shelves(lua);
  lua_newtable(lua);
  scripts_of(lua)->names = luaL_ref(lua, LUA_REGISTRYINDEX);
  for (const Binding *const *each = BINDINGS; *each; each++) {
    if ((*each)->properties) {
      open_class(lua, *each);
      continue;
    }
    push_functions(lua, *each);
    if ((*each)->name) {
      sandbox_share(lua, (*each)->name);
      continue;
    }
    for (lua_pushnil(lua); lua_next(lua, -2);) sandbox_share(lua, lua_tostring(lua, -2));
    lua_pop(lua, 1);
  }
}

void *push_handle(lua_State *lua, const Binding *class, lua_Integer id, size_t size) {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, class_of(lua, class)->handles);
  if (lua_rawgeti(lua, -1, id) == LUA_TNIL) {
    lua_pop(lua, 1);
    *(int *)memset(lua_newuserdatauv(lua, size, 0), 0, size) = (int)id;
    luaL_setmetatable(lua, class->name);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, id);
  }
  lua_remove(lua, -2);
  return lua_touserdata(lua, -1);
}

void *test_handle(lua_State *lua, int index, const Binding *class) {
  void *handle = lua_touserdata(lua, index);
  if (!handle || !lua_getmetatable(lua, index)) return NULL;
  bool fits = lua_topointer(lua, -1) == class_of(lua, class)->metatable;
  lua_pop(lua, 1);
  return fits ? handle : NULL;
}

void *check_handle(lua_State *lua, int index, const Binding *class) {
  void *handle = test_handle(lua, index, class);
  if (handle) return handle;
  char what[32];
  snprintf(what, sizeof what, "%s %s", class == &ACTOR_CLASS ? "an" : "a", class->name);
  expected(lua, index, what);
}
