/// What `tobi check LEVEL` says and draws of its survey.
#pragma once

#include "app/command.h"
#include "script/game.h"

/// Surveys the level of `choice`, and tells of it as the flags of `tobi check` ask. An exit out of reach is
/// an error; a pickup out of reach and a place without a way out are warnings.
void answers_give(const Arguments *arguments, const GameChoice *choice, Faults *faults);
