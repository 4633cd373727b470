/// What the view's Lua modules share. Each of their functions has a `host` as its upvalue.
#pragma once

#include "base/geometry.h"

#include <lauxlib.h>

/// The box that the first four arguments give as left, top, right and bottom.
static inline Box area_at(lua_State *lua) {
  double sides[4];
  for (int i = 0; i < 4; i++) sides[i] = luaL_checknumber(lua, i + 1);
  return (Box){sides[0], sides[1], sides[2], sides[3]};
}

/// Adds functions to the table on top of the stack.
static inline void module_add(lua_State *lua, const luaL_Reg *functions, void *host) {
  lua_pushlightuserdata(lua, host);
  luaL_setfuncs(lua, functions, 1);
}

/// Makes the metatable `name`, which scripts cannot reach. `collect` may be NULL.
static inline void module_add_class(lua_State *lua, const char *name, const luaL_Reg *methods,
                                    lua_CFunction collect, void *host) {
  luaL_newmetatable(lua, name);
  module_add(lua, (luaL_Reg[]){{"__metatable", NULL}, {collect ? "__gc" : NULL, collect}, {0}}, host);
  lua_newtable(lua);
  module_add(lua, methods, host);
  lua_setfield(lua, -2, "__index");
  lua_pop(lua, 1);
}
