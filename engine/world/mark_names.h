/// Finds a level's marks by what they are called, without looking at them all.
#pragma once

#include "world/layout.h"

#include <stdint.h>

typedef struct {
  uint64_t key; ///< the same for all spellings of a name
  int mark;
} MarkName;

/// Starts zeroed, and is filled by the first search.
typedef struct {
  ARRAY(MarkName) names; ///< in order of key, and then of mark
  ARRAY(int) found;
} MarkNames;

/// Leaves in `index->found` the marks that `layout_is_called` that, or that have it as their role, in order.
void mark_names_search(MarkNames *index, const Level *level, const Placed *placed, const char *name);

void mark_names_free(MarkNames *index);
