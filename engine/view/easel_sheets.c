/// The parts of `draw` that tell of sprite sheets, and show their frames.
#include "view/easel_parts.h"

#include "base/text.h"
#include "script/tables.h"

#include <string.h>

static Sheet *sheet_at(lua_State *lua, int argument) {
  Suggestion near = {luaL_checkstring(lua, argument)};
  EACH (sheet, easel_of(lua)->sheets.list)
    if (!strcmp(sheet->name, near.wrong)) return sheet;
  EACH (sheet, easel_of(lua)->sheets.list) suggestion_offer(&near, sheet->name);
  luaL_argerror(lua, argument, lua_pushfstring(lua, "no sprite '%s' has a sheet%s", near.wrong, near.hint));
  abort();
}

static int draw_sheet(lua_State *lua) {
  Sheet *sheet = sheet_at(lua, 1);
  SDL_Rect drawn = sheet_drawn_part(sheet, sheet_usual_animation(sheet)->steps->frame, easel_of(lua)->faults);
  lua_newtable(lua);
  put_point(lua, "width", "height", (Vec2){sheet->size.x, sheet->size.y});
  luaL_getsubtable(lua, -1, "drawn");
  put_point(lua, "left", "top", (Vec2){drawn.x, drawn.y});
  put_point(lua, "width", "height", (Vec2){drawn.w, drawn.h});
  luaL_getsubtable(lua, -2, "animations");
  EACH (animation, sheet->animations) put_number(lua, animation->name, animation->seconds);
  lua_pop(lua, 2);
  if (!sheet->has_pivot) return 1;
  luaL_getsubtable(lua, -1, "pivot");
  lua_pushnumber(lua, sheet->pivot.x), append(lua);
  lua_pushnumber(lua, sheet->pivot.y), append(lua);
  lua_pop(lua, 1);
  return 1;
}

static bool style_flag(lua_State *lua, int style, const char *key) {
  lua_getfield(lua, style, key);
  return lua_toboolean(lua, -1);
}

static int draw_frame(lua_State *lua) {
  Easel *easel = easel_of(lua);
  easel_need_screen(lua, easel);
  lua_settop(lua, 7);
  Sheet *sheet = sheet_at(lua, 1);
  const Animation *animation =
      lua_isnil(lua, 2) ? sheet_usual_animation(sheet) : sheet_animation(sheet, luaL_checkstring(lua, 2));
  luaL_argcheck(lua, animation, 2, "an animation of the sheet expected");
  double seconds = finite_at(lua, 3);
  SDL_Point at = viewport_pixel(easel->viewport, place_at(lua, 4));
  luaL_checktype(lua, 6, LUA_TTABLE);
  FrameStyle style = {{number_in(lua, 6, "x", 0), number_in(lua, 6, "y", 0)},
                      pixels_in(easel, number_in(lua, 6, "scale", 1)),
                      style_flag(lua, 6, "mirrored"),
                      style_flag(lua, 6, "white"),
                      {faded_at(lua, ARGB_WHITE, 7), .angle = fmod(number_in(lua, 6, "angle", 0), 2 * M_PI)}};
  int frame = animation_frame(animation, seconds, style_flag(lua, 6, "once"));
  sheet_show(sheet, frame, easel->screen, at, style, easel->faults);
  return 0;
}

const luaL_Reg EASEL_SHEET_FUNCTIONS[] = {{"sheet", draw_sheet}, {"frame", draw_frame}, {0}};
