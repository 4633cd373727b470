#include "app/check/trials.h"

#include "app/subject.h"
#include "base/units.h"
#include "world/fight.h"

#include <string.h>

enum {
  TRIAL_TICKS = 10 * TICKS_PER_SECOND,
  VISIT_TICKS = TICKS_PER_SECOND / 4,
  WAVE_TICKS = 2 * TICKS_PER_SECOND
};

static void let_loose(Game *game, const char *name) {
  World *world = game->world;
  const Actor *player = actor_of(world->player);
  if (!player) return;
  const ActorKind *kind = catalog_find(&game->catalog, SHELF_ACTORS, name);
  Vec2 feet = player->mover.position;
  nav_place_away(world->nav, &kind->physique, feet, 0.3, &feet);
  world_spawn(world, kind, feet);
  while (world->tick < TRIAL_TICKS && !game->errors.errors) game_step(game);
}

/// Takes the player to the next mark, from `first` on, that only a script can give a meaning.
static int visit_mark(Game *game, Actor *player, int first) {
  for (int i = first; i < game->level.marks.count; i++) {
    const Mark *mark = &game->level.marks.items[i];
    if (mark->role != MARK_OTHER || game->placed[i].object) continue;
    if (terrain_blocks(&game->world->terrain,
                       box_on_feet(mark->feet, physique_size(&player->kind->physique))))
      continue;
    world_place(game->world, player, mark->feet);
    return i + 1;
  }
  return game->level.marks.count;
}

/// Moves an encounter along as a player would: by entering its areas, and by beating its enemies.
static void hurry_through(Game *game) {
  for (int tick = 1, mark = 0; tick <= TRIAL_TICKS && !game->errors.errors && !game->arrival.level; tick++) {
    Actor *player = actor_of(game->world->player);
    if (player && player->alive && tick % VISIT_TICKS == 0) mark = visit_mark(game, player, mark);
    if (player && tick % WAVE_TICKS == 0) {
      EACH (actor, game->world->actors)
        if ((*actor)->alive && (*actor)->kind->team != player->kind->team)
          fight_kill(game->world, *actor, "check");
    }
    game_step(game);
  }
}

/// Returns the ticks that it ran for.
static int try_on_level(Game *game, GameChoice choice, const Kind *kind, Faults *found) {
  choice.encounter = kind->shelf == SHELF_ENCOUNTERS ? kind->name : kind->shelf == SHELF_ACTORS ? "" : NULL;
  choice.mode = kind->shelf == SHELF_MODES ? kind->name : NULL;
  if (game_load_another(game, &choice, found)) {
    if (kind->shelf == SHELF_ACTORS)
      let_loose(game, kind->name);
    else
      hurry_through(game);
    game_take_errors(game, found);
  }
  return game->world ? game->world->tick : 0;
}

/// Whatever spawns an actor or starts an encounter may supply a value that is nil here.
static bool may_lack_its_setting(const char *message) {
  return (strstr(message, "nil value") || strstr(message, "not nil") || strstr(message, "with nil") ||
          strstr(message, "got nil")) &&
         !strstr(message, "attempt to call") && !strstr(message, "':' missing");
}

static void try_kind(Game *game, GameChoice choice, const Kind *kind, const Strings *levels, Faults *faults) {
  Faults found = {0};
  bool has_level = kind->shelf != SHELF_ACTORS && ((const EncounterKind *)kind)->level;
  for (int i = 0, longest = -1; i < (has_level ? 1 : levels->count); i++) {
    Faults fresh = {0};
    choice.level = has_level ? NULL : levels->items[i];
    int ticks = try_on_level(game, choice, kind, &fresh);
    if (!fresh.errors || ticks > longest) { // where it gets farthest is most likely where it belongs
      longest = ticks;
      faults_free(&found);
      faults_add_all(&found, &fresh);
    }
    faults_free(&fresh);
    if (!found.errors) break;
  }
  Arena arena = {0};
  EACH (error, found.list) {
    if (error->warning || faults_have(faults, error)) continue;
    const char *message =
        arena_format(&arena,
                     kind->shelf == SHELF_ACTORS ? "%s\n  when '%s' was spawned near the player"
                                                 : "%s\n  when '%s' was played",
                     error->message, kind->name);
    if (may_lack_its_setting(error->message))
      warn(faults, error->place, "%s", message);
    else
      fault(faults, error->place, "%s", message);
  }
  arena_free(&arena);
  faults_free(&found);
}

void trials_run(GameChoice choice, const char *mod_path, const Strings *levels, Faults *faults) {
  static const Shelf TRIED[] = {SHELF_ACTORS, SHELF_ENCOUNTERS, SHELF_MODES};
  Game blank, game = {0};
  Faults known = {0};
  if (game_load_blank(&blank, &choice, &known)) {
    int mod = mod_path ? (int)(subject_in(&blank.content, mod_path) - blank.content.mods.items) : 0;
    for (int i = 0; i < COUNT_OF(TRIED); i++) {
      EACH (kind, blank.catalog.shelves[TRIED[i]])
        if (mod == 0 || (*kind)->node->mod == mod) try_kind(&game, choice, *kind, levels, faults);
    }
  }
  faults_free(&known);
  game_free(&game);
  game_free(&blank);
}
