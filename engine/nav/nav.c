#include "nav/chart.h"

#include "base/units.h"
#include "nav/atlas.h"
#include "nav/spots.h"

enum {
  SEARCH_BUDGET = 8000,
  TRIAL_BUDGET = 1000,
  FEW_FOLLOWERS = 50,
  DEBT_LIMIT = 200, ///< of a crowd's overdrawn trials that the next ticks pay off
  CHARTS_KEPT = 8,  ///< beyond these, a chart goes once it has been idle for this long:
  CHART_IDLE_TICKS = 10 * TICKS_PER_SECOND,
  CHANGE_LIMIT = 256, ///< areas that are repaired one by one; further ones are merged
};

/// Airspaces are repaired at once, and graphs at the next `repair`.
static void note_change(Nav *nav, Box area) {
  EACH (chart, nav->charts)
    if ((*chart)->airspace) airspace_changed((*chart)->airspace, area);
  Box *best = NULL;
  double least = nav->changes.count < CHANGE_LIMIT ? 4 : INFINITY;
  EACH (known, nav->changes) {
    Box both = box_union(*known, area);
    double growth = (both.right - both.left) * (both.bottom - both.top) -
                    (known->right - known->left) * (known->bottom - known->top);
    if (growth < least) least = growth, best = known;
  }
  if (best)
    *best = box_union(*best, area);
  else
    ARRAY_PUSH(nav->changes, area);
}

/// Notes the blocks of `some` that `others` lacks. Both are in order of their left sides.
static void note_missing(Nav *nav, const BlockList *some, const BlockList *others) {
  int first = 0;
  EACH (block, *some) {
    while (first < others->count && others->items[first].box.left < block->box.left) first++;
    bool found = false;
    for (int i = first; !found && i < others->count && others->items[i].box.left == block->box.left; i++)
      found = boxes_same(others->items[i].box, block->box);
    if (!found) note_change(nav, block->box);
  }
}

static void take_in_blocks(Nav *nav) {
  const Terrain *terrain = nav->terrain;
  BlockList before = nav->resting;
  nav->resting = nav->spare;
  nav->resting.count = 0;
  nav->spare = before;
  for (int i = 0; i < terrain->block_count; i++)
    if (terrain->blocks[i].resting) ARRAY_PUSH(nav->resting, terrain->blocks[i]);
  note_missing(nav, &before, &nav->resting);
  note_missing(nav, &nav->resting, &before);
  nav->still = *terrain;
  nav->still.blocks = nav->resting.items;
  nav->still.block_count = nav->resting.count;
}

static void repair(Nav *nav) {
  if (!nav->changes.count) return;
  EACH (chart, nav->charts) {
    Graph *graph = (*chart)->graph;
    if (graph && nav->atlas) atlas_revise(nav->atlas, graph, nav->changes.items, nav->changes.count);
    if (graph && !nav->atlas) graph_revise(graph, nav->changes.items, nav->changes.count);
  }
  nav->changes.count = 0;
}

Nav *nav_new(const Terrain *terrain) {
  Nav *nav = memory_new(1, sizeof *nav);
  nav->terrain = terrain;
  nav_tick(nav);
  return nav;
}

static void chart_free(Chart *chart) {
  if (chart->graph) graph_free(chart->graph);
  if (chart->airspace) airspace_free(chart->airspace);
  router_free(&chart->router);
  free(chart);
}

void nav_free(Nav *nav) {
  if (!nav) return;
  EACH (chart, nav->charts) chart_free(*chart);
  ARRAY_FREE(nav->charts);
  ARRAY_FREE(nav->changes);
  ARRAY_FREE(nav->resting);
  ARRAY_FREE(nav->spare);
  free(nav);
}

/// An airspace follows from the size of the body alone, so flyers of any speed share it.
static bool serves(const Chart *chart, const Physique *physique) {
  Body own = chart->physique.body;
  return chart->airspace ? physique_flies(physique) && own.width == physique->body.width &&
                               own.height == physique->body.height
                         : physique_same(&chart->physique, physique);
}

Chart *nav_chart(Nav *nav, const Physique *physique) {
  nav->still.tick = nav->terrain->tick;
  repair(nav);
  EACH (known, nav->charts) {
    if (!serves(*known, physique)) continue;
    (*known)->used = nav->ticks;
    return *known;
  }
  take_in_blocks(nav);
  repair(nav);
  Chart *chart = memory_new(1, sizeof *chart);
  *chart = (Chart){*physique, .serial = ++nav->serials, .used = nav->ticks};
  if (physique_flies(physique))
    chart->airspace = airspace_new(nav->terrain, physique_size(physique));
  else
    chart->router.graph = chart->graph =
        nav->atlas ? atlas_graph(nav->atlas, &nav->still, physique) : graph_new(&nav->still, physique);
  ARRAY_PUSH(nav->charts, chart);
  return chart;
}

void nav_survey(Nav *nav, const Physique *physique) {
  nav_chart(nav, physique);
}

void nav_prepare(Nav *nav, const Physique *physique) {
  Graph *graph = nav_chart(nav, physique)->graph;
  if (graph) graph_link_all(graph);
}

void nav_use_atlas(Nav *nav, struct Atlas *atlas) {
  nav->atlas = atlas;
}

void nav_changed(Nav *nav, Box area) {
  nav->atlas = NULL;
  EACH (chart, nav->charts)
    if ((*chart)->graph) (*chart)->graph->trials = NULL;
  note_change(nav, area);
}

/// Makes the links of one more stretch of a new graph, so that few are left when something needs them all.
static void bake_on(Nav *nav) {
  EACH (each, nav->charts) {
    Chart *chart = *each;
    for (Graph *graph = chart->graph; graph && chart->baked < graph->spots.count; chart->baked++) {
      if (!graph_spot(graph, chart->baked)->stale) continue;
      graph_link(graph, chart->baked);
      return;
    }
  }
}

void nav_tick(Nav *nav) {
  nav->ticks++;
  for (int i = nav->charts.count - 1; i >= 0; i--) {
    Chart *chart = nav->charts.items[i];
    if (nav->charts.count <= CHARTS_KEPT || nav->ticks - chart->used < CHART_IDLE_TICKS) continue;
    chart_free(chart);
    nav->charts.items[i] = nav->charts.items[--nav->charts.count];
  }
  take_in_blocks(nav);
  repair(nav);
  bake_on(nav);
  // A search that overdraws the budget is paid off in the next ticks.
  nav->search_budget = lesser_int(nav->search_budget, 0) + SEARCH_BUDGET;
  // In a crowd only a few could be served, and nobody would notice that they jump a little sooner.
  nav->crowded = nav->followers > FEW_FOLLOWERS;
  int overdrawn = nav->crowded ? (int)clamp(nav->trial_budget, -DEBT_LIMIT, 0) : 0;
  int crowd = lesser_int(greater_int(nav->followers, FEW_FOLLOWERS), 20 * FEW_FOLLOWERS);
  nav->trial_budget = overdrawn + TRIAL_BUDGET * FEW_FOLLOWERS / crowd;
  nav->followers = 0;
  nav->longest_wait = nav->longest_wait_now;
  nav->longest_wait_now = 0;
}

bool nav_grants_search(Nav *nav, int ticks) {
  if (nav->search_budget > 0 && 2 * ticks >= nav->longest_wait) return true;
  nav->longest_wait_now = greater_int(nav->longest_wait_now, ticks + 1);
  return false;
}

static bool is_floor(const Graph *graph, int spot, const void *data) {
  (void)data;
  return graph_spot(graph, spot)->kind == SPOT_FLOOR;
}

static int nearest_floor(const Graph *graph, Vec2 point) {
  return spot_nearest(graph, point, is_floor, NULL);
}

static bool place_of(const Graph *graph, int spot, Vec2 *feet) {
  if (spot != NO_SPOT) *feet = graph_spot(graph, spot)->at;
  return spot != NO_SPOT;
}

bool nav_nearest_place(Nav *nav, const Physique *physique, Vec2 point, Vec2 *feet) {
  Chart *chart = nav_chart(nav, physique);
  if (chart->airspace) return airspace_nearest_place(chart->airspace, point, feet);
  return place_of(chart->graph, nearest_floor(chart->graph, point), feet);
}

static bool free_air(const Airspace *airspace, Vec2 from, PlaceTaken taken, void *data, Vec2 *feet) {
  static const Vec2 WAYS[] = {{0, -1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {0, 1}, {-1, 1}, {1, 1}};
  for (int reach = 1; reach <= 3; reach++) {
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
      *feet = vec_add(from, vec_scale(WAYS[i], reach));
      if (airspace_clear(airspace, from, *feet, 0) && !taken(*feet, data)) return true;
    }
  }
  return false;
}

bool nav_free_place(Nav *nav, const Physique *physique, const Mover *mover, PlaceTaken taken, void *data,
                    Vec2 *feet) {
  Chart *chart = nav_chart(nav, physique);
  if (nav->search_budget <= 0) return false;
  nav->search_budget -= 4 * NEARBY_SPOT_LIMIT;
  if (chart->airspace) return free_air(chart->airspace, mover->position, taken, data, feet);
  Query query = {spot_of(chart->graph, mover, nav->terrain->tick), mover->position.x, .point = {INFINITY}};
  return query.from != NO_SPOT &&
         place_of(chart->graph, route_nearby(&chart->router, &query, taken, data), feet);
}

double nav_travel_time(Nav *nav, const Physique *physique, Vec2 from, Vec2 to) {
  Chart *chart = nav_chart(nav, physique);
  if (chart->airspace) return airspace_travel_time(chart->airspace, from, to, physique->move.run_speed);
  int tick = nav->terrain->tick;
  Query query = {spot_under(chart->graph, from, tick), from.x, 0, spot_under(chart->graph, to, tick), to};
  if (query.from == NO_SPOT || query.to == NO_SPOT) return -1;
  Route route = route_to(&chart->router, &query);
  return route.partial ? -1 : route.seconds;
}

bool nav_place_away(Nav *nav, const Physique *physique, Vec2 to, double seconds, Vec2 *feet) {
  Chart *chart = nav_chart(nav, physique);
  if (chart->airspace) {
    Vec2 entry = to;
    double side = to.x < nav->terrain->tiles->width / 2.0 ? 1 : -1;
    if (!airspace_entry(chart->airspace, to, &entry)) return false;
    *feet = airspace_nearest_from(chart->airspace, entry,
                                  (Vec2){to.x + side * seconds * physique->move.run_speed, to.y});
    return true;
  }
  int goal = spot_under(chart->graph, to, nav->terrain->tick);
  if (goal == NO_SPOT) goal = nearest_floor(chart->graph, to);
  return goal != NO_SPOT && place_of(chart->graph, route_origin(&chart->router, goal, seconds), feet);
}

bool nav_home(Nav *nav, const Physique *physique, Vec2 *feet) {
  Chart *chart = nav_chart(nav, physique);
  Graph *graph = chart->graph;
  if (!graph)
    return airspace_nearest_place(chart->airspace, (Vec2){0, nav->terrain->tiles->height / 2.0}, feet);
  if (chart->home.version == graph->version) return place_of(graph, chart->home.spot, feet);
  struct {
    int size, leftmost;
  } *areas = memory_new((size_t)graph->spots.count, sizeof *areas), largest = {0, NO_SPOT};
  for (int id = 0; id < graph->spots.count; id++) {
    const Spot *spot = graph_spot(graph, id);
    // The roof of a closed level is not part of it.
    if (spot->kind != SPOT_FLOOR || spot->row < 0) continue;
    __typeof__(areas) area = &areas[region_of(&chart->router.regions, graph, id)];
    if (!area->size++ || spot->column <= graph_spot(graph, area->leftmost)->column) area->leftmost = id;
    if (area->size > largest.size) largest = *area;
  }
  free(areas);
  chart->home.version = graph->version, chart->home.spot = largest.leftmost;
  return place_of(graph, largest.leftmost, feet);
}
