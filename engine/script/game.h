/// A game: content, a level, a world and the scripts that run it. `sim` and `play` both drive one of these.
///
///     Game game;
///     if (game_load(&game, &choice, faults))
///       while (playing) {
///         buttons_set(&game.world->buttons, "jump", down);
///         game_step(&game);
///         draw(game.world);
///       }
///     game_free(&game);
#pragma once

#include "decide/row_file.h"
#include "nav/atlas.h"
#include "script/store.h"
#include "world/world.h"

#include <jansson.h>

typedef struct {
  ContentChoice content;
  const char *level;     ///< a file, or a name in `content/levels/`; NULL for the one in `content/game.yaml`
  const char *encounter; ///< or a mode; NULL for the one that the level names, and empty for none
  const char *bot;       ///< a script in `scripts/bots/` that plays, or NULL
  uint64_t seed;
  const char *level_text; ///< not NULL: the rows of a text level, which messages call `level`
  const char *luggage;    ///< the JSON that `world.luggage` gives, or NULL
  const char *mode;       ///< a file of `content/modes/`, which runs in place of an encounter; or NULL
  Store *store;           ///< the user's, which the game reads as it starts and writes to; or NULL
  const json_t *stored;   ///< without a `store`, what it starts with; or NULL
  RowFile *rows;          ///< where the examples go that scripts write; or NULL
} GameChoice;

typedef struct {
  GameChoice choice;
  Content content;
  Catalog catalog;
  Level level;
  const char *first_level;        ///< for `level_load`: the one chosen, or its mode's, or the usual one
  const Placed *placed;           ///< for each of its marks
  const EncounterKind *encounter; ///< or NULL
  const ActorKind *player;        ///< or NULL
  World *world;                   ///< a restart or another level replaces it
  struct Scripts *scripts;
  json_t *stored; ///< by mod, what was stored when this run began
  Store store;    ///< that, with what the run has changed
  /// Errors of scripts since the start, each of which stopped one task. A message has the cause on its first
  /// line, and the traceback after it.
  Faults errors;
  Atlas atlas;
  bool restarted;    ///< only then are graphs kept in `atlas`
  bool many_runs;    ///< set it before many restarts that all begin with the same stored values
  int level_changes; ///< counts the times that `level` has been replaced
  struct {
    const char *level, *luggage;
    Arena arena;
  } arrival; ///< `level` is set once a script has led away from the level that was chosen
} Game;

/// Loads everything and sets the level up for its first tick. Returns whether it added no error. Either way,
/// `game_free` releases it. `game` must not move, and what `choice` points to has to outlive it.
bool game_load(Game *game, const GameChoice *choice, Faults *faults);
void game_free(Game *game);

/// Like `game_load` in place of a game that is zeroed or was loaded so, with the same stored values. It gives
/// the same game, but keeps the content and winds the scripts back where it can.
bool game_load_another(Game *game, const GameChoice *choice, Faults *faults);

/// Loads the content and the scripts of its kinds on a level of one empty cell, and starts nothing. It goes
/// on after a fault, so as to find all that it can. Otherwise it is like `game_load`.
bool game_load_blank(Game *game, const GameChoice *choice, Faults *faults);

/// Whether the catalog has every actor and prop that the level marks.
bool game_check_marks(const Catalog *catalog, const Level *level, Faults *faults);

/// Starts again with a new world and new scripts, as after `game_load`. All buttons are up.
void game_restart(Game *game);

/// What starts the current level as the player entered it. It is good until the next tick.
GameChoice game_choice_here(const Game *game);

/// Runs one tick, in another level if a script has asked for that. Ticks, ids and buttons go on there.
void game_step(Game *game);

/// Moves what is in `game->errors` to `faults`.
void game_take_errors(Game *game, Faults *faults);
