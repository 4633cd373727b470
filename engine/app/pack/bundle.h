/// A folder that a player runs a game from: a start script, the mods, and this program with its libraries.
#pragma once

#include "content/content.h"

/// Where the program is in such a folder.
#define BUNDLE_ENGINE "engine/tobi"

/// `name` is that of the start script. False after a fault.
bool bundle_write(const char *folder, const char *name, const Content *content, Faults *faults);
