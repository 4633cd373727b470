/// The flags by which `play` and `sim` choose their game.
#pragma once

#include "app/command.h"
#include "script/game.h"

// clang-format off
#define GAME_CHOICE_FLAGS                                                     \
  {"mode", "NAME", "play by the rules of this file of content/modes"},        \
  {"encounter", "NAME", "the encounter to run, in place of the level's own"}, \
  {"player", "BOT", "who plays: idle, flee, fight or another of scripts/bots/ or content/bots/"}
// clang-format on

/// Reads those flags. Returns false after a `usage_error`.
static inline bool read_game_choice(const Arguments *arguments, const char *level, GameChoice *choice) {
  *choice = (GameChoice){arguments->content,
                         level,
                         flag_text(arguments, "encounter"),
                         flag_text(arguments, "player"),
                         arguments->seed,
                         .mode = flag_text(arguments, "mode")};
  if (!choice->mode || !choice->encounter) return true;
  usage_error(arguments->command, "a mode runs in place of an encounter, so name only one");
  return false;
}
