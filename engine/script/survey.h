/// The cells in sight as a Lua list, which the game and the view both offer.
#pragma once

#include "script/tables.h"
#include "sense/sight.h"

static inline void append_seen_cell(SeenCell cell, void *lua) {
  lua_createtable(lua, 0, 4);
  put_integer(lua, "x", cell.x);
  put_integer(lua, "y", cell.y);
  put_number(lua, "distance", cell.distance);
  put_flag(lua, "solid", cell.solid);
  append(lua);
}

static inline void push_survey(lua_State *lua, const Tilemap *map, Vec2 eye, double radius) {
  lua_newtable(lua);
  sight_survey(map, eye, radius, append_seen_cell, lua);
}
