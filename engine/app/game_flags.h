/// The flags by which `play` and `sim` both choose their game.
#pragma once

#include "app/command.h"
#include "script/game.h"

/// Reads the level and the flags "encounter", "mode" and "player". Returns false after a `usage_error`.
static inline bool read_game_choice(const Arguments *arguments, GameChoice *choice) {
  *choice = (GameChoice){arguments->content,
                         arguments->operands[0],
                         flag_text(arguments, "encounter"),
                         flag_text(arguments, "player"),
                         arguments->seed,
                         .mode = flag_text(arguments, "mode")};
  if (!choice->mode || !choice->encounter) return true;
  usage_error(arguments->command, "a mode runs in place of an encounter, so name only one");
  return false;
}
