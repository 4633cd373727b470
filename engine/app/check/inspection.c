#include "app/check/inspection.h"

#include "app/check/slips.h"
#include "app/check/trials.h"
#include "app/live.h"
#include "app/subject.h"
#include "app/window.h"
#include "audio/bank.h"
#include "base/text.h"
#include "base/units.h"
#include "content/yaml_tree.h"
#include "level/names.h"
#include "render/sheets/sheet.h"
#include "script/console.h"
#include "script/scripts.h"

#include <string.h>

enum { LEVEL_TICKS = 2 * TICKS_PER_SECOND };

/// A YAML file that did not parse stands as an empty one with no lines, and what that lacks is no news.
static bool is_known(const Faults *faults, const Fault *fresh) {
  EACH (each, faults->list) {
    if (!each->warning && !fresh->place.line && yaml_is_named(fresh->place.file) &&
        !strcmp(each->place.file, fresh->place.file))
      return true;
  }
  return faults_have(faults, fresh);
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

/// A file outside the shelves that has keys which only an actor or a skill has was meant to be one.
static void warn_of_misplaced_kinds(const Node *folder, Faults *faults) {
  for (const Node *file = folder->kind == NODE_MAP ? folder->first : NULL; file; file = file->next) {
    bool is_actor = node_get(file, "behavior") || node_get(file, "skills");
    if (is_actor || node_get(file, "cooldown"))
      warn(faults, (Place){file->place.file},
           "the engine does not read content/%s; does this belong in content/%s?", folder->key,
           is_actor ? "actors" : "skills");
  }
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
    else if (!known)
      warn_of_misplaced_kinds(node, faults);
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

static void check_tests(Game *blank, const Mod *mod, Faults *faults) {
  Arena arena = {0};
  FileList files = {0};
  mod_list(mod, &arena, "tests", &files);
  EACH (file, files)
    if (text_ends_with(file->inside, ".lua") && sandbox_load(blank->scripts->lua, *file))
      lua_pop(blank->scripts->lua, 1);
  game_take_errors(blank, faults);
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
static void list_levels(const Content *content, const Mod *mod, Arena *arena, Strings *levels) {
  static const char *const ENDINGS[] = {".tmx", ".tmj", ".ldtk", ".txt"};
  ARRAY_PUSH(*levels, NULL);
  FileList files = {0};
  mod_list(mod, arena, "content/levels", &files);
  EACH (file, files) {
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
      if (text_ends_with(file->inside, ENDINGS[i]))
        ARRAY_PUSH(*levels, level_of_content(content, arena, file->inside + strlen("content/levels/")));
  }
  ARRAY_FREE(files);
}

static void read_level(Game *blank, const char *name, Faults *faults) {
  if (!name) name = level_of_content(&blank->content, &blank->content.arena, blank->catalog.game.level);
  Level level = {0};
  if (name && level_load(&level, name, &blank->content, faults) &&
      game_check_marks(&blank->catalog, &level, faults)) {
    Faults told_in_play = {0};
    const Placed *placed = layout_make(&blank->catalog, &level, &told_in_play);
    if (!told_in_play.errors) slips_find(&blank->catalog, &level, placed, faults);
    catalog_drop_variants(&blank->catalog);
    faults_free(&told_in_play);
  }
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
    slips_find_in_languages(&blank.content, &found);
    if (!mod->stock) warn_of_strays(mod, &found);
    if (!mod->stock) check_tests(&blank, mod, &found);
    if (choice->level)
      ARRAY_PUSH(levels, choice->level);
    else
      list_levels(&blank.content, mod, &arena, &levels);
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
  if (faults->errors == errors_before && !choice->level) trials_run(*choice, mod_path, &levels, faults);
  ARRAY_FREE(levels);
  arena_free(&arena);
  return faults->errors == errors_before;
}
