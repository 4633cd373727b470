#include "inspector.h"

#include "base/units.h"
#include "nav/chart.h"

#include <string.h>

enum {
  STUCK_TICKS = 3 * TICKS_PER_SECOND,
  ESCAPE_TICKS = TICKS_PER_SECOND, ///< to get out of a door that has shut on it
  ROUTE_PERIOD = 10,               ///< ticks between two questions to the planner
};

/// In tiles: the overlap that counts, how far a body or goal has to go to have moved, and how far outside its
/// stopping ring a chaser may rest.
static const double DEPTH = 0.001, STEP = 1, RING_SLACK = 1;

/// It shares no code with the mover's own test.
static bool in_tiles(const Tilemap *tiles, Box box) {
  if (!(box.left >= 0 && box.right <= tiles->width && isfinite(box.top))) return true;
  for (int y = floor_int(box.top); y <= floor_int(box.bottom); y++) {
    for (int x = floor_int(box.left); x <= floor_int(box.right); x++) {
      Cell cell = tilemap_at(tiles, x, y);
      if (!(cell.flags & CELL_SOLID)) continue;
      double fill =
          greater(cell_fill(cell, greater(box.left - x, 0)), cell_fill(cell, lesser(box.right - x, 1)));
      if (fill > 0 && box.bottom > y + 1 - fill) return true;
    }
  }
  return false;
}

static bool in_prop(const Terrain *terrain, Box box) {
  for (int i = 0; i < terrain->block_count; i++)
    if (boxes_overlap(box, terrain->blocks[i].box)) return true;
  return false;
}

static void accuse(const World *world, const Actor *actor, const char *charge, Faults *faults) {
  fault(faults, (Place){world->level->name}, "tick %d: %s %d at %.3f,%.3f %s", world->tick,
        actor->kind->kind.name, actor->id, actor->mover.position.x, actor->mover.position.y, charge);
}

static void check_walls(Dossier *dossier, const World *world, const Actor *actor, Faults *faults) {
  Box box = box_grown(actor_box(actor), -DEPTH);
  dossier->in_prop = in_prop(&world->terrain, box) ? dossier->in_prop + 1 : 0;
  if (dossier->in_prop == STUCK_TICKS + 1) accuse(world, actor, "is in a prop", faults);
  if (!in_tiles(&world->tiles, box)) {
    dossier->grace = 0;
    return;
  }
  EACH (event, world->events) {
    Box cell = {event->at.x, event->at.y, event->at.x + 1, event->at.y + 1};
    if (event->kind == EVENT_TILE && boxes_overlap(box, cell)) dossier->grace = ESCAPE_TICKS;
  }
  if (dossier->grace-- == 0) accuse(world, actor, "is in a wall", faults);
}

/// Negative when there is no route. One that stands just off the graph is no less stuck for that.
static double trip_time(World *world, const Actor *actor, Vec2 goal) {
  const Physique *physique = &actor->kind->physique;
  Vec2 feet = actor->mover.position, near = feet;
  double time = nav_travel_time(world->nav, physique, feet, goal);
  if (time >= 0 || nav_travel_time(world->nav, physique, feet, feet) >= 0) return time;
  bool close = nav_nearest_place(world->nav, physique, feet, &near) && vec_distance(feet, near) < 2 * STEP;
  return close ? nav_travel_time(world->nav, physique, near, goal) : -1;
}

/// The ticks of one round of the moving platform that the actor rides or is about to take, or 0.
static int platform_wait(const World *world, const Actor *actor) {
  const Chart *chart = nav_chart_numbered(world->nav, actor->follower.chart);
  const Route *route = &actor->follower.trek.route;
  if (!chart || !chart->graph || !route->version || route->next >= route->count) return 0;
  return route_holds(route, chart->graph, route->next) ? route_link(route, chart->graph, route->next)->period
                                                       : 0;
}

static void start_afresh(Dossier *dossier, const Actor *actor, Vec2 goal, double time) {
  dossier->idle = dossier->excused = 0;
  dossier->feet = actor->mover.position;
  dossier->goal = goal;
  dossier->best_time = time;
}

/// Whether the level or the goal has changed since it was last asked, which can make a trip longer. So can a
/// jump that it was already committed to, so that is news until it has landed.
static bool has_new_task(Dossier *dossier, const World *world, const Actor *actor, Vec2 goal) {
  const Chart *chart = nav_chart(world->nav, &actor->kind->physique);
  unsigned version = chart->graph ? (unsigned)chart->graph->version : airspace_version(chart->airspace);
  bool changed = version != dossier->asked_in || vec_distance(goal, dossier->asked_for) > 0;
  if (!actor->follower.committed || (actor->mover.moved & MOVED_LAND))
    dossier->asked_in = version, dossier->asked_for = goal;
  return changed;
}

/// A walker is meant to stay out of a place with no way back while its target is only in the air over it.
static bool waits_for_landing(const Actor *actor) {
  const Trek *trek = &actor->follower.trek;
  return !physique_flies(&actor->kind->physique) && trek->aloft && trek->route.partial;
}

/// Headway is a trip that is shorter than it has been. While the goal moves, any step will do.
static bool check_headway(Dossier *dossier, World *world, const Actor *actor, Faults *faults) {
  const Order *order = &actor->order;
  const Mover *mover = &actor->mover;
  Vec2 goal = order->room.held ? order->room.at : order->goal.at;
  double ring = order->room.held ? 0 : order->goal.stop_within + order->goal.standoff;
  const Physique *physique = &actor->kind->physique;
  bool reeling = physique_flies(physique) && vec_length(mover->velocity) > 1.01 * physique->move.run_speed;
  bool same = !reeling && dossier->order == order->kind && dossier->target == order->target.id &&
              dossier->shoves == mover->shoves;
  dossier->order = order->kind, dossier->target = order->target.id, dossier->shoves = mover->shoves;
  bool goal_moved = vec_distance(goal, dossier->goal) > STEP;
  if (!same || !actor->alive || (order->kind != ORDER_CHASE && order->kind != ORDER_GO_TO) ||
      vec_distance(mover->position, goal) <= ring + RING_SLACK ||
      (goal_moved && vec_distance(mover->position, dossier->feet) > STEP)) {
    start_afresh(dossier, actor, goal, INFINITY);
    return false;
  }
  if (actor->stands || world->tick <= actor->stunned_until || waits_for_landing(actor)) return false;
  dossier->idle++;
  bool footed = mover->grounded || mover->climbing || physique_flies(physique);
  if (footed && (dossier->idle % ROUTE_PERIOD == 0 || (mover->moved & MOVED_LAND))) {
    double time = trip_time(world, actor, goal);
    if (has_new_task(dossier, world, actor, goal)) dossier->best_time = greater(dossier->best_time, time);
    // With no time left, it is right under a target that is in the air.
    if (time < 0.25 || (!goal_moved && time < dossier->best_time - 0.05))
      start_afresh(dossier, actor, goal, time < 0.25 ? INFINITY : time);
    if (time < 0) return false;
    dossier->excused = greater_int(dossier->excused, platform_wait(world, actor));
  }
  if (dossier->idle > STUCK_TICKS + dossier->excused) {
    char charge[128];
    snprintf(charge, sizeof charge, "is stuck on its way to %.3f,%.3f", goal.x, goal.y);
    accuse(world, actor, charge, faults);
    start_afresh(dossier, actor, goal, INFINITY);
  }
  return true;
}

int inspector_look(Inspector *inspector, World *world, Faults *faults) {
  int kept = 0, under_way = 0;
  EACH (dossier, inspector->dossiers)
    if (world_actor(world, dossier->id)) inspector->dossiers.items[kept++] = *dossier;
  inspector->dossiers.count = kept;
  for (int i = 0; i < world->actors.count; i++) {
    const Actor *actor = world->actors.items[i];
    if (i >= kept) ARRAY_PUSH(inspector->dossiers, (Dossier){actor->id});
    check_walls(&inspector->dossiers.items[i], world, actor, faults);
    under_way += check_headway(&inspector->dossiers.items[i], world, actor, faults);
  }
  return under_way;
}
