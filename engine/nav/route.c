#include "nav/route.h"

#include "base/units.h"

/// How the best way to a spot arrives.
typedef struct Label {
  float x, speed;
  int way;
} Label;

/// In seconds: what a failed link costs on top, and what the link in hand saves.
static const float AVOIDED_COST = 10, FAVOURED_SAVING = 0.12F;

/// A flight from something is planned this many spots ahead.
enum { FLEE_SPOT_LIMIT = 400 };

void router_free(Router *router) {
  ARRAY_FREE(router->regions.of);
  ARRAY_FREE(router->labels);
  astar_free(&router->search);
}

static double top_speed(const Graph *graph) {
  return greater(graph->physique.move.run_speed, 0.01);
}

/// The time lost by not already running at top speed along `side`.
static double start_loss(const Graph *graph, double speed, int side) {
  double top = top_speed(graph), lack = greater(top - side * speed, 0);
  return lack * lack / (2 * graph->physique.move.run_accel * top);
}

/// The time from arriving at a link's spot to leaving the ground.
static double takeoff_time(const Graph *graph, const Link *link, const Label *label) {
  const Programme *programme = &link->programme;
  double top = top_speed(graph), ramp = top / graph->physique.move.run_accel;
  if (programme->run) {
    double lack = greater(programme->pace - programme->run * label->speed / top, 0);
    return fabs(programme->takeoff - label->x) / top + 1.5 * lesser(lack, 1.2) * ramp;
  }
  // A body that arrives heading the right way mostly takes off without stopping.
  bool onward = label->speed * (link->landing - link->start) > 0;
  return fabs(link->start - label->x) / top + fabs(label->speed) / top * ramp * (onward ? 0 : 0.5);
}

/// The cost of a way from `spot`. Moves `label` to its end.
static double way_cost(const Graph *graph, const Spot *spot, int way, Label *label) {
  const Spot *to = graph_spot(graph, spot_way(spot, way));
  double top = top_speed(graph);
  label->way = way;
  if (way >= 2) {
    const Link *link = &spot->links.items[way - 2];
    double cost = link->cost + (spot->kind == SPOT_FLOOR ? takeoff_time(graph, link, label) : 0);
    *label = (Label){(float)link->landing, link->landing_speed, way};
    return cost;
  }
  if (spot->platform) {
    int period = platform_period(&graph->terrain->platforms[spot->platform - 1]);
    return (to->phase - spot->phase + period) % period * TICK;
  }
  int side = 2 * way - 1;
  double length = fabs(to->at.x - label->x), speed = side * label->speed;
  double reached =
      speed >= top ? top : lesser(top, sqrt(speed * speed + 2 * graph->physique.move.run_accel * length));
  double cost = length / top * (1 + (spot->cost + to->cost) / 2.0) + start_loss(graph, speed, 1) -
                start_loss(graph, reached, 1);
  *label = (Label){(float)to->at.x, (float)(side * reached), way};
  return greater(cost, 0);
}

static double bias(const Graph *graph, const Query *query, int from, int way) {
  const Link *link = &graph_spot(graph, from)->links.items[way - 2];
  for (int i = 0; query->avoided && i < AVOIDED_LIMIT; i++) {
    const Avoided *avoided = &query->avoided[i];
    if (avoided->from == from && avoided->to == link->to && avoided->until > graph->terrain->tick)
      return AVOIDED_COST;
  }
  return link == query->favoured ? -FAVOURED_SAVING : 0;
}

static double least_time(const Graph *graph, Vec2 from, Vec2 to) {
  const Moves *move = &graph->physique.move;
  double rise = greater(greater(move->jump_height, move->spring_height), move->wall_jump_height);
  double speed = to.y > from.y ? move->max_fall_speed : greater(sqrt(2 * move->gravity * rise) * 0.6, 1);
  speed = greater(speed, move->climb_speed);
  if (graph->terrain->tiles->flags & CELL_SHAPED) speed = greater(speed, move->run_speed);
  return greater(fabs(to.x - from.x) / top_speed(graph), fabs(to.y - from.y) / speed);
}

static void begin(Router *router, const Query *query) {
  astar_begin(&router->search, router->graph->spots.count);
  ARRAY_RESERVE(router->labels, router->graph->spots.count);
  astar_offer(&router->search, query->from, ASTAR_NONE, 0, 0);
  router->labels.items[query->from] = (Label){(float)query->x, (float)query->speed};
}

/// Offers the ways from a spot. With a `goal` the search heads there; without, it shuns `query->point`.
static void expand(Router *router, const Query *query, int id, const Spot *goal) {
  const Graph *graph = router->graph;
  const Spot *spot = graph_spot(graph, id);
  router->work++;
  for (int way = 0; way < spot_way_count(spot); way++) {
    int to = spot_way(spot, way);
    if (to == NO_SPOT || astar_closed(&router->search, to)) continue;
    Label label = router->labels.items[id];
    double step = way_cost(graph, spot, way, &label);
    if (way >= 2) step = greater(step + bias(graph, query, id, way), 0);
    Vec2 at = graph_spot(graph, to)->at;
    if (!goal) step += 2 * greater(3 - vec_distance(at, query->point), 0) / top_speed(graph);
    float cost = astar_cost(&router->search, id) + (float)step;
    if (!astar_improves(&router->search, to, cost)) continue;
    astar_offer(&router->search, to, id, cost, goal ? (float)least_time(graph, at, goal->at) : 0);
    router->labels.items[to] = label;
  }
}

/// The route to a spot that the last search has closed.
static Route traced(const Router *router, int end) {
  Route route = {.end = end, .version = router->graph->version, .seconds = astar_cost(&router->search, end)};
  int count = 0;
  for (int id = end; astar_parent(&router->search, id) != ASTAR_NONE; id = astar_parent(&router->search, id))
    count += router->labels.items[id].way >= 2;
  route.count = lesser_int(count, ROUTE_STEP_LIMIT);
  route.cut = count > ROUTE_STEP_LIMIT;
  for (int id = end; count > 0; id = astar_parent(&router->search, id)) {
    int way = router->labels.items[id].way;
    if (way >= 2 && --count < ROUTE_STEP_LIMIT)
      route.steps[count] = (Step){astar_parent(&router->search, id), way - 2};
  }
  return route;
}

/// Returns the spot at which the search reached `to`, or `NO_SPOT`. Any moment of a platform will do.
static int search(Router *router, const Query *query, int to) {
  const Spot *goal = graph_spot(router->graph, to);
  begin(router, query);
  for (int id; (id = astar_next(&router->search)) != ASTAR_NONE; expand(router, query, id, goal))
    if (id == to || (goal->platform && graph_spot(router->graph, id)->platform == goal->platform)) return id;
  return NO_SPOT;
}

static int region(Router *router, int spot) {
  if (!regions_known(&router->regions, router->graph)) router->work += router->graph->spots.count / 4;
  return spot == NO_SPOT ? -1 : region_of(&router->regions, router->graph, spot);
}

bool same_region(Router *router, int a, int b) {
  return region(router, a) == region(router, b);
}

static struct DeadEnd *dead_end_of(Router *router, const Query *query, bool *known) {
  int from = region(router, query->from), to = region(router, query->to);
  struct DeadEnd *entry = &router->dead_ends[(unsigned)(from * 7 + to) % DEAD_END_LIMIT];
  *known = entry->version == router->graph->version && entry->from == from && entry->to == to;
  return entry;
}

static bool surely_unreachable(Router *router, const Query *query) {
  if (query->to == NO_SPOT) return true;
  if (!regions_known(&router->regions, router->graph)) return false;
  bool known = false;
  dead_end_of(router, query, &known);
  return known || (!graph_spot(router->graph, query->to)->platform &&
                   region(router, query->to) > region(router, query->from));
}

static int nearest_in_region(Router *router, const Query *query) {
  const Graph *graph = router->graph;
  int column = floor_int(clamp(query->point.x, -1e6, 1e6)),
      row = floor_int(clamp(query->point.y - 0.5, -1e6, 1e6));
  bool known = false;
  struct DeadEnd *entry = dead_end_of(router, query, &known);
  if (known && entry->column == column && entry->row == row) return entry->nearest;

  *entry = (struct DeadEnd){
      graph->version, region(router, query->from), region(router, query->to), column, row, query->from};
  double least = INFINITY;
  for (int id = 0; id < graph->spots.count; id++) {
    if (router->regions.of.items[id] != entry->from) continue;
    const Spot *spot = graph_spot(graph, id);
    Vec2 off = vec_sub(spot->at, (Vec2){column + 0.5, row + 1});
    if (!spot_is_restful(spot) || spot->platform || vec_dot(off, off) >= least) continue;
    least = vec_dot(off, off);
    entry->nearest = id;
  }
  router->work += graph->spots.count / 16;
  return entry->nearest;
}

Route route_to(Router *router, const Query *query) {
  int end = surely_unreachable(router, query) ? NO_SPOT : search(router, query, query->to);
  if (end != NO_SPOT) return traced(router, end);
  Route route = traced(router, search(router, query, nearest_in_region(router, query)));
  route.partial = true;
  return route;
}

static bool can_stay(Router *router, const Query *query, int id) {
  const Spot *spot = graph_spot(router->graph, id);
  return spot_is_restful(spot) && !spot->platform && same_region(router, id, query->from);
}

Route route_away(Router *router, const Query *query, double distance) {
  const Graph *graph = router->graph;
  int best = query->from;
  double most = -INFINITY;
  begin(router, query);
  for (int id, left = FLEE_SPOT_LIMIT; left-- > 0 && (id = astar_next(&router->search)) != ASTAR_NONE;
       expand(router, query, id, NULL)) {
    const Spot *spot = graph_spot(graph, id);
    double away = lesser(vec_distance(spot->at, query->point), distance + 1);
    double worth = away - 0.2 * top_speed(graph) * astar_cost(&router->search, id);
    if (worth <= most || !can_stay(router, query, id)) continue;
    most = worth;
    best = id;
  }
  return traced(router, best);
}

int route_nearby(Router *router, const Query *query, bool (*taken)(Vec2 feet, void *data), void *data) {
  begin(router, query);
  for (int id, left = NEARBY_SPOT_LIMIT; left-- > 0 && (id = astar_next(&router->search)) != ASTAR_NONE;
       expand(router, query, id, NULL))
    if (can_stay(router, query, id) && !taken(graph_spot(router->graph, id)->at, data)) return id;
  return NO_SPOT;
}

/// A way into a spot. Those into one spot form a list.
typedef struct {
  int from, way, next;
} Inlet;

int route_origin(Router *router, int to, double seconds) {
  const Graph *graph = router->graph;
  ARRAY(Inlet) inlets = {0};
  int *firsts = memory_new((size_t)graph->spots.count, sizeof *firsts), best = NO_SPOT;
  for (int id = 0; id < graph->spots.count; id++) {
    for (int way = 0; way < spot_way_count(graph_spot(graph, id)); way++) {
      int end = spot_way(graph_spot(graph, id), way);
      if (end == NO_SPOT) continue;
      ARRAY_PUSH(inlets, (Inlet){id, way, firsts[end]});
      firsts[end] = inlets.count;
    }
  }
  double least = INFINITY;
  begin(router, &(Query){to});
  for (int id; (id = astar_next(&router->search)) != ASTAR_NONE;) {
    float cost = astar_cost(&router->search, id);
    const Spot *spot = graph_spot(graph, id);
    if (id != to && spot->kind == SPOT_FLOOR && spot->row >= 0 && fabs(cost - seconds) < least)
      least = fabs(cost - seconds), best = id;
    for (int i = firsts[id]; i && inlets.items; i = inlets.items[i - 1].next) {
      const Inlet *inlet = &inlets.items[i - 1];
      const Spot *from = graph_spot(graph, inlet->from);
      Label running = {(float)from->at.x, (float)(sign(spot->at.x - from->at.x) * top_speed(graph))};
      astar_offer(&router->search, inlet->from, id, cost + (float)way_cost(graph, from, inlet->way, &running),
                  0);
    }
  }
  ARRAY_FREE(inlets);
  free(firsts);
  return best;
}
