#include "view/easel_parts.h"

#include "base/text.h"
#include "script/tables.h"

#include <lauxlib.h>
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

/// The box that reaches `across` and `down` from `middle`.
static Box box_about(Vec2 middle, double across, double down) {
  return (Box){middle.x - across, middle.y - down, middle.x + across, middle.y + down};
}

static Argb faded_at(lua_State *lua, Argb color, int argument) {
  return argb_faded(color, clamp(finite_or(lua, argument, 1), 0, 1));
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

static int draw_glow(lua_State *lua) {
  Easel *easel = easel_of(lua);
  easel_need_screen(lua, easel);
  double radius = greater(finite_at(lua, 3), 0);
  screen_glow(easel->screen, viewport_rect(easel->viewport, box_about(place_at(lua, 1), radius, radius)),
              faded_at(lua, color_at(lua, 4, 4), 5));
  return 0;
}

static int draw_shine(lua_State *lua) {
  easel_need_screen(lua, easel_of(lua));
  luaL_checktype(lua, 1, LUA_TBOOLEAN);
  screen_shine(easel_of(lua)->screen, lua_toboolean(lua, 1));
  return 0;
}

/// Applies `effect` at the strength that is at `argument`.
static int apply(lua_State *lua, Effect effect, int argument) {
  easel_need_screen(lua, easel_of(lua));
  effect.strength = clamp(finite_or(lua, argument, 1), 0, 1);
  screen_apply(easel_of(lua)->screen, effect);
  return 0;
}

/// An effect within the circle that the first three arguments give.
static Effect round_effect(lua_State *lua, EffectKind kind) {
  const Easel *easel = easel_of(lua);
  Vec2 middle = viewport_point(easel->viewport, place_at(lua, 1));
  return (Effect){kind, .middle = middle, .radius = pixels_in(easel, finite_at(lua, 3))};
}

static int draw_bloom(lua_State *lua) {
  return apply(lua, (Effect){EFFECT_BLOOM}, 1);
}

static int draw_vignette(lua_State *lua) {
  return apply(lua, (Effect){EFFECT_VIGNETTE}, 1);
}

static int draw_aberration(lua_State *lua) {
  return apply(lua, (Effect){EFFECT_ABERRATION}, 1);
}

static int draw_shock_wave(lua_State *lua) {
  return apply(lua, round_effect(lua, EFFECT_SHOCK_WAVE), 4);
}

static int draw_rays(lua_State *lua) {
  Effect rays = round_effect(lua, EFFECT_RAYS);
  rays.color = color_at(lua, 4, 4);
  rays.turn = fmod(finite_or(lua, 6, 0), 2 * M_PI);
  return apply(lua, rays, 5);
}

static int draw_quality(lua_State *lua) {
  static const char *const NAMES[] = {
      [QUALITY_LOW] = "low", [QUALITY_MID] = "mid", [QUALITY_HIGH] = "high", NULL};
  screen_set_quality(easel_of(lua)->screen, luaL_checkoption(lua, 1, NULL, NAMES));
  return 0;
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
      {"glow", draw_glow},
      {"text", draw_text},
      {"measure", draw_measure},
      {"picture", draw_picture},
      {"show", draw_show},
      {"shine", draw_shine},
      {"bloom", draw_bloom},
      {"vignette", draw_vignette},
      {"aberration", draw_aberration},
      {"shock_wave", draw_shock_wave},
      {"rays", draw_rays},
      {"quality", draw_quality},
      {"has_font", draw_has_font},
      {"sheet", draw_sheet},
      {"frame", draw_frame},
      {0},
  };
  luaL_newmetatable(lua, PICTURE);
  lua_pushlightuserdata(lua, easel);
  luaL_setfuncs(lua, (luaL_Reg[]){{"__gc", collect_picture}, {"__metatable", NULL}, {0}}, 1);
  lua_pop(lua, 1);
  luaL_newlibtable(lua, FUNCTIONS);
  lua_pushlightuserdata(lua, easel);
  luaL_setfuncs(lua, FUNCTIONS, 1);
  easel_add_motes(lua, easel);
}
