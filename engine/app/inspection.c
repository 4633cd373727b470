#include "app/inspection.h"

#include "app/live.h"
#include "app/subject.h"
#include "app/window.h"
#include "audio/bank.h"
#include "base/text.h"
#include "base/units.h"
#include "content/yaml_tree.h"
#include "render/sheets/sheet.h"
#include "script/console.h"

#include <string.h>

enum { LEVEL_TICKS = 2 * TICKS_PER_SECOND, ACTOR_TICKS = 10 * TICKS_PER_SECOND };

/// A traceback does not count, as it depends on who ran into the fault. A YAML file that did not parse stands
/// as an empty one with no lines, and what that lacks is no news.
static bool is_known(const Faults *faults, const Fault *fresh) {
  size_t length = strcspn(fresh->message, "\n");
  EACH (each, faults->list) {
    if (strcmp(each->place.file, fresh->place.file) != 0) continue;
    if (!each->warning && !fresh->place.line && yaml_is_named(fresh->place.file)) return true;
    if (each->place.line == fresh->place.line && strcspn(each->message, "\n") == length &&
        !strncmp(each->message, fresh->message, length))
      return true;
  }
  return false;
}

/// Moves those of `found` that are new to `faults`.
static void take_new(Faults *faults, Faults *found) {
  int unlisted = found->errors;
  EACH (each, found->list) {
    unlisted -= !each->warning;
    if (is_known(faults, each)) continue;
    if (each->warning)
      warn(faults, each->place, "%s", each->message);
    else
      fault(faults, each->place, "%s", each->message);
  }
  faults->errors += unlisted;
  faults_free(found);
}

/// Content under a wrong name does nothing, since scripts may read any.
static void warn_of_near_names(const Content *content, Faults *faults) {
  for (const Node *node = content->root->first; node; node = node->next) {
    Suggestion near = {node->key};
    bool known = false;
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
      known |= !strcmp(node->key, SHELF_FOLDERS[shelf]);
      suggestion_offer(&near, SHELF_FOLDERS[shelf]);
    }
    if (!known && *near.hint)
      warn(faults, (Place){node->key_place.file}, "the engine does not read content/%s%s", node->key,
           near.hint);
  }
}

static void warn_of_strays(const Mod *mod, Faults *faults) {
  Arena arena = {0};
  FileList files = {0};
  for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) mod_list(mod, &arena, SHELF_FOLDERS[shelf], &files);
  mod_list(mod, &arena, "behaviors", &files);
  EACH (file, files)
    warn(faults, (Place){file->name}, "nothing loads this; it belongs at %s/%s",
         text_ends_with(file->inside, ".lua") ? "scripts" : "content", file->inside);
  if (file_exists(file_in_mod(&arena, mod, "init.lua")))
    warn(faults, (Place){file_in_mod(&arena, mod, "init.lua").name},
         "nothing loads this; it belongs at scripts/init.lua");
  ARRAY_FREE(files);
  arena_free(&arena);
}

static void check_media(const Content *content, Faults *faults) {
  Bank *bank = bank_read(content, faults);
  if (bank) bank_check(bank, faults);
  bank_release(bank);
  Sheets sheets = {0};
  sheets_read(&sheets, content, faults);
  sheets_check(&sheets, faults);
  sheets_free(&sheets, NULL);
}

/// NULL stands for the usual level. A .json file may be a tileset, so it is looked at only when it is named.
static void list_levels(const Mod *mod, Arena *arena, Strings *levels) {
  static const char *const ENDINGS[] = {".tmx", ".tmj", ".ldtk", ".txt"};
  ARRAY_PUSH(*levels, NULL);
  FileList files = {0};
  mod_list(mod, arena, "content/levels", &files);
  EACH (file, files) {
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
      if (text_ends_with(file->inside, ENDINGS[i]))
        ARRAY_PUSH(*levels, file->inside + strlen("content/levels/"));
  }
  ARRAY_FREE(files);
}

static void read_level(const Game *blank, const char *name, Faults *faults) {
  if (!name) name = blank->catalog.game.level;
  Level level = {0};
  if (name && level_load(&level, name, &blank->content, faults))
    game_check_marks(&blank->catalog, &level, faults);
  level_free(&level);
}

static void play_level(const GameChoice *choice, Faults *faults) {
  Window window;
  Live live = {0};
  if (window_open_in_memory(&window, (SDL_Point){320, 180}, faults) &&
      live_open(&live, window.renderer, choice, &(Wishes){.speed = 1}, faults)) {
    for (int i = 0; i < LEVEL_TICKS; i++) live_tick(&live);
    view_draw(live.now.view, 1);
  }
  live_close(&live, faults);
  window_close(&window);
}

/// An actor may count on whatever spawns it, so what goes wrong here only warns.
static void try_actor(Game *game, const ActorKind *kind, Faults *faults) {
  game_restart(game);
  World *world = game->world;
  Actor *player = actor_of(world->player);
  if (!player) return;
  Vec2 feet = player->mover.position;
  nav_place_away(world->nav, &kind->physique, feet, 0.3, &feet);
  world_spawn(world, kind, feet);
  while (world->tick < ACTOR_TICKS && !game->errors.errors) game_step(game);
  EACH (error, game->errors.list) {
    if (!is_known(faults, error))
      warn(faults, error->place, "%s\n  when '%s' was spawned near the player", error->message,
           kind->kind.name);
  }
}

static void try_actors(GameChoice choice, const char *mod_path, Faults *faults) {
  Game game;
  Faults known = {0};
  choice.encounter = "";
  if (game_load(&game, &choice, &known)) {
    int mod = mod_path ? (int)(subject_in(&game.content, mod_path) - game.content.mods.items) : 0;
    EACH (kind, game.catalog.shelves[SHELF_ACTORS])
      if (mod == 0 || (*kind)->node->mod == mod) try_actor(&game, (const ActorKind *)*kind, faults);
  }
  faults_free(&known);
  game_free(&game);
}

bool inspect(const GameChoice *choice, const char *mod_path, Faults *faults) {
  int errors_before = faults->errors;
  Arena arena = {0};
  Strings levels = {0};
  Faults found = {0};
  Game blank;
  game_load_blank(&blank, choice, &found);
  const Mod *mod = mod_path ? subject_in(&blank.content, mod_path) : blank.content.mods.items;
  if (mod) {
    console_check_scripts(&blank, &found);
    check_media(&blank.content, &found);
    warn_of_near_names(&blank.content, &found);
    if (!mod->stock) warn_of_strays(mod, &found);
    if (choice->level)
      ARRAY_PUSH(levels, choice->level);
    else
      list_levels(mod, &arena, &levels);
  }
  EACH (name, levels) read_level(&blank, *name, &found);
  game_free(&blank);
  take_new(faults, &found);
  bool loads = faults->errors == errors_before;
  for (int i = 0; loads && i < levels.count; i++) {
    GameChoice one = *choice;
    one.level = levels.items[i];
    play_level(&one, &found);
    take_new(faults, &found);
  }
  if (faults->errors == errors_before && !choice->level) try_actors(*choice, mod_path, faults);
  ARRAY_FREE(levels);
  arena_free(&arena);
  return faults->errors == errors_before;
}
