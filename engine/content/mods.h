/// Which mods load, and in what order: what each one's `mod.yaml` says.
#pragma once

#include "content/fields.h"
#include "content/files.h"

typedef ARRAY(Mod) Mods;

enum { MOD_LIMIT = 64 }; ///< with the stock game

extern const Field MANIFEST_FIELDS[];

/// The folder with the stock game's `content/` and `scripts/`: what `TOBI_HOME` names, or `../share/tobi`
/// from an installed program, or else the source tree.
const char *mods_home(void);

/// Mounts the stock game, the mods at `paths`, and those that they need, which are looked for beside them.
/// They keep the order given, except that each comes after those that it needs or names in `after`. A
/// standalone game comes first, in place of the stock game. The caller unmounts each.
void mods_open(Mods *mods, Arena *arena, const Strings *paths, Faults *faults);
