#include "view/sounds.h"

#include "view/module.h"

#include <string.h>

static const char VOICE[] = "Voice";

enum { FARTHEST = 10000000, LONGEST_FADE = 600 };

typedef struct {
  VoiceId id;
  const Patch *patch;
  Knobs knobs;
} Handle;

static Sounds *sounds_of(lua_State *lua) {
  return lua_touserdata(lua, lua_upvalueindex(1));
}

/// The number at `index`, which came in `argument` as `what`.
static double number_at(lua_State *lua, int index, int argument, const char *what, double min, double max) {
  double number = lua_type(lua, index) == LUA_TNUMBER ? lua_tonumber(lua, index) : NAN;
  if (number >= min && number <= max) return number;
  char message[160];
  snprintf(message, sizeof message, "'%.60s' must be a number from %.10g to %.10g", what, min, max);
  return luaL_argerror(lua, argument, message);
}

static double fade_at(lua_State *lua, int argument, double fallback) {
  return lua_isnoneornil(lua, argument) ? fallback
                                        : number_at(lua, argument, argument, "fade", 0, LONGEST_FADE);
}

/// Sets the knob of the key and value on top of the stack.
static void turn_knob(lua_State *lua, int argument, Handle *handle) {
  luaL_argcheck(lua, lua_type(lua, -2) == LUA_TSTRING, argument, "names such as 'gain' expected");
  const char *key = lua_tostring(lua, -2);
  Knobs *knobs = &handle->knobs;
  if (!strcmp(key, "x") || !strcmp(key, "y")) {
    *(*key == 'x' ? &knobs->place.x : &knobs->place.y) =
        number_at(lua, -1, argument, key, -FARTHEST, FARTHEST);
    knobs->placed = true;
  } else if (!strcmp(key, "gain")) {
    knobs->gain = number_at(lua, -1, argument, key, 0, 8);
  } else if (!strcmp(key, "pitch")) {
    knobs->pitch = number_at(lua, -1, argument, key, 0.05, 16);
  } else if (!strcmp(key, "pan")) {
    knobs->pan = number_at(lua, -1, argument, key, -1, 1);
  } else {
    char why[256];
    int param = patch_find_param(handle->patch, key, why, sizeof why);
    luaL_argcheck(lua, param >= 0, argument, why);
    knobs->params[param] = number_at(lua, -1, argument, key, -PARAM_VALUE_LIMIT, PARAM_VALUE_LIMIT);
  }
}

static void turn_knobs(lua_State *lua, int argument, Handle *handle) {
  luaL_checktype(lua, argument, LUA_TTABLE);
  bool was_placed = handle->knobs.placed;
  for (lua_pushnil(lua); lua_next(lua, argument); lua_pop(lua, 1)) turn_knob(lua, argument, handle);
  if (was_placed || !handle->knobs.placed) return;
  bool both = lua_getfield(lua, argument, "x") != LUA_TNIL && lua_getfield(lua, argument, "y") != LUA_TNIL;
  luaL_argcheck(lua, both, argument, "a place needs both 'x' and 'y'");
  lua_pop(lua, 2);
}

/// Pushes a handle for the name and the knobs in the first two arguments.
static Handle *push_handle(lua_State *lua) {
  char why[256];
  const Patch *patch = bank_find(sounds_of(lua)->bank, luaL_checkstring(lua, 1), why, sizeof why);
  luaL_argcheck(lua, patch, 1, why);
  Handle fresh = {0, patch, knobs_of(patch)};
  if (!lua_isnoneornil(lua, 2)) turn_knobs(lua, 2, &fresh);
  Handle *handle = lua_newuserdatauv(lua, sizeof fresh, 0);
  *handle = fresh;
  luaL_setmetatable(lua, VOICE);
  return handle;
}

static int sound_play(lua_State *lua) {
  Sounds *sounds = sounds_of(lua);
  Handle *handle = push_handle(lua);
  if (sounds->mixer)
    handle->id = mixer_play(sounds->mixer, sounds->bank, handle->patch, &handle->knobs, sounds);
  return 1;
}

static int sound_music(lua_State *lua) {
  Sounds *sounds = sounds_of(lua);
  double fade = fade_at(lua, 3, 1);
  bool named = !lua_isnoneornil(lua, 1);
  Handle *handle = named ? push_handle(lua) : &(Handle){0};
  if (sounds->mixer)
    handle->id = mixer_play_music(sounds->mixer, sounds->bank, handle->patch, &handle->knobs, fade);
  return named;
}

static int sound_listen(lua_State *lua) {
  Ears ears = {
      {number_at(lua, 1, 1, "x", -FARTHEST, FARTHEST), number_at(lua, 2, 2, "y", -FARTHEST, FARTHEST)},
      number_at(lua, 3, 3, "reach", 0.001, FARTHEST)};
  sounds_of(lua)->ears = ears;
  if (sounds_of(lua)->mixer) mixer_listen(sounds_of(lua)->mixer, ears);
  return 0;
}

static int sound_volume(lua_State *lua) {
  static const char *const BUSES[] = {[BUS_EFFECTS] = "effects", [BUS_MUSIC] = "music", NULL};
  Bus bus = luaL_checkoption(lua, 1, NULL, BUSES);
  double volume = number_at(lua, 2, 2, "volume", 0, 1);
  if (sounds_of(lua)->mixer) mixer_set_volume(sounds_of(lua)->mixer, bus, volume);
  return 0;
}

static int voice_set(lua_State *lua) {
  Handle *handle = luaL_checkudata(lua, 1, VOICE);
  turn_knobs(lua, 2, handle);
  if (handle->id) mixer_turn(sounds_of(lua)->mixer, handle->id, &handle->knobs);
  return 0;
}

static int voice_stop(lua_State *lua) {
  const Handle *handle = luaL_checkudata(lua, 1, VOICE);
  double fade = fade_at(lua, 2, 0);
  if (handle->id) mixer_stop(sounds_of(lua)->mixer, handle->id, fade);
  return 0;
}

static int voice_playing(lua_State *lua) {
  const Handle *handle = luaL_checkudata(lua, 1, VOICE);
  lua_pushboolean(lua, handle->id && mixer_is_playing(sounds_of(lua)->mixer, handle->id));
  return 1;
}

void sounds_push_module(lua_State *lua, Sounds *sounds) {
  static const luaL_Reg METHODS[] = {
      {"set", voice_set}, {"stop", voice_stop}, {"playing", voice_playing}, {0}};
  static const luaL_Reg FUNCTIONS[] = {
      {"play", sound_play}, {"music", sound_music}, {"listen", sound_listen}, {"volume", sound_volume}, {0}};
  module_add_class(lua, VOICE, METHODS, NULL, sounds);
  lua_newtable(lua);
  module_add(lua, FUNCTIONS, sounds);
}

void sounds_let_go(const Sounds *sounds) {
  if (sounds->mixer) mixer_stop_endless(sounds->mixer, sounds);
}
