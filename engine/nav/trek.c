#include "nav/pilot.h"

#include "base/units.h"
#include "nav/spots.h"

enum {
  AVOID_TICKS = 5 * TICKS_PER_SECOND,
  ALOFT_TICKS = 60,  ///< for which it keeps its goal while its target is over a trap; then it comes near
  REVIEW_TICKS = 20, ///< how soon a usable route is searched again after the level changed, or while fleeing
};

static bool has_goal(const Pilot *pilot) {
  const Trek *trek = pilot->trek;
  return trek->goal_version && trek->goal != NO_SPOT &&
         graph_spot(pilot->graph, trek->goal)->kind != SPOT_FREE;
}

/// A target that jumps over a pit is not in it. So while it is in the air, the place under it becomes the
/// goal only if that is no trap.
static bool is_over_trap(const Pilot *pilot, int here, int under) {
  const Trek *trek = pilot->trek;
  if (!pilot->goal->leap || !(has_goal(pilot) || trek->aloft)) return false;
  if (under == NO_SPOT) return true;
  if (has_goal(pilot) && (under == trek->goal || spots_joined(pilot->graph, trek->goal, under) ||
                          same_region(pilot->router, under, trek->goal)))
    return false;
  return !same_region(pilot->router, under, here);
}

/// The x nearest to `x` at which the body can stand at a spot.
static double standing_x(const Graph *graph, const Spot *spot, double x) {
  if (spot->kind != SPOT_FLOOR) return spot->at.x;
  int beside = spot->next[x > spot->at.x];
  double room =
      beside == NO_SPOT ? lip_distance(&graph->physique) : fabs(graph_spot(graph, beside)->at.x - spot->at.x);
  x = approach(spot->at.x, x, room);
  if (beside != NO_SPOT || isfinite(spot_mover(graph, graph->terrain, spot, x).position.y)) return x;
  double flush =
      spot->at.x +
      terrain_room(graph->terrain, box_on_feet(spot->at, physique_size(&graph->physique)), x - spot->at.x);
  return isfinite(spot_mover(graph, graph->terrain, spot, flush).position.y) ? flush : spot->at.x;
}

static void find_goal(const Pilot *pilot, int here) {
  Trek *trek = pilot->trek;
  const Graph *graph = pilot->graph;
  Vec2 at = pilot->goal->at;
  if (trek->goal_version == graph->version && at.x == trek->goal_at.x && at.y == trek->goal_at.y &&
      !pilot->nav->terrain->platform_count && !trek->aloft)
    return;
  int under = spot_under(graph, at, pilot->nav->terrain->tick);
  trek->aloft = is_over_trap(pilot, here, under) ? (uint8_t)lesser_int(trek->aloft + 1, ALOFT_TICKS) : 0;
  if (trek->aloft && trek->aloft < ALOFT_TICKS && has_goal(pilot)) return;
  if (trek->aloft) under = NO_SPOT;
  trek->goal = under;
  trek->goal_at = at;
  trek->goal_version = graph->version;
  if (under != NO_SPOT) trek->goal_x = standing_x(graph, graph_spot(graph, under), at.x);
}

static bool usable(const Pilot *pilot, int here) {
  Trek *trek = pilot->trek;
  Route *route = &trek->route;
  const Graph *graph = pilot->graph;
  if (!route->version) return false;
  if (trek->here_version == graph->version && here == trek->here) return true;
  bool more = route->next < route->count;
  if (more && !route_holds(route, graph, route->next)) return false;
  if (more && here == route_link(route, graph, route->next)->to && here != route->steps[route->next].spot) {
    route->next++;
    trek->here_version = 0;
    return usable(pilot, here);
  }
  if (!more && route->cut) return false;
  const Spot *spot = graph_spot(graph, here);
  bool stepped =
      trek->here_version == graph->version && (spot->next[0] == trek->here || spot->next[1] == trek->here);
  if (!stepped && !spots_joined(graph, here, more ? route->steps[route->next].spot : route->end))
    return false;
  trek->here = here;
  trek->here_version = graph->version;
  return true;
}

/// Whether a usable route is worth searching again.
static bool dated(const Pilot *pilot) {
  Trek *trek = pilot->trek;
  Route *route = &trek->route;
  const Graph *graph = pilot->graph;
  if (trek->fleeing != pilot->goal->flee || (route->cut && route->next + 2 >= route->count)) return true;
  bool adrift = route->partial && pilot->mover->platform;
  if (trek->age >= REVIEW_TICKS && (trek->fleeing || adrift || route->version != graph->version)) return true;
  if (trek->fleeing) return false;
  if (trek->goal == NO_SPOT && trek->planned_for == NO_SPOT) return trek->age >= 3 * REVIEW_TICKS;
  if (trek->goal == trek->planned_for) return false;
  bool last_stretch = route->next == route->count && !route->partial && !graph->terrain->tiles->has_costs;
  if (last_stretch && trek->goal != NO_SPOT && spots_joined(graph, trek->here, trek->goal)) {
    route->end = trek->planned_for = trek->goal;
    return false;
  }
  // The further off the goal, the less a step of it matters.
  return trek->age >= lesser(6 * (route->seconds - trek->age * TICK), 30);
}

static void search(const Pilot *pilot, int here, bool usable_now) {
  Trek *trek = pilot->trek;
  Route *route = &trek->route;
  Query query = {here,       pilot->mover->position.x, pilot->mover->velocity.x,
                 trek->goal, pilot->goal->at,          trek->avoided};
  if (usable_now && route->next < route->count) query.favoured = route_link(route, pilot->graph, route->next);
  pilot->router->work = 0;
  trek->fleeing = pilot->goal->flee;
  *route = trek->fleeing ? route_away(pilot->router, &query, pilot->goal->stop_within)
                         : route_to(pilot->router, &query);
  pilot->nav->search_budget -= pilot->router->work + 4;
  trek->planned_for = trek->goal;
  trek->age = trek->waited = 0;
  trek->here = here;
  trek->here_version = pilot->graph->version;
}

bool trek_update(const Pilot *pilot, int here) {
  Trek *trek = pilot->trek;
  bool usable_now = usable(pilot, here);
  if (!pilot->goal) return usable_now;
  find_goal(pilot, here);
  if (usable_now && !dated(pilot)) return true;
  // A body on a wall or a spring cannot wait for its turn.
  bool urgent = !usable_now && !spot_is_restful(graph_spot(pilot->graph, here));
  if (!urgent && !nav_grants_search(pilot->nav, trek->waited)) {
    trek->waited++;
    return usable_now;
  }
  search(pilot, here, usable_now);
  return true;
}

static void avoid_step(const Pilot *pilot, int step) {
  Trek *trek = pilot->trek;
  const Route *route = &trek->route;
  if (!route->version || step < 0 || step >= route->count || !route_holds(route, pilot->graph, step)) return;
  Avoided *oldest = trek->avoided;
  for (int i = 1; i < AVOIDED_LIMIT; i++)
    if (trek->avoided[i].until < oldest->until) oldest = &trek->avoided[i];
  *oldest = (Avoided){route->steps[step].spot, route_link(route, pilot->graph, step)->to,
                      pilot->nav->terrain->tick + AVOID_TICKS};
}

void trek_fail(const Pilot *pilot) {
  Trek *trek = pilot->trek;
  avoid_step(pilot, trek->route.next);
  // On a wall, the way that it came decides how it hangs there.
  if (pilot->mover->wall && !pilot->mover->grounded) avoid_step(pilot, trek->route.next - 1);
  trek->route.version = trek->stalled = 0;
}
