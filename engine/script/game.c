#include "script/game.h"

#include "base/text.h"
#include "level/names.h"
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

/// The mode or encounter that was asked for, or NULL.
static const EncounterKind *chosen_rules(const Game *game) {
  const GameChoice *choice = &game->choice;
  if (choice->mode) return catalog_find(&game->catalog, SHELF_MODES, choice->mode);
  if (!choice->encounter) return NULL;
  const EncounterKind *found = catalog_find(&game->catalog, SHELF_ENCOUNTERS, choice->encounter);
  return found ? found : catalog_find(&game->catalog, SHELF_MODES, choice->encounter);
}

/// A level from elsewhere may use such a property for its own ends, so a wrong name only warns.
static const EncounterKind *named_by_level(const Game *game, const char *property, Shelf shelf,
                                           Faults *faults) {
  const Node *named = node_get(game->level.properties, property);
  if (!named || !named->text || !*named->text) return NULL;
  const EncounterKind *found = catalog_find(&game->catalog, shelf, named->text);
  if (!found) warn(faults, named->place, "%s", catalog_miss(&game->catalog, shelf, named->text));
  return found;
}

static bool choose_encounter(Game *game, Faults *faults) {
  const Catalog *catalog = &game->catalog;
  const char *name = game->choice.encounter;
  game->encounter = chosen_rules(game);
  if (game->encounter || name)
    return game->encounter || !*name ||
           fault(faults, (Place){0}, "%s", catalog_miss(catalog, SHELF_ENCOUNTERS, name));
  game->encounter = named_by_level(game, "mode", SHELF_MODES, faults);
  if (!game->encounter) game->encounter = named_by_level(game, "encounter", SHELF_ENCOUNTERS, faults);
  if (!game->encounter && catalog->game.encounter)
    game->encounter = catalog_find(catalog, SHELF_ENCOUNTERS, catalog->game.encounter);
  return true;
}

static void choose_player(Game *game) {
  const Mark *start = find_start(&game->level);
  const char *name = game->encounter ? game->encounter->player : NULL;
  if (!name) name = start ? start->kind : game->catalog.game.player;
  game->player = name ? catalog_find(&game->catalog, SHELF_ACTORS, name) : NULL;
  const ActorKind *placed = start ? game->placed[start - game->level.marks.items].actor : NULL;
  if (placed && game->player && placed->kind.original == &game->player->kind) game->player = placed;
}

static void place_props(const Game *game, Faults *faults) {
  EACH (mark, game->level.marks) {
    const PropKind *kind = game->placed[mark - game->level.marks.items].prop;
    if (kind && !world_add_prop(game->world, kind, mark->feet))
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

static void start_objects(const Game *game) {
  lua_State *lua = game->scripts->lua;
  for (int i = 0; i < game->level.marks.count; i++) {
    const ObjectKind *object = game->placed[i].object;
    if (!object || game->scripts->of_kind[object->kind.number].function == LUA_NOREF) continue;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, game->scripts->of_kind[object->kind.number].function);
    push_mark(lua, &game->level.marks.items[i]);
    push_kind(lua, &object->kind);
    scripts_start(game->scripts, 2, NULL);
  }
}

/// A bot is a kind of the catalog, or else just a script.
static void start_bot(const Game *game) {
  Actor *player = actor_of(game->world->player);
  if (!game->choice.bot || !player) return;
  const Kind *kind = catalog_find(&game->catalog, SHELF_BOTS, game->choice.bot);
  if (kind) {
    lua_rawgeti(game->scripts->lua, LUA_REGISTRYINDEX, game->scripts->of_kind[kind->number].function);
    push_actor(game->scripts->lua, player);
    push_kind(game->scripts->lua, kind);
    scripts_start(game->scripts, 2, player);
    return;
  }
  char name[256];
  snprintf(name, sizeof name, "bots/%s", game->choice.bot);
  if (!sandbox_require(game->scripts->lua, name, (Place){0})) return;
  push_actor(game->scripts->lua, player);
  scripts_start(game->scripts, 1, player);
}

/// A run reads a copy, so that it depends on nothing but what its replay begins with.
static void take_stored(Game *game) {
  const GameChoice *choice = &game->choice;
  json_decref(game->stored);
  game->stored = store_snapshot(choice->store ? choice->store->values : choice->stored, &game->content);
  store_free(&game->store);
  game->store = (Store){choice->store, json_deep_copy(game->stored)};
}

/// Sets a world up for its first tick, going on from `before` if that is given. What is wrong with the level
/// goes to `faults`.
static void start(Game *game, const World *before, Faults *faults) {
  World *world = game->world = world_new(&game->catalog, &game->level, game->choice.seed);
  world->placed = game->placed;
  world->peaceful = game->choice.encounter && !*game->choice.encounter;
  world->luggage = game_choice_here(game).luggage;
  if (game->restarted) nav_use_atlas(world->nav, &game->atlas);
  if (before) world_go_on(world, before);
  if (!before) take_stored(game);
  int errors_before = game->errors.errors;
  if (game->scripts)
    scripts_rewind(game->scripts, world);
  else
    game->scripts = scripts_new(world, &game->content, &game->store, &game->errors, game->many_runs);
  game->scripts->rows = game->choice.rows;
  if (before && world->tick > 0) tasks_ring_one(game->scripts->tasks, world->tick - 1);
  if (game->errors.errors > errors_before) return;
  place_props(game, faults);
  if (!place_player(game, faults)) return;
  start_mods(game);
  start_encounter(game);
  start_objects(game);
  start_bot(game);
  scripts_react(game->scripts);
}

static void stop(Game *game) {
  scripts_free(game->scripts);
  world_free(game->world);
  game->scripts = NULL;
  game->world = NULL;
}

void game_take_errors(Game *game, Faults *faults) {
  faults_add_all(faults, &game->errors);
  faults_free(&game->errors);
}

/// With `text`, that is the level, and `name` is only what messages call it.
static bool read_level(const Game *game, Level *level, const char *name, const char *text, Faults *faults) {
  *level = (Level){.name = name};
  bool read = text ? text_level_read(level, arena_format(&level->arena, "%s", text), &game->content, faults)
                   : level_load(level, name, &game->content, faults);
  if (read && game_check_marks(&game->catalog, level, faults)) return true;
  level_free(level);
  return false;
}

/// Replaces the game's level with one that has been read, and stops what was running.
static bool adopt_level(Game *game, const Level *level, Faults *faults) {
  stop(game);
  atlas_free(&game->atlas);
  catalog_drop_variants(&game->catalog);
  level_free(&game->level);
  game->level = *level;
  game->level_changes++;
  game->placed = layout_make(&game->catalog, &game->level, faults);
  if (!choose_encounter(game, faults)) return false;
  game->encounter = layout_encounter(&game->catalog, &game->level, game->encounter, faults);
  choose_player(game);
  return true;
}

static bool open_chosen_level(Game *game, Faults *faults) {
  const EncounterKind *rules = chosen_rules(game);
  const char *usual = rules && rules->level ? rules->level : game->catalog.game.level;
  const char *name = game->first_level =
      game->choice.level ? game->choice.level : level_of_content(&game->content, &game->content.arena, usual);
  if (game->choice.mode && !catalog_find(&game->catalog, SHELF_MODES, game->choice.mode))
    return fault(faults, (Place){0}, "%s", catalog_miss(&game->catalog, SHELF_MODES, game->choice.mode));
  if (!name) return fault(faults, (Place){0}, "name a level, or set 'level' in content/game.yaml");
  Level level;
  return read_level(game, &level, name, game->choice.level_text, faults) && adopt_level(game, &level, faults);
}

static bool load(Game *game, const GameChoice *choice, bool many_runs, Faults *faults) {
  int errors_before = faults->errors;
  *game = (Game){*choice, .many_runs = many_runs};
  if (!content_load(&game->content, &choice->content, faults) ||
      !catalog_load(&game->catalog, &game->content, faults) || !open_chosen_level(game, faults))
    return false;
  start(game, NULL, faults);
  game_take_errors(game, faults);
  return faults->errors == errors_before;
}

bool game_load(Game *game, const GameChoice *choice, Faults *faults) {
  return load(game, choice, false, faults);
}

/// Stops the game, and returns its scripts if they can be wound back.
static Scripts *stop_to_rewind(Game *game) {
  Scripts *kept = game->scripts && game->scripts->rewinds ? game->scripts : NULL;
  if (kept) scripts_stop(kept), game->scripts = NULL;
  stop(game);
  faults_free(&game->errors);
  return kept;
}

static bool same_texts(const Strings *a, const Strings *b) {
  for (int i = 0; i < a->count && i < b->count; i++)
    if (!text_same(a->items[i], b->items[i])) return false;
  return a->count == b->count;
}

bool game_load_another(Game *game, const GameChoice *choice, Faults *faults) {
  const ContentChoice *before = &game->choice.content;
  // Only the variants that a level makes of kinds tie the catalog and the scripts to it.
  if (!game->world || game->catalog.variants.count || !same_texts(&before->mods, &choice->content.mods) ||
      !same_texts(&before->settings, &choice->content.settings)) {
    game_free(game);
    return load(game, choice, true, faults);
  }
  int errors_before = faults->errors;
  Scripts *kept = stop_to_rewind(game);
  game->choice = *choice;
  game->arrival.level = NULL;
  bool opened = open_chosen_level(game, faults);
  if (opened && !game->catalog.variants.count)
    game->scripts = kept;
  else
    scripts_free(kept);
  if (opened) start(game, NULL, faults);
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
  game->scripts = scripts_new(game->world, &game->content, &game->store, &game->errors, false);
  game_take_errors(game, faults);
  return faults->errors == errors_before;
}

void game_free(Game *game) {
  stop(game);
  store_free(&game->store);
  json_decref(game->stored);
  faults_free(&game->errors);
  arena_free(&game->arrival.arena);
  atlas_free(&game->atlas);
  level_free(&game->level);
  catalog_free(&game->catalog);
  content_free(&game->content);
}

void game_restart(Game *game) {
  Faults known = {0};
  if (game->arrival.level && open_chosen_level(game, &known)) game->arrival.level = NULL;
  game->scripts = stop_to_rewind(game);
  game->restarted = true;
  start(game, NULL, &known);
  faults_free(&known);
}

GameChoice game_choice_here(const Game *game) {
  GameChoice choice = game->choice;
  if (!game->arrival.level) return choice;
  choice.level = game->arrival.level;
  choice.luggage = game->arrival.luggage;
  choice.level_text = NULL;
  return choice;
}

/// A level that cannot be read leaves the player where they are, with an error. Its warnings are left to
/// `tobi check`.
static void depart(Game *game) {
  World before = *game->world;
  EACH (hold, before.holds) buttons_set(&before.buttons, hold->name, false);
  game->world->departure.level = NULL;
  Faults found = {0};
  Level level;
  const char *rows = before.departure.rows ? before.departure.level : NULL;
  if (read_level(game, &level, rows ? "generated" : before.departure.level, rows, &found)) {
    // Rows cannot be loaded again, so a retry goes back to the level whose scripts made them.
    const char *last_file = game->arrival.level ? game->arrival.level : game->first_level;
    Arena *arena = &game->arrival.arena, old = *arena;
    *arena = (Arena){0};
    game->arrival.level = arena_format(arena, "%s", rows ? last_file : before.departure.level);
    arena_free(&old);
    game->arrival.luggage = arena_text(arena, before.departure.luggage);
    adopt_level(game, &level, &found);
    start(game, &before, &found);
  }
  if (found.errors) faults_add_all(&game->errors, &found);
  faults_free(&found);
}

void game_step(Game *game) {
  if (game->world->departure.level) depart(game);
  scripts_begin_tick(game->scripts);
  world_move(game->world);
  scripts_react(game->scripts);
  world_end_tick(game->world);
}
