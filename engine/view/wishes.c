#include "view/wishes_parts.h"

#include "base/units.h"
#include "level/level.h"
#include "level/names.h"
#include "view/module.h"

#include <SDL_locale.h>
#include <string.h>

static Wishes *wishes_of(lua_State *lua) {
  return &desk_of(lua)->wishes;
}

/// The text at `argument`, of at most `limit` bytes; nil counts as empty.
static const char *text_at(lua_State *lua, int argument, int limit) {
  const char *text = luaL_optstring(lua, argument, "");
  if (strlen(text) > (size_t)limit)
    luaL_argerror(lua, argument, lua_pushfstring(lua, "at most %d bytes expected", limit));
  return text;
}

static int set_flag(lua_State *lua, bool *flag) {
  luaL_checktype(lua, 1, LUA_TBOOLEAN);
  *flag = lua_toboolean(lua, 1);
  return 0;
}

static int view_pause(lua_State *lua) {
  return set_flag(lua, &wishes_of(lua)->paused);
}

static int view_paused(lua_State *lua) {
  lua_pushboolean(lua, wishes_of(lua)->paused);
  return 1;
}

static int view_type(lua_State *lua) {
  return set_flag(lua, &wishes_of(lua)->typing);
}

static int view_speed(lua_State *lua) {
  double speed = luaL_optnumber(lua, 1, wishes_of(lua)->speed);
  luaL_argcheck(lua, speed >= 0.01 && speed <= 4, 1, "a speed from 0.01 to 4 expected");
  lua_pushnumber(lua, wishes_of(lua)->speed = speed);
  return 1;
}

static int view_step(lua_State *lua) {
  wishes_of(lua)->step = wishes_of(lua)->paused = true;
  return 0;
}

static int view_retry(lua_State *lua) {
  wishes_of(lua)->retry = true;
  return 0;
}

static bool has_level(const Content *content, const char *name) {
  Arena arena = {0};
  bool found = level_find(content, &arena, name, &(File){0});
  arena_free(&arena);
  return found;
}

static int view_play(lua_State *lua) {
  WishDesk *desk = desk_of(lua);
  const char *level = text_at(lua, 1, WISH_NAME_LIMIT), *encounter = text_at(lua, 2, WISH_NAME_LIMIT);
  luaL_argcheck(lua, !*level || has_level(desk->content, level), 1, "a level of content/levels expected");
  const char *mode = text_at(lua, 3, WISH_NAME_LIMIT);
  luaL_argcheck(lua, !*mode || !*encounter, 3, "a mode runs in place of an encounter, so name only one");
  snprintf(desk->wishes.mode, sizeof desk->wishes.mode, "%s", mode);
  snprintf(desk->wishes.level, sizeof desk->wishes.level, "%s", level);
  snprintf(desk->wishes.encounter, sizeof desk->wishes.encounter, "%s", encounter);
  desk->wishes.play = true;
  return 0;
}

static int view_replay(lua_State *lua) {
  const Wishes *wishes = wishes_of(lua);
  if (!wishes->replay.shown) return lua_pushnil(lua), 1;
  lua_pushnumber(lua, (double)wishes->replay.ticks / TICKS_PER_SECOND);
  if (wishes->replay.first_difference < 0) return 1;
  lua_pushnumber(lua, (double)wishes->replay.first_difference / TICKS_PER_SECOND);
  return 2;
}

void wishes_seek(Wishes *wishes, double tick) {
  wishes->replay.sought = tick > 0 ? (int)lesser(round(tick), wishes->replay.ticks) : 0;
  wishes->replay.seeks = wishes->replay.shown;
}

static int view_seek(lua_State *lua) {
  wishes_seek(wishes_of(lua), luaL_checknumber(lua, 1) * TICKS_PER_SECOND);
  return 0;
}

static int view_seeking(lua_State *lua) {
  const Wishes *wishes = wishes_of(lua);
  if (!wishes->replay.seeks) return lua_pushnil(lua), 1;
  lua_pushnumber(lua, (double)wishes->replay.sought / TICKS_PER_SECOND);
  return 1;
}

static int view_quit(lua_State *lua) {
  wishes_of(lua)->quit = true;
  return 0;
}

static int view_switch_fullscreen(lua_State *lua) {
  wishes_of(lua)->fullscreen = !wishes_of(lua)->fullscreen;
  return 0;
}

static int view_fullscreen(lua_State *lua) {
  lua_pushboolean(lua, wishes_of(lua)->fullscreen);
  return 1;
}

static int view_hold(lua_State *lua) {
  double seconds = luaL_checknumber(lua, 1);
  luaL_argcheck(lua, seconds >= 0 && seconds <= 1, 1, "from 0 to 1 seconds expected");
  wishes_of(lua)->hold = greater(wishes_of(lua)->hold, seconds);
  return 0;
}

static int view_frame_time(lua_State *lua) {
  if (wishes_of(lua)->frame_seconds <= 0) return 0;
  lua_pushnumber(lua, wishes_of(lua)->frame_seconds);
  lua_pushnumber(lua, wishes_of(lua)->refresh_seconds);
  return 2;
}

static int view_locale(lua_State *lua) {
  SDL_Locale *preferred = SDL_GetPreferredLocales();
  lua_pushstring(lua, preferred ? preferred->language : NULL);
  SDL_free(preferred);
  return 1;
}

static int view_run(lua_State *lua) {
  luaL_checkstring(lua, 1);
  snprintf(wishes_of(lua)->console, CONSOLE_LINE_LIMIT + 1, "%s", text_at(lua, 1, CONSOLE_LINE_LIMIT));
  return 0;
}

static int view_tap(lua_State *lua) {
  const char *action = luaL_checkstring(lua, 1);
  luaL_argcheck(lua, controls_find(desk_of(lua)->controls, action), 1,
                "a control of content/controls.yaml expected");
  luaL_argcheck(lua, buttons_set(&wishes_of(lua)->taps, action, true), 1,
                "at most 64 controls can be tapped at once");
  return 0;
}

/// The one of that name, or else a free one, or else NULL.
static Keepsake *keepsake_for(Wishes *wishes, const char *name) {
  Keepsake *spare = NULL;
  for (Keepsake *each = wishes->keepsakes; each < wishes->keepsakes + KEEPSAKE_LIMIT; each++) {
    if (!*each->text) spare = each;
    if (*each->text && !strcmp(each->name, name)) return each;
  }
  return spare;
}

bool wishes_keep(Wishes *wishes, const char *name, const char *text) {
  Keepsake *keepsake = keepsake_for(wishes, name);
  if (!keepsake) return !*text;
  snprintf(keepsake->name, sizeof keepsake->name, "%s", name);
  snprintf(keepsake->text, sizeof keepsake->text, "%s", text);
  return true;
}

static int view_keep(lua_State *lua) {
  luaL_checkstring(lua, 1);
  const char *name = text_at(lua, 1, WISH_NAME_LIMIT), *text = text_at(lua, 2, KEEPSAKE_TEXT_LIMIT);
  return wishes_keep(wishes_of(lua), name, text) ? 0 : luaL_error(lua, "%d are kept already", KEEPSAKE_LIMIT);
}

static int view_kept(lua_State *lua) {
  const Keepsake *keepsake = keepsake_for(wishes_of(lua), luaL_checkstring(lua, 1));
  lua_pushstring(lua, keepsake && *keepsake->text ? keepsake->text : NULL);
  return 1;
}

void wishes_add_functions(lua_State *lua, WishDesk *desk) {
  static const luaL_Reg FUNCTIONS[] = {
      {"pause", view_pause},
      {"paused", view_paused},
      {"step", view_step},
      {"speed", view_speed},
      {"retry", view_retry},
      {"play", view_play},
      {"replay", view_replay},
      {"seek", view_seek},
      {"seeking", view_seeking},
      {"quit", view_quit},
      {"switch_fullscreen", view_switch_fullscreen},
      {"run", view_run},
      {"tap", view_tap},
      {"type", view_type},
      {"fullscreen", view_fullscreen},
      {"hold", view_hold},
      {"frame_time", view_frame_time},
      {"locale", view_locale},
      {"keep", view_keep},
      {"kept", view_kept},
      {0},
  };
  const luaL_Reg *parts[] = {FUNCTIONS, WISH_INPUT_FUNCTIONS, WISH_MOD_FUNCTIONS, WISH_PICTURE_FUNCTIONS};
  for (int i = 0; i < COUNT_OF(parts); i++) module_add(lua, parts[i], desk);
}
