#include "world/lookout.h"

#include "world/world.h"

enum { SPARE = 8 }; ///< tiles by which a view can move in a tick, and still find its things listed

#define FARTHEST 1e12

void lookout_free(Lookout *lookout) {
  ARRAY_FREE(lookout->actors);
  ARRAY_FREE(lookout->projectiles);
}

/// Begins the lists anew, round what has been asked about.
static void clear(Lookout *lookout) {
  Box area = lookout->area = box_grown(lookout->next, SPARE);
  lookout->middle = box_centre(area);
  lookout->half = (Vec2){area.right - lookout->middle.x, area.bottom - lookout->middle.y};
  lookout->actors.count = lookout->projectiles.count = 0;
}

void lookout_begin_tick(Lookout *lookout) {
  lookout->on = lookout->asked;
  lookout->asked = false;
  clear(lookout);
}

void lookout_add(Sightings *list, int id) {
  list->jumbled |= list->count && id <= list->items[list->count - 1];
  ARRAY_PUSH(*list, id);
}

static int compare_ids(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static void tidy(Sightings *list) {
  if (!list->jumbled) return;
  qsort(list->items, (size_t)list->count, sizeof(int), compare_ids);
  int kept = 0;
  EACH (id, *list)
    if (!kept || *id != list->items[kept - 1]) list->items[kept++] = *id;
  list->count = kept, list->jumbled = false;
}

/// What is not a number becomes the least.
static Vec2 kept_finite(double x, double y) {
  return (Vec2){fmin(fmax(x, -FARTHEST), FARTHEST), fmin(fmax(y, -FARTHEST), FARTHEST)};
}

const Lookout *lookout_over(World *world, Box area) {
  area = box_between(kept_finite(area.left, area.top), kept_finite(area.right, area.bottom));
  Lookout *lookout = &world->lookout;
  lookout->next = lookout->asked ? box_union(lookout->next, area) : area;
  lookout->asked = true;
  if (!lookout->on || !box_holds(lookout->area, area)) {
    lookout->on = true;
    clear(lookout);
    EACH (actor, world->actors) lookout_note_actor(lookout, *actor);
    EACH (each, world->projectiles) lookout_note_projectile(lookout, each);
  }
  tidy(&lookout->actors);
  tidy(&lookout->projectiles);
  return lookout;
}
