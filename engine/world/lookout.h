/// Lists the actors and projectiles round the places that a view asks about, so that a frame need not look at
/// them all. Each is noted as it moves, and only while someone asks. Nothing in a run reads the lists.
#pragma once

#include "base/geometry.h"
#include "base/memory.h"

struct World;

/// Of ids. Some may be of things that have since left or gone.
typedef struct {
  int *items, count, capacity;
  bool jumbled; ///< they are out of order, or one is there twice
} Sightings;

/// Starts zeroed.
typedef struct {
  bool on, asked;
  Box area; ///< while it is `on`, all that reach into this are listed
  Box next; ///< round what has been `asked` about since the last tick began
  Sightings actors, projectiles;
} Lookout;

void lookout_free(Lookout *lookout);

/// Call before a tick's moves.
void lookout_begin_tick(Lookout *lookout);

/// What `LOOKOUT_NOTE` calls.
void lookout_add(Sightings *list, int id);

/// Call for each thing in each tick, and for one that appears or is put somewhere else. `box` is worked out
/// only while the lookout is on.
#define LOOKOUT_NOTE(lookout, list, id, box)                                                                 \
  ((lookout).on && boxes_overlap(box, (lookout).area) ? lookout_add(&(lookout).list, id) : (void)0)

/// Its lists hold all that reach into `area`, and some more, in order of id.
const Lookout *lookout_over(struct World *world, Box area);
