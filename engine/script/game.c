#include "script/game.h"

#include "level/text_level.h"
#include "script/api/api.h"

static const Mark *find_start(const Level *level) {
  EACH (mark, level->marks) {
    if (mark->role == MARK_PLAYER) return mark;
  }
  return NULL;
}

bool game_check_marks(const Catalog *catalog, const Level *level, Faults *faults) {
  bool known = true;
  EACH (mark, level->marks) {
    Shelf shelf = mark->role == MARK_PROP ? SHELF_PROPS : SHELF_ACTORS;
    if (mark->kind && !catalog_find(catalog, shelf, mark->kind))
      known = fault(faults, mark->place, "%s", catalog_miss(catalog, shelf, mark->kind));
  }
  return known;
}

/// A level from elsewhere may use the property `encounter` for its own ends, so there a wrong name only
/// warns.
static bool choose_encounter(Game *game, Faults *faults) {
  const Catalog *catalog = &game->catalog;
  const Node *named = node_get(game->level.properties, "encounter");
  const char *name = game->choice.encounter;
  if (!name && named && named->text && *named->text) {
    if (catalog_find(catalog, SHELF_ENCOUNTERS, named->text))
      name = named->text;
    else
      warn(faults, named->place, "%s", catalog_miss(catalog, SHELF_ENCOUNTERS, named->text));
  }
  if (!name) name = catalog->game.encounter;
  game->encounter = name ? catalog_find(catalog, SHELF_ENCOUNTERS, name) : NULL;
  return !name || !*name || game->encounter ||
         fault(faults, (Place){0}, "%s", catalog_miss(catalog, SHELF_ENCOUNTERS, name));
}

static void choose_player(Game *game) {
  const Mark *start = find_start(&game->level);
  const char *name = game->encounter ? game->encounter->player : NULL;
  if (!name) name = start ? start->kind : game->catalog.game.player;
  game->player = name ? catalog_find(&game->catalog, SHELF_ACTORS, name) : NULL;
}

static void place_props(const Game *game, Faults *faults) {
  EACH (mark, game->level.marks) {
    if (mark->role == MARK_PROP &&
        !world_add_prop(game->world, catalog_find(&game->catalog, SHELF_PROPS, mark->kind), mark->feet))
      warn(faults, mark->place, "this %s is left out: it has no room, or there are over %d props", mark->kind,
           PROP_LIMIT);
  }
}

static bool place_player(const Game *game, Faults *faults) {
  if (!game->player) return true;
  World *world = game->world;
  const Mark *start = find_start(&game->level);
  Vec2 feet = start ? start->feet : (Vec2){0};
  if (!start && !nav_home(world->nav, &game->player->physique, &feet))
    return fault(faults, (Place){game->level.name},
                 "there is nowhere for the player to stand; 'tobi level' shows what is solid");
  make_player(game->scripts->lua, world_spawn(world, game->player, feet));
  return true;
}

static void start_mods(const Game *game) {
  Arena arena = {0};
  EACH (mod, game->content.mods) {
    File file = file_in_mod(&arena, mod, "scripts/init.lua");
    if (file_exists(file) && sandbox_load(game->scripts->lua, file)) scripts_start(game->scripts, 0, NULL);
    scripts_react(game->scripts);
  }
  arena_free(&arena);
}

static void start_encounter(const Game *game) {
  lua_State *lua = game->scripts->lua;
  const Kind *kind = game->encounter ? &game->encounter->kind : NULL;
  if (!kind || game->scripts->of_kind[kind->number].function == LUA_NOREF) return;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, game->scripts->of_kind[kind->number].function);
  push_kind(lua, kind);
  scripts_start(game->scripts, 1, NULL);
}

static void start_bot(const Game *game) {
  Actor *player = actor_of(game->world->player);
  if (!game->choice.bot || !player) return;
  char name[256];
  snprintf(name, sizeof name, "bots/%s", game->choice.bot);
  if (!sandbox_require(game->scripts->lua, name, (Place){0})) return;
  push_actor(game->scripts->lua, player);
  scripts_start(game->scripts, 1, player);
}

/// Sets the world up for its first tick. What is wrong with the level goes to `faults`.
static void start(Game *game, Faults *faults) {
  game->world = world_new(&game->catalog, &game->level, game->choice.seed);
  game->scripts = scripts_new(game->world, &game->content, &game->errors);
  if (game->errors.errors) return;
  place_props(game, faults);
  if (!place_player(game, faults)) return;
  start_mods(game);
  start_encounter(game);
  start_bot(game);
  scripts_react(game->scripts);
}

static void stop(Game *game) {
  scripts_free(game->scripts);
  world_free(game->world);
  faults_free(&game->errors);
  game->scripts = NULL;
  game->world = NULL;
}

void game_take_errors(Game *game, Faults *faults) {
  faults_add_all(faults, &game->errors);
  faults_free(&game->errors);
}

static bool read_level(Game *game, const char *name, Faults *faults) {
  Level *level = &game->level;
  if (!game->choice.level_text) return level_load(level, name, &game->content, faults);
  level->name = name;
  return text_level_read(level, arena_format(&level->arena, "%s", game->choice.level_text), &game->content,
                         faults);
}

bool game_load(Game *game, const GameChoice *choice, Faults *faults) {
  int errors_before = faults->errors;
  *game = (Game){*choice};
  if (!content_load(&game->content, &choice->content, faults) ||
      !catalog_load(&game->catalog, &game->content, faults))
    return false;
  const char *level = choice->level ? choice->level : game->catalog.game.level;
  if (!level) return fault(faults, (Place){0}, "name a level, or set 'level' in content/game.yaml");
  if (!read_level(game, level, faults) || !game_check_marks(&game->catalog, &game->level, faults) ||
      !choose_encounter(game, faults))
    return false;
  choose_player(game);
  start(game, faults);
  game_take_errors(game, faults);
  return faults->errors == errors_before;
}

bool game_load_blank(Game *game, const GameChoice *choice, Faults *faults) {
  int errors_before = faults->errors;
  *game = (Game){*choice, .level = {.name = "", .tiles = tilemap_new(1, 1)}};
  content_load(&game->content, &choice->content, faults);
  catalog_load(&game->catalog, &game->content, faults);
  if (!game->content.mods.count) return false;
  game->world = world_new(&game->catalog, &game->level, choice->seed);
  game->scripts = scripts_new(game->world, &game->content, &game->errors);
  game_take_errors(game, faults);
  return faults->errors == errors_before;
}

void game_free(Game *game) {
  stop(game);
  level_free(&game->level);
  catalog_free(&game->catalog);
  content_free(&game->content);
}

void game_restart(Game *game) {
  Faults known = {0};
  stop(game);
  start(game, &known);
  faults_free(&known);
}

void game_step(Game *game) {
  scripts_begin_tick(game->scripts);
  world_move(game->world);
  scripts_react(game->scripts);
  world_end_tick(game->world);
}
