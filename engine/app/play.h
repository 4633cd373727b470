/// The window's loop, which `play` and `replay` share.
#pragma once

#include "app/command.h"
#include "replay/replay.h"

/// Shows `replay` from `tick` on. It reads the flags --screenshot, --size, --fullscreen and --overlay.
int play_replay(const Arguments *arguments, Replay *replay, int tick, Faults *faults);
