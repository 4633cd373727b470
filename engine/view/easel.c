#include "view/easel_parts.h"

#include <string.h>

static const char PICTURE[] = "Picture";

enum { PICTURE_SIDE_LIMIT = 16384 };

/// A drawing that is painted when it is first shown, and again when the scale has changed. Its user value is
/// the function that paints it.
typedef struct {
  Box box;
  double scale; ///< that `picture` was painted at, or 0
  Picture picture;
} Drawing;

void easel_need_screen(lua_State *lua, const Easel *easel) {
  need_frame(lua, easel);
  if (easel->canvas) luaL_error(lua, "a picture is painted with shapes and text alone");
}

/// Draws `shape` in the paint at `argument` and the opacity after it.
static int fill(lua_State *lua, Shape shape, int argument) {
  Easel *easel = easel_of(lua);
  need_frame(lua, easel);
  lua_settop(lua, argument + 1);
  bool graded = lua_istable(lua, argument);
  for (int i = 1; graded && i <= 2; i++) lua_rawgeti(lua, argument, i);
  shape.top = faded_at(lua, color_at(lua, graded ? -2 : argument, argument), argument + 1);
  shape.bottom = graded ? faded_at(lua, color_at(lua, -1, argument), argument + 1) : shape.top;
  if (!shape.count) return 0;
  if (easel->canvas)
    canvas_paint(easel->canvas, &shape);
  else
    screen_paint(easel->screen, &shape);
  return 0;
}

/// A shape through the points that the first argument lists as x, y, x, y.
static Shape shape_at(lua_State *lua, ShapeKind kind) {
  Easel *easel = easel_of(lua);
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_Unsigned length = lua_rawlen(lua, 1);
  luaL_argcheck(lua, length % 2 == 0, 1, "an x and a y for each point expected");
  luaL_argcheck(lua, length / 2 <= SHAPE_POINT_LIMIT, 1, "at most 4096 points expected");
  for (int i = 0; i < (int)length / 2; i++) {
    bool numbers =
        lua_rawgeti(lua, 1, 2 * i + 1) == LUA_TNUMBER && lua_rawgeti(lua, 1, 2 * i + 2) == LUA_TNUMBER;
    Vec2 place = {lua_tonumber(lua, -2), lua_tonumber(lua, -1)};
    luaL_argcheck(lua, numbers && isfinite(place.x + place.y), 1, "a list of finite numbers expected");
    easel->points[i] = viewport_point(easel->viewport, place);
    lua_pop(lua, 2);
  }
  return (Shape){kind, easel->points, (int)length / 2};
}

static int draw_polygon(lua_State *lua) {
  return fill(lua, shape_at(lua, SHAPE_POLYGON), 2);
}

int easel_stroke(lua_State *lua, Shape shape, int argument) {
  double width = finite_at(lua, argument);
  shape.first_radius = pixels_in(easel_of(lua), width / 2);
  shape.last_radius = pixels_in(easel_of(lua), finite_or(lua, argument + 3, width) / 2);
  return fill(lua, shape, argument + 1);
}

static int draw_line(lua_State *lua) {
  return easel_stroke(lua, shape_at(lua, SHAPE_STROKE), 2);
}

static int draw_disc(lua_State *lua) {
  Vec2 middle = viewport_point(easel_of(lua)->viewport, place_at(lua, 1));
  double radius = pixels_in(easel_of(lua), finite_at(lua, 3));
  return fill(lua, (Shape){SHAPE_STROKE, &middle, 1, radius, radius}, 4);
}

static int draw_haze(lua_State *lua) {
  Viewport viewport = easel_of(lua)->viewport;
  Vec2 middle = place_at(lua, 1), reach = place_at(lua, 3);
  Vec2 corners[] = {viewport_point(viewport, vec_sub(middle, reach)),
                    viewport_point(viewport, vec_add(middle, reach))};
  return fill(lua, (Shape){SHAPE_HAZE, corners, 2}, 5);
}

static Box box_in_arguments(lua_State *lua, int argument) {
  Vec2 corner = place_at(lua, argument), size = place_at(lua, argument + 2);
  return (Box){corner.x, corner.y, corner.x + greater(size.x, 0), corner.y + greater(size.y, 0)};
}

static int draw_box(lua_State *lua) {
  Easel *easel = easel_of(lua);
  SDL_Rect rect = viewport_rect(easel->viewport, box_in_arguments(lua, 1));
  need_frame(lua, easel);
  if (!easel->canvas && !lua_istable(lua, 5)) {
    screen_fill(easel->screen, rect, faded_at(lua, color_at(lua, 5, 5), 6));
    return 0;
  }
  Vec2 corners[] = {{rect.x, rect.y},
                    {rect.x + rect.w, rect.y},
                    {rect.x + rect.w, rect.y + rect.h},
                    {rect.x, rect.y + rect.h}};
  return fill(lua, (Shape){SHAPE_POLYGON, corners, 4}, 5);
}

/// The style of text that the table at `style` gives.
static Style style_at(lua_State *lua, int style) {
  static const char *const FACES[] = {
      [FACE_PLAIN] = "plain", [FACE_BOLD] = "bold", [FACE_TITLE] = "title", [FACE_CODE] = "code"};
  Easel *easel = easel_of(lua);
  need_frame(lua, easel);
  luaL_checktype(lua, style, LUA_TTABLE);
  const char *name =
      lua_getfield(lua, style, "face") == LUA_TSTRING ? lua_tostring(lua, -1) : FACES[FACE_PLAIN];
  int face = 0;
  while (face < FACE_COUNT && strcmp(FACES[face], name) != 0) face++;
  luaL_argcheck(lua, face < FACE_COUNT, style, "'face' must be plain, bold, title or code");
  double size = clamp(pixels_in(easel, number_in(lua, style, "size", 16)) + 0.5, 1, LETTER_SIZE_LIMIT);
  double wrap = pixels_in(easel, number_in(lua, style, "wrap", 0));
  return (Style){face, (int)size, (int)wrap};
}

static int push_size(lua_State *lua, SDL_Rect area, double scale) {
  lua_pushnumber(lua, area.w / scale);
  lua_pushnumber(lua, area.h / scale);
  return 2;
}

static int draw_measure(lua_State *lua) {
  const Easel *easel = easel_of(lua);
  const char *text = luaL_checkstring(lua, 1);
  return push_size(lua, lettering_set(easel->lettering, text, style_at(lua, 2))->area, easel->viewport.scale);
}

static int draw_has_font(lua_State *lua) {
  lua_pushboolean(lua, lettering_can_set(easel_of(lua)->lettering, luaL_checkstring(lua, 1)));
  return 1;
}

static int draw_text(lua_State *lua) {
  Easel *easel = easel_of(lua);
  lua_settop(lua, 5);
  SDL_Point anchor = viewport_pixel(easel->viewport, place_at(lua, 2));
  luaL_checktype(lua, 4, LUA_TTABLE);
  double align = clamp(number_in(lua, 4, "align", 0), 0, 1);
  Argb color = lua_getfield(lua, 4, "color") == LUA_TNIL ? ARGB_WHITE : color_at(lua, -1, 4);
  const char *text = luaL_checkstring(lua, 1);
  Style style = style_at(lua, 4);
  const Picture *picture = lettering_set(easel->lettering, text, style);
  anchor.x -= (int)(align * picture->area.w);
  if (easel->canvas)
    lettering_paint(easel->lettering, text, style, easel->canvas, anchor, faded_at(lua, color, 5));
  else
    screen_show(easel->screen, picture, anchor, (Ink){faded_at(lua, color, 5)});
  return push_size(lua, picture->area, easel->viewport.scale);
}

static int draw_size(lua_State *lua) {
  return push_size(lua, screen_area(easel_of(lua)->screen), 1);
}

static int draw_space(lua_State *lua) {
  Easel *easel = easel_of(lua);
  easel_need_screen(lua, easel);
  SDL_Point origin = viewport_pixel((Viewport){.scale = 1}, place_at(lua, 1));
  double scale = finite_at(lua, 3);
  luaL_argcheck(lua, scale >= 0.001 && scale <= PICTURE_SIDE_LIMIT, 3,
                "a scale from 0.001 to 16384 expected");
  easel->viewport = (Viewport){{origin.x, origin.y}, scale};
  return 0;
}

static int draw_picture(lua_State *lua) {
  Box box = box_in_arguments(lua, 1);
  luaL_checktype(lua, 5, LUA_TFUNCTION);
  *(Drawing *)lua_newuserdatauv(lua, sizeof(Drawing), 1) = (Drawing){box};
  luaL_setmetatable(lua, PICTURE);
  lua_pushvalue(lua, 5);
  lua_setiuservalue(lua, -2, 1);
  return 1;
}

/// Runs the function of `drawing`, which is the first argument, with shapes going to a canvas.
static void paint(lua_State *lua, Easel *easel, Drawing *drawing) {
  Viewport outer = easel->viewport, inner = {.scale = outer.scale};
  SDL_Rect area = viewport_rect(inner, drawing->box);
  area = (SDL_Rect){area.x, area.y, greater_int(area.w, 1), greater_int(area.h, 1)};
  picture_free(easel->screen, &drawing->picture);
  if (greater_int(area.w, area.h) > PICTURE_SIDE_LIMIT || !screen_has_room(easel->screen, area))
    luaL_error(lua, "there is no room for a picture of %d by %d pixels", area.w, area.h);
  Canvas canvas = canvas_new(area);
  easel->canvas = &canvas, easel->viewport = inner;
  lua_getiuservalue(lua, 1, 1);
  int status = lua_pcall(lua, 0, 0, 0);
  easel->canvas = NULL, easel->viewport = outer;
  Canvas kept = canvas_trimmed(&canvas);
  drawing->picture = picture_new(easel->screen, &kept);
  drawing->scale = outer.scale;
  free(canvas.pixels);
  if (status != LUA_OK) lua_error(lua);
}

static int draw_show(lua_State *lua) {
  Easel *easel = easel_of(lua);
  easel_need_screen(lua, easel);
  Drawing *drawing = luaL_checkudata(lua, 1, PICTURE);
  SDL_Point anchor = viewport_pixel(easel->viewport, place_at(lua, 2));
  Ink ink = {faded_at(lua, ARGB_WHITE, 4)};
  if (drawing->scale != easel->viewport.scale) paint(lua, easel, drawing);
  screen_show(easel->screen, &drawing->picture, anchor, ink);
  return 0;
}

static int collect_picture(lua_State *lua) {
  picture_free(easel_of(lua)->screen, &((Drawing *)lua_touserdata(lua, 1))->picture);
  return 0;
}

void easel_push_module(lua_State *lua, Easel *easel) {
  static const luaL_Reg FUNCTIONS[] = {
      {"size", draw_size},
      {"space", draw_space},
      {"polygon", draw_polygon},
      {"line", draw_line},
      {"disc", draw_disc},
      {"haze", draw_haze},
      {"box", draw_box},
      {"text", draw_text},
      {"measure", draw_measure},
      {"picture", draw_picture},
      {"show", draw_show},
      {"has_font", draw_has_font},
      {0},
  };
  module_add_class(lua, PICTURE, (luaL_Reg[]){{0}}, collect_picture, easel);
  lua_newtable(lua);
  const luaL_Reg *parts[] = {FUNCTIONS, EASEL_EFFECT_FUNCTIONS, EASEL_SHEET_FUNCTIONS};
  for (int i = 0; i < COUNT_OF(parts); i++) module_add(lua, parts[i], easel);
  easel_add_motes(lua, easel);
}
