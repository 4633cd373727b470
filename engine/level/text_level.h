/// Text levels: one character a tile, with the meanings that `content/legend.yaml` gives.
#pragma once

#include "level/level.h"

/// Fills `level` from `text`, which it cuts into lines. Returns whether it added no error.
bool text_level_read(Level *level, char *text, const Content *content, Faults *faults);

/// The keys of each character in `content/legend.yaml`.
extern const Field LETTER_FIELDS[];
