/// Lists the actors and projectiles round the places that a view asks about, so that a frame need not look at
/// them all. Each is noted as it moves, and only while someone asks. Nothing in a run reads the lists.
#pragma once

#include "combat/projectile.h"
#include "world/actor.h"

struct World;

/// Of ids. Some may be of things that have since left or gone.
typedef struct {
  int *items, count, capacity;
  bool jumbled; ///< they are out of order, or one is there twice
} Sightings;

/// Starts zeroed.
typedef struct {
  bool on, asked;
  Box area;          ///< while it is `on`, all that reach into this are listed
  Vec2 middle, half; ///< of that area, and of its size
  Box next;          ///< round what has been `asked` about since the last tick began
  Sightings actors, projectiles;
} Lookout;

void lookout_free(Lookout *lookout);

/// Call before a tick's moves.
void lookout_begin_tick(Lookout *lookout);

/// What the next two call.
void lookout_add(Sightings *list, int id);

// Call these for each thing in each tick, and for one that appears or is put somewhere else.

static inline void lookout_note_actor(Lookout *lookout, const Actor *actor) {
  if (lookout->on && boxes_overlap(actor_box(actor), lookout->area)) lookout_add(&lookout->actors, actor->id);
}

/// It counts as being wherever it has passed through in the tick. Most are settled by the first sum.
static inline void lookout_note_projectile(Lookout *lookout, const Projectile *shot) {
  if (!lookout->on) return;
  Vec2 at = shot->position;
  double radius = shot->kind->radius;
  if (fabs(at.x - lookout->middle.x) < lookout->half.x + radius + fabs(at.x - shot->before.x) &&
      fabs(at.y - lookout->middle.y) < lookout->half.y + radius + fabs(at.y - shot->before.y))
    lookout_add(&lookout->projectiles, shot->id);
}

/// Its lists hold all that reach into `area`, and some more, in order of id.
const Lookout *lookout_over(struct World *world, Box area);
