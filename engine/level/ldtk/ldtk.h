/// Projects of the LDtk editor, from version 0.7 on.
#pragma once

#include "level/map/draft.h"

/// Fills `draft` with the level called `chosen`, or with the first if that is NULL, from `text`, the contents
/// of `file`. A cell is a cell of the level's first IntGrid layer. Returns `draft_ok`.
bool ldtk_read(Draft *draft, File file, char *text, const char *chosen);
