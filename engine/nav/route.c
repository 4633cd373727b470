#include "nav/route.h"

#include "base/units.h"
#include "nav/spots.h"

/// In seconds: what a failed link costs on top, and what the link in hand saves.
static const float AVOIDED_COST = 10, FAVOURED_SAVING = 0.12F;

/// The time still to go is overstated by this share of what exceeds these seconds. A long trip has many
/// routes that are about as quick; this settles for one, and not for searching them all.
static const double FAR_OVERSTATEMENT = 0.2, NEAR_SECONDS = 1;

/// A flight from something is planned this many spots ahead.
enum { FLEE_SPOT_LIMIT = 400 };

/// A search for a round trip gives up after this many.
enum { NEAR_SPOT_LIMIT = 200 };

void router_free(Router *router) {
  ARRAY_FREE(router->regions.of);
  ARRAY_FREE(router->labels);
  astar_free(&router->search);
  signs_free(&router->signs);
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

static double estimate(const Graph *graph, Vec2 from, Vec2 to) {
  const Moves *move = &graph->physique.move;
  double rise = greater(greater(move->jump_height, move->spring_height), move->wall_jump_height);
  double speed = to.y > from.y ? move->max_fall_speed : greater(sqrt(2 * move->gravity * rise) * 0.6, 1);
  speed = greater(speed, move->climb_speed);
  if (graph->terrain->tiles->flags & CELL_SHAPED) speed = greater(speed, move->run_speed);
  double seconds = greater(fabs(to.x - from.x) / top_speed(graph), fabs(to.y - from.y) / speed);
  return seconds + FAR_OVERSTATEMENT * greater(seconds - NEAR_SECONDS, 0);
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
  graph_link(router->graph, id);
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
    astar_offer(&router->search, to, id, cost, goal ? (float)estimate(graph, at, goal->at) : 0);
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
static int search(Router *router, const Query *query, int to, int most_spots) {
  const Spot *goal = graph_spot(router->graph, to);
  begin(router, query);
  for (int id; most_spots-- > 0 && (id = astar_next(&router->search)) != ASTAR_NONE;
       expand(router, query, id, goal))
    if (id == to || (goal->platform && graph_spot(router->graph, id)->platform == goal->platform)) return id;
  return NO_SPOT;
}

static int region(Router *router, int spot) {
  if (!regions_known(&router->regions, router->graph)) router->work += router->graph->spots.count / 4;
  return spot == NO_SPOT ? -1 : region_of(&router->regions, router->graph, spot);
}

static bool reaches_soon(Router *router, int from, int to) {
  return search(router, &(Query){from, graph_spot(router->graph, from)->at.x}, to, NEAR_SPOT_LIMIT) == to;
}

/// Settles the question for most spots near each other without the regions, which need every link.
static bool has_round_trip(Router *router, int a, int b) {
  int version = router->graph->version;
  struct RoundTrip *trip = &router->round_trips[(unsigned)(a * 7 + b) % ROUND_TRIP_LIMIT];
  if (trip->version == version && trip->a == a && trip->b == b) return true;
  if (router->round_trip_version != version)
    router->round_trip_version = version, router->round_trip_count = 0;
  if (router->round_trip_count++ >= ROUND_TRIP_LIMIT || !reaches_soon(router, a, b) ||
      !reaches_soon(router, b, a))
    return false;
  *trip = (struct RoundTrip){version, a, b};
  return true;
}

bool same_region(Router *router, int a, int b) {
  if (!regions_known(&router->regions, router->graph) && has_round_trip(router, a, b)) return true;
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

typedef struct {
  const Regions *regions;
  int number;
} Region;

static bool rests_in_region(const Graph *graph, int spot, const void *data) {
  const Region *wanted = data;
  return wanted->regions->of.items[spot] == wanted->number && spot_is_restful(graph_spot(graph, spot));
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
  int nearest = spot_nearest(graph, (Vec2){column + 0.5, row + 1}, rests_in_region,
                             &(Region){&router->regions, entry->from});
  if (nearest != NO_SPOT) entry->nearest = nearest;
  router->work += graph->spots.count / 16;
  return entry->nearest;
}

static Route signposted(const Graph *graph, const Signage *signage, int from) {
  const Signpost *posts = signage->posts.items;
  if (posts[from].seconds == INFINITY) return (Route){0};
  Route route = {.end = signage->goal, .version = graph->version, .seconds = posts[from].seconds};
  for (Step step = posts[from].step; step.spot != NO_SPOT && !route.cut;) {
    route.cut = route.count == ROUTE_STEP_LIMIT;
    if (!route.cut) route.steps[route.count++] = step;
    step = posts[graph_spot(graph, step.spot)->links.items[step.link].to].step;
  }
  return route;
}

static bool avoids_any(const Graph *graph, const Query *query) {
  for (int i = 0; query->avoided && i < AVOIDED_LIMIT; i++)
    if (query->avoided[i].until > graph->terrain->tick) return true;
  return false;
}

/// Its `version` is 0 when there is no way.
static Route route_exactly_to(Router *router, const Query *query, int to) {
  const Graph *graph = router->graph;
  bool shareable = !graph_spot(graph, to)->platform && !avoids_any(graph, query);
  if (shareable && signs_pay(&router->signs, graph, to))
    return signposted(graph, signage_toward(&router->signs, router->graph, to, &router->work), query->from);
  int before = router->work, end = search(router, query, to, graph->spots.count);
  if (shareable) signs_note_search(&router->signs, graph, to, router->work - before);
  return end == NO_SPOT ? (Route){0} : traced(router, end);
}

Route route_to(Router *router, const Query *query) {
  Route route = surely_unreachable(router, query) ? (Route){0} : route_exactly_to(router, query, query->to);
  if (route.version) return route;
  route = route_exactly_to(router, query, nearest_in_region(router, query));
  route.partial = true;
  return route;
}

static bool can_stay(Router *router, const Query *query, int id) {
  const Spot *spot = graph_spot(router->graph, id);
  if (!spot_is_restful(spot) || spot->platform) return false;
  bool walks = !regions_known(&router->regions, router->graph) &&
               spots_joined(router->graph, query->from, id) && spots_joined(router->graph, id, query->from);
  return walks || region(router, id) == region(router, query->from);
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

int route_origin(Router *router, int to, double seconds) {
  return signs_origin(&router->signs, router->graph, to, seconds, &router->work);
}
