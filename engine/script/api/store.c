// The module `store`: values that outlast a run. Each mod has its own.
#include "script/api/api.h"

#include "script/guard.h"

#include <string.h>

enum { STORE_KEY_LIMIT = 1000, STORE_NAME_LIMIT = 100, STORE_TEXT_LIMIT = 4096 };

/// The name of the mod whose file makes the call. The console counts as the first mod.
static const char *calling_mod(lua_State *lua) {
  lua_Debug frame;
  const char *file = "";
  for (int level = 1; !*file && lua_getstack(lua, level, &frame) && lua_getinfo(lua, "S", &frame); level++)
    if (*frame.source == '@') file = frame.source + 1;
  const Mods *mods = &guard_of(lua)->content->mods;
  const Mod *owner = mods->items;
  size_t longest = 0;
  EACH (mod, *mods) {
    size_t length = strlen(mod->prefix);
    if (length > longest && !strncmp(file, mod->prefix, length)) owner = mod, longest = length;
  }
  return owner->name;
}

static int get(lua_State *lua) {
  json_t *value =
      json_object_get(json_object_get(scripts_of(lua)->stored, calling_mod(lua)), check_text(lua, 1));
  lua_settop(lua, 2);
  if (json_is_boolean(value)) lua_pushboolean(lua, json_is_true(value));
  if (json_is_integer(value)) lua_pushinteger(lua, json_integer_value(value));
  if (json_is_real(value)) lua_pushnumber(lua, json_real_value(value));
  if (json_is_string(value)) lua_pushstring(lua, json_string_value(value));
  return 1;
}

static json_t *check_value(lua_State *lua) {
  if (lua_isboolean(lua, 2)) return json_boolean(lua_toboolean(lua, 2));
  if (lua_isinteger(lua, 2)) return json_integer(lua_tointeger(lua, 2));
  size_t length = 0;
  const char *text = lua_type(lua, 2) == LUA_TSTRING ? lua_tolstring(lua, 2, &length) : NULL;
  if (length > STORE_TEXT_LIMIT) refuse(lua, "a text has at most %d bytes", STORE_TEXT_LIMIT);
  json_t *value = text && strlen(text) == length    ? json_string(text)
                  : lua_type(lua, 2) == LUA_TNUMBER ? json_real(lua_tonumber(lua, 2))
                                                    : NULL;
  if (!value) expected(lua, 2, "a finite number, UTF-8 text, true, false or nil");
  return value;
}

static int set(lua_State *lua) {
  Scripts *scripts = scripts_of(lua);
  const char *key = check_text(lua, 1), *mod = calling_mod(lua);
  if (strlen(key) > STORE_NAME_LIMIT) refuse(lua, "a key has at most %d bytes", STORE_NAME_LIMIT);
  if (!json_is_object(json_object_get(scripts->stored, mod)))
    json_object_set_new(scripts->stored, mod, json_object());
  json_t *own = json_object_get(scripts->stored, mod);
  scripts->stored_changed = true;
  if (lua_isnoneornil(lua, 2)) {
    json_object_del(own, key);
  } else if (json_object_size(own) >= STORE_KEY_LIMIT && !json_object_get(own, key)) {
    refuse(lua, "a mod stores at most %d values", STORE_KEY_LIMIT);
  } else if (json_object_set_new(own, key, check_value(lua)) != 0) {
    expected(lua, 1, "UTF-8 text");
  }
  return 0;
}

static const luaL_Reg FUNCTIONS[] = {{"get", get}, {"set", set}, {0}};

const Binding STORE_MODULE = {"store", {FUNCTIONS}};
