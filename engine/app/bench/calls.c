// What each function of the Lua API costs in a usual world, and in one ten times the size. The mod in
// scripts/bench/calls does the work; this gives it a level and a clock.
#include "app/bench/scenes.h"

#include "app/bench/files.h"
#include "base/clock.h"
#include "script/game.h"
#include "script/scripts.h"

static int microseconds(lua_State *lua) {
  lua_pushnumber(lua, clock_work_ms() * 1e3);
  return 1;
}

/// Takes a name, a time, and what the time may grow with. A call with nothing ends the scene.
static int note(lua_State *lua) {
  json_t *figures = lua_touserdata(lua, lua_upvalueindex(1));
  json_array_append_new(figures, lua_isnone(lua, 1)
                                     ? json_null()
                                     : json_pack("[sfs?]", luaL_checkstring(lua, 1), luaL_checknumber(lua, 2),
                                                 luaL_optstring(lua, 3, NULL)));
  return 0;
}

static void play(Game *game, const char *only, json_t *figures) {
  lua_State *lua = game->scripts->lua;
  if (!sandbox_require(lua, "calls.run", (Place){0})) return;
  lua_pushcfunction(lua, microseconds);
  lua_pushlightuserdata(lua, figures);
  lua_pushcclosure(lua, note, 1);
  lua_pushstring(lua, only ? only : "");
  scripts_start(game->scripts, 3, NULL);
  scripts_react(game->scripts);
  while (!game->errors.errors && !json_is_null(json_array_get(figures, json_array_size(figures) - 1)))
    game_step(game);
}

static void measure(const Arguments *arguments, const char *folder, int scale, json_t *figures,
                    Faults *faults) {
  Arena arena = {0};
  GameChoice choice = {
      .level = arena_format(&arena, "%s/level.tmx", folder), .encounter = "idle", .seed = arguments->seed};
  ARRAY_PUSH(choice.content.mods, arena_format(&arena, "%s/scripts/bench/calls", mods_home()));
  Tilemap tiles = bench_tiles(scale, arguments->seed);
  if (bench_write(choice.level, bench_print_level, &tiles, faults)) {
    Game game;
    Faults found = {0}; // without the warning that the tileset has no image
    if (game_load(&game, &choice, &found))
      play(&game, flag_text(arguments, "only"), figures);
    else
      faults_add_all(faults, &found);
    game_take_errors(&game, faults);
    game_free(&game);
    faults_free(&found);
  }
  tilemap_free(&tiles);
  ARRAY_FREE(choice.content.mods);
  arena_free(&arena);
}

static void report(const json_t *usual, const json_t *large, bool json) {
  const char *name = json_string_value(json_array_get(usual, 0)),
             *job = json_string_value(json_array_get(usual, 2));
  double before = json_real_value(json_array_get(usual, 1)),
         after = json_real_value(json_array_get(large, 1));
  if (json)
    print_json(json_pack("{ss ss sf sf sf ss?}", "scene", "calls", "name", name, "us", before, "large_us",
                         after, "ratio", after / before, "grows_with", job));
  else
    printf("%-44s %9.2f %10.2f %6.1f%s%s\n", name, before, after, after / before, job ? "  " : "",
           job ? job : "");
}

int bench_calls(const Arguments *arguments, Faults *faults) {
  Arena arena = {0};
  json_t *usual = json_array(), *large = json_array();
  const char *folder = bench_folder(&arena, faults);
  if (folder) measure(arguments, folder, 1, usual, faults);
  bool none = !faults->errors && json_array_size(usual) == 1;
  if (!faults->errors && !none) measure(arguments, folder, 10, large, faults);
  if (!faults->errors && !none && !arguments->json)
    printf("%-44s %9s %10s %6s  %s\n", "calls, in microseconds", "usual", "ten times", "ratio",
           "may grow with");
  for (size_t i = 0; !faults->errors && i + 1 < json_array_size(usual); i++)
    report(json_array_get(usual, i), json_array_get(large, i), arguments->json);
  bench_remove_folder(folder);
  json_decref(usual);
  json_decref(large);
  arena_free(&arena);
  return none ? bench_none_named(arguments) : STATUS_OK;
}
