#include "script/store.h"

#include "script/guard.h"
#include "script/plain.h"

#include <string.h>

enum { KEY_LIMIT = 100 };

/// The object under `key`, which is made if need be.
static json_t *object_in(json_t *parent, const char *key) {
  if (!json_is_object(json_object_get(parent, key))) json_object_set_new(parent, key, json_object());
  return json_object_get(parent, key);
}

static void put_value(json_t *values, const char *key, json_t *value) {
  if (json_is_null(value))
    json_object_del(values, key);
  else
    json_object_set(values, key, value);
}

static json_t *values_of(Store *store, const char *mod) {
  if (!store->values) store->values = json_object();
  return object_in(store->values, mod);
}

/// Of a key with its value; 0 without one.
static json_int_t size_of(const char *key, const json_t *value) {
  if (!value || json_is_null(value)) return 0;
  return (json_int_t)strlen(key) + 4 + (json_int_t)json_dumpb(value, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY);
}

/// Counts a change against the limit, unless it would grow past it. Only the first one measures all values.
static bool make_room(Store *store, const char *mod, const char *key, const json_t *value) {
  if (!store->sizes) store->sizes = json_object();
  const json_t *known = json_object_get(store->sizes, mod), *values = values_of(store, mod);
  json_int_t before = known ? json_integer_value(known) : size_of("", values);
  json_int_t after = before + size_of(key, value) - size_of(key, json_object_get(values, key));
  bool fits = after <= STORE_BYTE_LIMIT || after <= before;
  json_object_set_new(store->sizes, mod, json_integer(fits ? after : before));
  return fits;
}

bool store_set(Store *store, const char *mod, const char *key, json_t *value) {
  if (!value) value = json_null();
  bool fits = make_room(store, mod, key, value);
  for (Store *each = store; fits && each; each = each->behind) {
    const json_t *old = json_object_get(values_of(each, mod), key);
    if (json_equal(old ? old : json_null(), value)) continue;
    if (each != store) json_object_del(each->sizes, mod);
    put_value(values_of(each, mod), key, value);
    if (each->unsaved) json_object_set(object_in(each->unsaved, mod), key, value);
  }
  json_decref(value);
  return fits;
}

void store_apply(json_t *values, json_t *unsaved) {
  const char *mod = NULL, *key = NULL;
  json_t *changes = NULL, *value = NULL;
  json_object_foreach(unsaved, mod, changes) {
    json_object_foreach(changes, key, value) put_value(object_in(values, mod), key, value);
  }
}

json_t *store_snapshot(const json_t *values, const Content *content) {
  json_t *snapshot = json_object();
  EACH (mod, content->mods)
    json_object_set_new(snapshot, mod->name, json_deep_copy(json_object_get(values, mod->name)));
  return snapshot;
}

void store_free(Store *store) {
  json_decref(store->values);
  json_decref(store->unsaved);
  json_decref(store->sizes);
  *store = (Store){0};
}

static const char *calling_mod(lua_State *lua) {
  return guard_of(lua)->content->mods.items[sandbox_calling_mod(lua)].name;
}

static const char *check_key(lua_State *lua, const char *function) {
  bool short_text = lua_type(lua, 1) == LUA_TSTRING && lua_rawlen(lua, 1) <= KEY_LIMIT;
  json_t *text = short_text ? json_string(lua_tostring(lua, 1)) : NULL;
  if (!text) luaL_error(lua, "%s: a key is UTF-8 text of at most %d bytes", function, KEY_LIMIT);
  json_decref(text);
  return lua_tostring(lua, 1);
}

static int get(lua_State *lua) {
  const Store *store = lua_touserdata(lua, lua_upvalueindex(1));
  const json_t *value =
      json_object_get(json_object_get(store->values, calling_mod(lua)), check_key(lua, "store.get"));
  lua_settop(lua, 2);
  if (value) plain_push(lua, value);
  return 1;
}

static int set(lua_State *lua) {
  Store *store = lua_touserdata(lua, lua_upvalueindex(1));
  const char *key = check_key(lua, "store.set"), *mod = calling_mod(lua), *wrong = NULL;
  guard_charge(lua, 100);
  json_t *value = plain_pack(lua, 2, false, &wrong);
  if (!wrong && !store_set(store, mod, key, value)) wrong = "would take the mod past its 1 MiB";
  return wrong ? luaL_error(lua, "store.set: the value of '%s' %s", key, wrong) : 0;
}

void store_share(lua_State *lua, Store *store) {
  lua_newtable(lua);
  lua_pushlightuserdata(lua, store);
  luaL_setfuncs(lua, (luaL_Reg[]){{"get", get}, {"set", set}, {0}}, 1);
  sandbox_share(lua, "store");
}
