/// What the files of the `draw` module share. Each function has the `Easel` as its upvalue.
#pragma once

#include "view/easel.h"
#include "view/module.h"

extern const luaL_Reg EASEL_EFFECT_FUNCTIONS[], EASEL_SHEET_FUNCTIONS[];

static inline Easel *easel_of(lua_State *lua) {
  return lua_touserdata(lua, lua_upvalueindex(1));
}

static inline void need_frame(lua_State *lua, const Easel *easel) {
  if (!easel->drawing) luaL_error(lua, "only a layer can draw");
  if (screen_drop_excess(easel->screen))
    luaL_error(lua, "a frame can cover the window at most %d times", OVERDRAW_LIMIT);
}

static inline double finite_at(lua_State *lua, int argument) {
  double number = luaL_checknumber(lua, argument);
  luaL_argcheck(lua, isfinite(number), argument, "a finite number expected");
  return number;
}

static inline double finite_or(lua_State *lua, int argument, double fallback) {
  return lua_isnoneornil(lua, argument) ? fallback : finite_at(lua, argument);
}

static inline Vec2 place_at(lua_State *lua, int argument) {
  double x = finite_at(lua, argument);
  return (Vec2){x, finite_at(lua, argument + 1)};
}

static inline double pixels_in(const Easel *easel, double length) {
  return clamp(length * easel->viewport.scale, 0, PIXEL_LIMIT);
}

/// The colour at `index`, which came in `argument`.
static inline Argb color_at(lua_State *lua, int index, int argument) {
  Argb color = 0;
  luaL_argcheck(lua, lua_type(lua, index) == LUA_TSTRING && argb_parse(lua_tostring(lua, index), &color),
                argument, "a colour such as '#ff8800' expected");
  return color;
}

/// `color` at the opacity that `argument` may give.
static inline Argb faded_at(lua_State *lua, Argb color, int argument) {
  return argb_faded(color, clamp(finite_or(lua, argument, 1), 0, 1));
}

/// The number under `key` in the table at `table`, which it leaves on the stack.
static inline double number_in(lua_State *lua, int table, const char *key, double fallback) {
  int type = lua_getfield(lua, table, key);
  double number = type == LUA_TNIL ? fallback : lua_tonumber(lua, -1);
  if ((type != LUA_TNIL && type != LUA_TNUMBER) || !isfinite(number))
    luaL_argerror(lua, table, lua_pushfstring(lua, "'%s' must be a number", key));
  return number;
}

/// Draws `shape` as a line. From `argument` on come its width, paint, opacity and last width.
int easel_stroke(lua_State *lua, Shape shape, int argument);

/// Adds swarms and streamers to the table on top of the stack.
void easel_add_motes(lua_State *lua, Easel *easel);
