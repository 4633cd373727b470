/// What the files of the `scene` module share.
#pragma once

#include "script/tables.h"
#include "view/scene.h"

/// Each function has the `Scene` as its upvalue.
extern const luaL_Reg SCENE_BODY_FUNCTIONS[], SCENE_LEVEL_FUNCTIONS[], SCENE_SENSE_FUNCTIONS[],
    SCENE_ROPE_FUNCTIONS[];

static inline Scene *scene_of(lua_State *lua) {
  return lua_touserdata(lua, lua_upvalueindex(1));
}

/// The box that the first four arguments give as left, top, right and bottom.
static inline Box area_at(lua_State *lua) {
  double sides[4];
  for (int i = 0; i < 4; i++) sides[i] = luaL_checknumber(lua, i + 1);
  return (Box){sides[0], sides[1], sides[2], sides[3]};
}

/// The same, or everywhere when they are left out.
static inline Box area_or_all(lua_State *lua) {
  return lua_isnoneornil(lua, 1) ? (Box){-INFINITY, -INFINITY, INFINITY, INFINITY} : area_at(lua);
}

/// The actor whose id is the first argument, or NULL.
const Actor *scene_actor_at(lua_State *lua);
