#include "script/scenario.h"

#include "base/text.h"
#include "base/units.h"
#include "level/names.h"
#include "script/api/test.h"

#include <string.h>

/// Runs the top of the file, which leaves its scenarios in `rig`.
static bool run_file(const Game *game, File file, TestRig *rig) {
  lua_State *lua = game->scripts->lua;
  Arena arena = {0};
  bool loaded = false;
  EACH (mod, game->content.mods) {
    if (!strcmp(mod->mount, file.mount)) loaded = sandbox_load(lua, file_in_mod(&arena, mod, file.inside));
  }
  arena_free(&arena);
  if (!loaded) return false;
  lua_getupvalue(lua, -1, 1);
  test_rig_open(rig, lua);
  lua_setfield(lua, -2, "test");
  lua_pop(lua, 1);
  return sandbox_call(lua, 0, 0);
}

/// The rows without their common indentation, and after as many empty lines as put them where `source` has
/// them.
static char *level_text(Arena *arena, const char *rows, const char *source, int fallback_line) {
  const char *found = strstr(source, rows);
  int line = found ? 1 : fallback_line;
  for (; found && source < found; source++) line += *source == '\n';
  size_t indent = SIZE_MAX;
  Lines lines = {arena_format(arena, "%s", rows)};
  for (const char *row; (row = lines_next(&lines));)
    if (*row && strspn(row, " \t") < indent) indent = strspn(row, " \t");
  char *text = arena_new(arena, (size_t)line + strlen(rows) + 1, 1), *end = text;
  while (--line > 0) *end++ = '\n';
  lines = (Lines){arena_format(arena, "%s", rows)};
  for (const char *row; (row = lines_next(&lines)); *end++ = '\n')
    if (*row) end = stpcpy(end, row + indent);
  return text;
}

static void add_scenario(Scenarios *scenarios, const TestCase *given, const Game *blank, const char *source) {
  GameChoice choice = blank->choice;
  Arena *arena = &scenarios->arena;
  Strings settings = {0};
  EACH (setting, choice.content.settings) ARRAY_PUSH(settings, *setting);
  EACH (setting, given->settings) ARRAY_PUSH(settings, arena_text(arena, *setting));
  choice.content.settings = settings;
  choice.level = level_of_content(&blank->content, arena, given->level);
  if (strchr(given->level, '\n')) {
    choice.level = scenarios->file.name;
    choice.level_text = level_text(arena, given->level, source, given->line);
  }
  choice.encounter = given->encounter ? arena_text(arena, given->encounter) : "";
  choice.bot = arena_text(arena, given->bot);
  ARRAY_PUSH(
      scenarios->list,
      (Scenario){arena_text(arena, given->name), {scenarios->file.name, given->line}, choice, given->ticks});
}

/// Drops the carriage returns, in place.
static const char *as_lua_reads(char *source) {
  if (!source) return "";
  char *end = source;
  for (const char *each = source; *each; each++)
    if (*each != '\r') *end++ = *each;
  *end = '\0';
  return source;
}

void scenarios_read(Scenarios *scenarios, Game *blank, File file, Faults *faults) {
  scenarios->file = file;
  TestRig rig = {0};
  if (run_file(blank, file, &rig)) {
    const char *source = as_lua_reads(file_read_text(&scenarios->arena, file, faults).data);
    EACH (given, rig.cases) add_scenario(scenarios, given, blank, source);
    if (!rig.cases.count) warn(faults, (Place){file.name}, "this file has no test.scenario");
  }
  test_rig_close(&rig);
  game_take_errors(blank, faults);
}

void scenarios_free(Scenarios *scenarios) {
  game_free(&scenarios->game);
  EACH (each, scenarios->list) ARRAY_FREE(each->choice.content.settings);
  ARRAY_FREE(scenarios->list);
  arena_free(&scenarios->arena);
}

/// What an encounter would do, were there one.
static void spawn_marked(const Game *game) {
  EACH (mark, game->level.marks) {
    if (mark->role == MARK_ENEMY)
      world_spawn(game->world, game->placed[mark - game->level.marks.items].actor, mark->feet);
  }
}

static void play_out(Game *game, TestRig *rig, int ticks, void (*watch)(const World *world)) {
  scripts_react(game->scripts);
  while (!rig->finished && !game->errors.errors && game->world->tick < ticks &&
         !game->world->departure.level) {
    test_rig_press(rig, game->world);
    game_step(game);
    if (watch) watch(game->world);
  }
}

bool scenario_run(Scenarios *scenarios, int index, void (*watch)(const World *world), Faults *faults) {
  const Scenario *scenario = &scenarios->list.items[index];
  int errors_before = faults->errors;
  Game *game = &scenarios->game;
  TestRig rig = {0};
  if (game_load_another(game, &scenario->choice, faults) && run_file(game, scenarios->file, &rig)) {
    if (!game->encounter) spawn_marked(game);
    if (test_rig_start(&rig, index)) play_out(game, &rig, scenario->ticks, watch);
    if (!rig.finished && game->world->departure.level)
      fault(faults, scenario->place,
            "the player has left the level, which ends every script; let that be its last step");
    else if (!rig.finished && !game->errors.errors)
      fault(faults, scenario->place, "it was still waiting after %g s; 'seconds' in its setup allows more",
            (double)game->world->tick / TICKS_PER_SECOND);
  }
  test_rig_close(&rig);
  game_take_errors(game, faults);
  return faults->errors == errors_before;
}
