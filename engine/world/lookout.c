#include "world/lookout.h"

#include "world/world.h"

enum { SPARE = 8 }; ///< tiles by which a view can move in a tick, and still find its things listed

void lookout_free(Lookout *lookout) {
  ARRAY_FREE(lookout->actors);
  ARRAY_FREE(lookout->projectiles);
}

static void clear(Lookout *lookout, Box area) {
  lookout->area = area;
  lookout->actors.count = lookout->projectiles.count = 0;
}

void lookout_begin_tick(Lookout *lookout) {
  lookout->on = lookout->asked;
  lookout->asked = false;
  clear(lookout, box_grown(lookout->next, SPARE));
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

const Lookout *lookout_over(World *world, Box area) {
  static const Lookout NOTHING;
  if (isunordered(area.left, area.right) || isunordered(area.top, area.bottom)) return &NOTHING;
  Lookout *lookout = &world->lookout;
  lookout->next = lookout->asked ? box_union(lookout->next, area) : area;
  lookout->asked = true;
  if (!lookout->on || !box_holds(lookout->area, area)) {
    lookout->on = true;
    clear(lookout, box_grown(lookout->next, SPARE));
    EACH (actor, world->actors) LOOKOUT_NOTE(*lookout, actors, (*actor)->id, actor_box(*actor));
    EACH (each, world->projectiles) LOOKOUT_NOTE(*lookout, projectiles, each->id, projectile_sweep(each));
  }
  tidy(&lookout->actors);
  tidy(&lookout->projectiles);
  return lookout;
}
