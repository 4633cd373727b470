/// Maps of the Tiled editor, in XML or JSON, of any version.
#pragma once

#include "level/map/draft.h"

/// Fills `draft` from `text`, the contents of `file`. Returns `draft_ok`.
bool tiled_read(Draft *draft, File file, char *text);
