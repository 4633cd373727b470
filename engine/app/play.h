/// The window's loop, which `play` and `replay` share.
#pragma once

#include "app/command.h"
#include "replay/replay.h"

/// Shows `replay` from `tick` on, in a window or in the files that the flags name.
int play_replay(const Arguments *arguments, Replay *replay, int tick, Faults *faults);
