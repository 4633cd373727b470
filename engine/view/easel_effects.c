/// The parts of `draw` that give off light, or act on the whole picture.
#include "view/easel_parts.h"

static int draw_glow(lua_State *lua) {
  Easel *easel = easel_of(lua);
  easel_need_screen(lua, easel);
  double radius = greater(finite_at(lua, 3), 0);
  screen_glow(easel->screen, viewport_rect(easel->viewport, box_round(place_at(lua, 1), radius)),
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
  screen_set_quality(easel_of(lua)->screen, luaL_checkoption(lua, 1, NULL, QUALITY_NAMES));
  return 0;
}

const luaL_Reg EASEL_EFFECT_FUNCTIONS[] = {
    {"glow", draw_glow},         {"shine", draw_shine},           {"bloom", draw_bloom},
    {"vignette", draw_vignette}, {"aberration", draw_aberration}, {"shock_wave", draw_shock_wave},
    {"rays", draw_rays},         {"quality", draw_quality},       {0}};
