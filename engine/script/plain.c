#include "script/plain.h"

#include "script/guard.h"

enum { DEPTH_LIMIT = 16, VALUE_LIMIT = 100000, TEXT_LIMIT = 4096, BYTE_LIMIT = 4 << 20, VALUE_COST = 40 };

static const char TOO_LARGE[] =
    "is at most 100000 values, 16 tables deep, with texts of 4096 bytes and 4 MiB in all";

typedef struct {
  lua_State *lua;
  int count;
  bool lenient;
  const char *wrong;
  size_t bytes; ///< of texts and keys
} Packing;

static json_t *leave_out(Packing *packing, const char *why) {
  if (!packing->lenient && !packing->wrong) packing->wrong = why;
  return NULL;
}

static json_t *pack(Packing *packing, int depth);

/// A table is a list if it has the key 1, and otherwise holds what it has under names.
static json_t *pack_table(Packing *packing, int depth) {
  lua_State *lua = packing->lua;
  int table = lua_gettop(lua);
  lua_Integer length = (lua_Integer)lua_rawlen(lua, table), keys = 0;
  json_t *packed = length ? json_array() : json_object();
  for (lua_Integer i = 1; i <= length && !packing->wrong; i++, lua_pop(lua, 1)) {
    lua_rawgeti(lua, table, i);
    json_array_append_new(packed, pack(packing, depth + 1));
  }
  for (lua_pushnil(lua); !packing->wrong && lua_next(lua, table); lua_pop(lua, 1)) {
    bool named = !length && lua_type(lua, -2) == LUA_TSTRING && lua_rawlen(lua, -2) <= TEXT_LIMIT;
    if (!named && ++keys > length)
      leave_out(packing, "has a table that is neither a list without gaps nor has only texts as keys");
    if (named) packing->bytes += lua_rawlen(lua, -2);
    if (keys > VALUE_LIMIT) packing->wrong = TOO_LARGE;
    if (named && json_object_set_new(packed, lua_tostring(lua, -2), pack(packing, depth + 1)))
      leave_out(packing, "has a key that is not UTF-8");
  }
  lua_settop(lua, table);
  return packed;
}

/// The value on top of the stack.
static json_t *pack(Packing *packing, int depth) {
  lua_State *lua = packing->lua;
  size_t length = lua_type(lua, -1) == LUA_TSTRING ? lua_rawlen(lua, -1) : 0;
  bool long_text = length > TEXT_LIMIT || (packing->bytes += length) > BYTE_LIMIT;
  if (depth > DEPTH_LIMIT || long_text || ++packing->count > VALUE_LIMIT || !lua_checkstack(lua, 3)) {
    packing->wrong = TOO_LARGE;
    return NULL;
  }
  json_t *packed = NULL;
  switch (lua_type(lua, -1)) {
  case LUA_TBOOLEAN: return json_boolean(lua_toboolean(lua, -1));
  case LUA_TTABLE: return pack_table(packing, depth);
  case LUA_TSTRING: packed = json_string(lua_tostring(lua, -1)); break;
  case LUA_TNUMBER:
    packed = lua_isinteger(lua, -1) ? json_integer(lua_tointeger(lua, -1)) : json_real(lua_tonumber(lua, -1));
    break;
  default: break;
  }
  return packed ? packed : leave_out(packing, "may hold only finite numbers, flags, UTF-8 texts and tables");
}

json_t *plain_pack(lua_State *lua, int index, bool lenient, const char **wrong) {
  *wrong = NULL;
  if (lua_isnoneornil(lua, index)) return NULL;
  Packing packing = {lua, .lenient = lenient};
  lua_pushvalue(lua, index);
  json_t *packed = pack(&packing, 0);
  lua_pop(lua, 1);
  *wrong = packing.wrong;
  if (!packing.wrong) return packed;
  json_decref(packed);
  return NULL;
}

void plain_push(lua_State *lua, const json_t *value) {
  luaL_checkstack(lua, 3, "the value is nested too deeply");
  guard_charge(lua, VALUE_COST);
  const char *key = NULL;
  json_t *item = NULL;
  switch (value ? json_typeof(value) : JSON_NULL) {
  case JSON_OBJECT:
    lua_newtable(lua);
    json_object_foreach((json_t *)value, key, item) {
      plain_push(lua, item);
      lua_setfield(lua, -2, key);
    }
    break;
  case JSON_ARRAY:
    lua_newtable(lua);
    for (size_t i = 0; i < json_array_size(value); i++) {
      plain_push(lua, json_array_get(value, i));
      lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    break;
  case JSON_STRING: lua_pushstring(lua, json_string_value(value)); break;
  case JSON_INTEGER: lua_pushinteger(lua, json_integer_value(value)); break;
  case JSON_REAL: lua_pushnumber(lua, json_real_value(value)); break;
  case JSON_NULL: lua_pushnil(lua); break;
  default: lua_pushboolean(lua, json_is_true(value));
  }
}
