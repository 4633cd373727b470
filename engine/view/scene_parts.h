/// What the files of the `scene` module share.
#pragma once

#include "script/tables.h"
#include "view/module.h"
#include "view/scene.h"

/// Each function has the `Scene` as its upvalue.
extern const luaL_Reg SCENE_BODY_FUNCTIONS[], SCENE_LEVEL_FUNCTIONS[], SCENE_SENSE_FUNCTIONS[],
    SCENE_ROPE_FUNCTIONS[], SCENE_REASON_FUNCTIONS[];

static inline Scene *scene_of(lua_State *lua) {
  return lua_touserdata(lua, lua_upvalueindex(1));
}

/// Like `area_at`, or everywhere when they are left out.
static inline Box area_or_all(lua_State *lua) {
  return lua_isnoneornil(lua, 1) ? (Box){-INFINITY, -INFINITY, INFINITY, INFINITY} : area_at(lua);
}

/// The actor whose id is the first argument, or NULL.
const Actor *scene_actor_at(lua_State *lua);
