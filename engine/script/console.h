/// Reaching into a running game between two ticks. The first two are inputs of the run, as buttons are.
#pragma once

#include "script/game.h"

/// Runs `line` as a task, with globals that belong to the console. The line, and its results or its error, go
/// to the transcript.
void console_run(Game *game, const char *line);

/// Puts the player at `feet`, or as near as there is room. A place outside the level is ignored.
void console_place_player(Game *game, Vec2 feet);

/// Reads every script and model of the game's mods, even those not needed yet. False after a fault.
bool console_check_scripts(const Game *game, Faults *faults);

/// Calls `visit` for each of the actor's tasks that is waiting, with the function that it waits in or NULL.
void console_each_task(const Actor *actor, void (*visit)(void *context, Place place, const char *waits_in),
                       void *context);
