/// What the files of the `view` module share.
#pragma once

#include "view/wishes.h"

#include <lauxlib.h>

/// Each function has the `WishDesk` as its upvalue.
extern const luaL_Reg WISH_INPUT_FUNCTIONS[], WISH_MOD_FUNCTIONS[], WISH_PICTURE_FUNCTIONS[];

static inline WishDesk *desk_of(lua_State *lua) {
  return lua_touserdata(lua, lua_upvalueindex(1));
}
