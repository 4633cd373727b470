/// Filling Lua tables from C.
#pragma once

#include "base/geometry.h"

#include <lauxlib.h>

// These set a key of the table on top of the stack.

static inline void put_number(lua_State *lua, const char *key, double value) {
  lua_pushnumber(lua, value);
  lua_setfield(lua, -2, key);
}

static inline void put_integer(lua_State *lua, const char *key, int value) {
  lua_pushinteger(lua, value);
  lua_setfield(lua, -2, key);
}

static inline void put_flag(lua_State *lua, const char *key, bool value) {
  lua_pushboolean(lua, value);
  lua_setfield(lua, -2, key);
}

/// NULL leaves the key unset.
static inline void put_text(lua_State *lua, const char *key, const char *value) {
  lua_pushstring(lua, value);
  lua_setfield(lua, -2, key);
}

static inline void put_point(lua_State *lua, const char *x_key, const char *y_key, Vec2 point) {
  put_number(lua, x_key, point.x);
  put_number(lua, y_key, point.y);
}

/// Pops a value and appends it to the list below it.
static inline void append(lua_State *lua) {
  lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}
