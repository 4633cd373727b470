/// The few items of a long list of fixed things that lie round the window, so that a frame need not look at
/// them all.
#pragma once

#include "base/geometry.h"
#include "base/memory.h"

/// Starts zeroed. Release it with `ARRAY_FREE`.
typedef struct {
  int *items; ///< indices into the long list, in its order
  int count, capacity;
  Box area;   ///< all that reach into this are listed
  int length; ///< of the long list when this was made
} Shortlist;

/// Lists all of a long list's `length` items that can be within `area`, and some more. `box_of` gives what an
/// item covers.
static inline void shortlist_for(Shortlist *list, Box area, int length,
                                 Box (*box_of)(const void *owner, int index), const void *owner) {
  enum { SPARE = 16 }; // tiles that the window can move before the list is made again
  if (length == list->length && box_holds(list->area, area)) return;
  list->count = 0, list->length = length, list->area = box_grown(area, SPARE);
  for (int i = 0; i < length; i++)
    if (boxes_overlap(box_of(owner, i), list->area)) ARRAY_PUSH(*list, i);
}
