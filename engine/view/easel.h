/// What the view's scripts draw with: the Lua module `draw`, which scripts/api/draw.lua describes.
#pragma once

#include "render/lettering.h"
#include "render/sheets/sheet.h"
#include "render/viewport.h"

#include <lua.h>

enum { SHAPE_POINT_LIMIT = 4096 };

typedef struct {
  Screen *screen;
  Lettering *lettering;
  Sheets sheets;
  Faults *faults; ///< for a sheet that does not decode
  Viewport viewport;
  bool drawing;         ///< a frame has begun; at other times scripts may not draw
  const Canvas *canvas; ///< of the picture being painted; NULL while shapes go to the screen
  Vec2 points[SHAPE_POINT_LIMIT];
} Easel;

/// Pushes the module. `easel` has to outlive `lua`.
void easel_push_module(lua_State *lua, Easel *easel);

/// Raises a Lua error unless a script may draw straight on the screen now.
void easel_need_screen(lua_State *lua, const Easel *easel);
