/// Scenario tests: a file of Lua describes small levels, and for each a task that presses buttons and says
/// what it expects. Each scenario starts as a game that has just been loaded.
#pragma once

#include "script/game.h"

typedef struct {
  const char *name;
  Place place;
  GameChoice choice; ///< with the scenario's own level, encounter, bot and settings
  int ticks;         ///< that it may take
} Scenario;

/// Starts zeroed.
typedef struct {
  Arena arena;
  File file;
  ARRAY(Scenario) list;
  Game game; ///< of the last that ran
} Scenarios;

/// Lists the scenarios of `file`, which is in a mod of `blank` (see `game_load_blank`).
void scenarios_read(Scenarios *scenarios, Game *blank, File file, Faults *faults);
void scenarios_free(Scenarios *scenarios);

/// Runs the one at `index`, and calls `watch`, if there is one, after each tick. It passed if it added no
/// error.
bool scenario_run(Scenarios *scenarios, int index, void (*watch)(const World *world), Faults *faults);
