/// The mod that `check`, `test` or `pack` works on.
#pragma once

#include "app/command.h"
#include "script/game.h"

/// Whether `path` is a folder or a zip.
bool subject_is_mod(const char *path);

/// What to load: the mod at `path`, if there is one, and then those of --mod. Free `content.mods` afterwards.
GameChoice subject_choice(const Arguments *arguments, const char *path);

/// The mod that was loaded from `path`, or NULL.
const Mod *subject_in(const Content *content, const char *path);

/// The command's operand, or else the mod that the current folder is in; NULL when there is neither.
const char *subject_path(const Arguments *arguments);
