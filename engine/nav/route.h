/// Routes over a graph: A* over its walks and links, costed in time.
#pragma once

#include "nav/costs.h"
#include "nav/regions.h"
#include "nav/signs.h"

enum { ROUTE_STEP_LIMIT = 12, AVOIDED_LIMIT = 4, DEAD_END_LIMIT = 32, ROUND_TRIP_LIMIT = 32 };

/// The links of a route; walking and riding join them. A long route holds only its first steps.
typedef struct {
  int next, count;
  int end;       ///< the spot that it leads to
  int version;   ///< of the graph that it was found in; 0 for no route
  float seconds; ///< estimated, for all of it
  bool cut;      ///< more steps follow these
  bool partial;  ///< there is no way to the goal, and `end` is the nearest place
  Step steps[ROUTE_STEP_LIMIT];
} Route;

/// A link that failed, and counts as slow until the tick `until`.
typedef struct {
  int from, to, until;
} Avoided;

typedef struct {
  int from;
  double x, speed;        ///< of the body, sideways
  int to;                 ///< the goal, or `NO_SPOT` when the body fits nowhere under `point`
  Vec2 point;             ///< of the goal, or of what it flees
  const Avoided *avoided; ///< `AVOIDED_LIMIT` of them, or NULL
  const Link *favoured;   ///< the link that it is heading for, which wins a near tie; or NULL
} Query;

/// Searches one graph. It starts zeroed but for that.
typedef struct {
  Graph *graph;
  Regions regions;
  /// The latest pairs of spots that were found to be in one region by going there and back.
  struct RoundTrip {
    int version, a, b;
  } round_trips[ROUND_TRIP_LIMIT];
  int round_trip_version, round_trip_count; ///< how many were searched in that version of the graph
  AStar search;
  ARRAY(Label) labels;
  Signs signs;
  /// Regions from which another cannot be reached, so that a crowd does not find that out one by one.
  struct DeadEnd {
    int version, from, to;
    int column, row, nearest; ///< the answer to the last goal there
  } dead_ends[DEAD_END_LIMIT];
  int work; ///< counts the spots searched
} Router;

void router_free(Router *router);

/// Whether a body can go from each of two spots to the other.
bool same_region(Router *router, int a, int b);

/// The quickest route to the goal. Without one, the route to the nearest place that the body can come back
/// from.
Route route_to(Router *router, const Query *query);

/// A route toward a place that is `distance` from `query->point`, and that the body can come back from.
Route route_away(Router *router, const Query *query, double distance);

enum { NEARBY_SPOT_LIMIT = 64 };

/// Of the first spots that the body gets to, the first where it can stay and come back from, and that is not
/// `taken`; or `NO_SPOT`.
int route_nearby(Router *router, const Query *query, bool (*taken)(Vec2 feet, void *data), void *data);

/// Of the floors from which `to` can be reached, the one whose trip is nearest to `seconds` long; or
/// `NO_SPOT`.
int route_origin(Router *router, int to, double seconds);

/// Whether the link of a step is still the one that was found.
static inline bool route_holds(const Route *route, const Graph *graph, int step) {
  return graph_spot(graph, route->steps[step].spot)->version <= route->version;
}

static inline const Link *route_link(const Route *route, const Graph *graph, int step) {
  return &graph_spot(graph, route->steps[step].spot)->links.items[route->steps[step].link];
}
