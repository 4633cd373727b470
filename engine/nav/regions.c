// Tarjan's strongly connected components, with a stack of its own.
#include "nav/regions.h"

enum { UNSEEN = -2, OPEN = -1 };

typedef struct {
  int order, lowest, way, parent, below;
} Visit;

typedef struct {
  int *regions;
  Visit *visits;
  int seen, top, count;
} Tour;

static int enter(Tour *tour, int spot, int parent) {
  tour->visits[spot] = (Visit){tour->seen, tour->seen, 0, parent, tour->top};
  tour->seen++;
  tour->regions[spot] = OPEN;
  return tour->top = spot;
}

static int leave(Tour *tour, int spot) {
  const Visit *visit = &tour->visits[spot];
  if (visit->lowest < visit->order) {
    Visit *parent = &tour->visits[visit->parent];
    parent->lowest = lesser_int(parent->lowest, visit->lowest);
    return visit->parent;
  }
  for (; tour->top != visit->below; tour->top = tour->visits[tour->top].below)
    tour->regions[tour->top] = tour->count;
  tour->count++;
  return visit->parent;
}

static void tour_from(Tour *tour, const Graph *graph, int root) {
  for (int id = enter(tour, root, NO_SPOT); id != NO_SPOT;) {
    const Spot *spot = graph_spot(graph, id);
    Visit *visit = &tour->visits[id];
    if (visit->way == spot_way_count(spot)) {
      id = leave(tour, id);
      continue;
    }
    int to = spot_way(spot, visit->way++);
    if (to == NO_SPOT) continue;
    if (tour->regions[to] == UNSEEN)
      id = enter(tour, to, id);
    else if (tour->regions[to] == OPEN)
      visit->lowest = lesser_int(visit->lowest, tour->visits[to].order);
  }
}

int region_of(Regions *regions, Graph *graph, int spot) {
  if (regions_known(regions, graph)) return regions->of.items[spot];
  graph_link_all(graph);
  int count = graph->spots.count;
  ARRAY_RESERVE(regions->of, count);
  regions->of.count = count;
  regions->version = graph->version;
  Tour tour = {regions->of.items, memory_new((size_t)count, sizeof(Visit)), .top = NO_SPOT};
  for (int id = 0; id < count; id++) tour.regions[id] = UNSEEN;
  for (int id = 0; id < count; id++)
    if (tour.regions[id] == UNSEEN) tour_from(&tour, graph, id);
  free(tour.visits);
  return regions->of.items[spot];
}
