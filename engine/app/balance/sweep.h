/// `--sweep KEY=A..B`: the values that one content key takes in turn.
#pragma once

#include "content/mods.h"

enum { SWEEP_LIMIT = 100 };

typedef struct {
  const char *key; ///< empty without a sweep
  Strings values;  ///< just an empty one without a sweep
} Sweep;

/// Reads `KEY=A..B`, `KEY=A..B:STEP` or `KEY=A,B,C`; `text` may be NULL. Returns NULL, or what is wrong.
const char *sweep_parse(Sweep *sweep, Arena *arena, const char *text);
