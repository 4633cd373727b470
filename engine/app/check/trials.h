/// Gives each of a mod's actors, encounters and modes a short run, to find the errors of their scripts.
#pragma once

#include "script/game.h"

/// Tries what the mod at `mod_path` defines; NULL stands for the stock game. Each is tried on `levels` in
/// turn, and has a fault only if it fails on all of them.
void trials_run(GameChoice choice, const char *mod_path, const Strings *levels, Faults *faults);
