// A link was proved from rest, which is always there to fall back on. But a body that comes running can
// mostly take off sooner and land further on. So variants of the link are proved from the state that it is
// in, and one is taken once it beats both stopping and running on for another tick.
#include "nav/pilot.h"

#include "base/units.h"
#include "nav/spots.h"

enum { VARIANT_LIMIT = 3 };

/// The link to take, and what follows it.
typedef struct {
  const Pilot *pilot;
  const Link *link;
  int onward;      ///< the spot that it goes on to after landing
  double onward_x; ///< and where there
  bool on_floor;   ///< the link ends on one
} Leg;

/// The least time in which a body on the ground at `x` comes to rest at `to`.
static double time_to_stop_at(const Physique *physique, double x, double speed, double to) {
  double accel = physique->move.run_accel, top = greater(physique->move.run_speed, 0.01);
  double distance = fabs(to - x), toward = to < x ? -speed : speed,
         overshoot = toward * fabs(toward) / (2 * accel) - distance;
  if (overshoot > 0) return toward / accel + time_to_stop_at(physique, 0, 0, overshoot);
  double peak = sqrt(accel * distance + toward * toward / 2);
  if (peak <= top) return (2 * peak - toward) / accel;
  return (2 * top - toward) / accel + (peak * peak - top * top) / (accel * top);
}

static Leg leg_of(const Pilot *pilot) {
  const Trek *trek = pilot->trek;
  const Route *route = &trek->route;
  const Link *link = route_link(route, pilot->graph, route->next);
  Leg leg = {pilot, link, link->to, link->landing, graph_spot(pilot->graph, link->to)->kind == SPOT_FLOOR};
  int after = route->next + 1;
  if (route->version != pilot->graph->version) return leg;
  if (graph_spot(pilot->graph, link->to)->platform && after < route->count)
    leg.onward = route->steps[after].spot;
  if (!leg.on_floor) return leg;
  if (after < route->count) {
    leg.onward = route->steps[after].spot;
    leg.onward_x = route_link(route, pilot->graph, after)->start;
  } else if (!route->cut) {
    leg.onward = route->end;
    leg.onward_x = route->end == trek->goal ? trek->goal_x : graph_spot(pilot->graph, route->end)->at.x;
    // It does not leap further into the stopping ring than it has to.
    double ring = pilot->goal && !trek->fleeing ? pilot->goal->stop_within + pilot->goal->standoff : 0;
    leg.onward_x = approach(leg.onward_x, link->landing, ring);
  }
  return leg;
}

static double time_after(const Leg *leg, double x, double speed) {
  return leg->on_floor ? time_to_stop_at(leg->pilot->physique, x, speed, leg->onward_x) : 0;
}

/// The time until the body has gone on from the link, if it makes `move`; INFINITY when that fails.
static double time_with(const Leg *leg, const Terrain *terrain, const Mover *mover, const Programme *move) {
  const Graph *graph = leg->pilot->graph;
  Proof proof = prove(graph, terrain, mover, move, (Playback){0});
  leg->pilot->nav->trial_budget -= proof.trial.ticks;
  if (proof.spot != leg->link->to && (proof.spot == NO_SPOT || !spots_joined(graph, proof.spot, leg->onward)))
    return INFINITY;
  if (graph_spot(graph, proof.spot)->cost > graph_spot(graph, leg->link->to)->cost) return INFINITY;
  return (proof.trial.ticks + proof.trial.toll) * TICK +
         time_after(leg, proof.trial.end.position.x, proof.trial.end.velocity.x);
}

static double time_from_rest(const Leg *leg) {
  const Link *link = leg->link;
  const Physique *physique = leg->pilot->physique;
  const Mover *mover = leg->pilot->mover;
  double run_up = link->programme.run
                      ? sqrt(2 * fabs(link->programme.takeoff - link->start) / physique->move.run_accel)
                      : 0;
  return time_to_stop_at(physique, mover->position.x, mover->velocity.x, link->start) + 2 * TICK + run_up +
         link->cost + time_after(leg, link->landing, link->landing_speed);
}

/// Whether a move leaves the ground on its first tick.
static bool is_sudden(const Programme *move) {
  return !move->run && (move->rise > 0 || move->drop);
}

static int list_variants(const Leg *leg, bool near, Programme variants[VARIANT_LIMIT]) {
  Programme own = leg->link->programme, further = own;
  int count = 0;
  if (near || is_sudden(&own)) variants[count++] = own;
  if (leg->on_floor && fabs(leg->onward_x - own.aim) > 0.1) {
    further.aim = leg->onward_x;
    further.pace = own.run ? own.pace : 1;
    if (!is_sudden(&own) && !own.turn) further.via = own.aim, further.turn = 1;
    if (count) variants[count++] = further;
  }
  if (own.rise > 0 && (own.run || own.turn)) {
    further.run = 0, further.turn = 0, further.pace = 1;
    variants[count++] = further;
  }
  return count;
}

/// Whether `move` would end sooner if the body first did `otherwise` for a tick.
static bool better_later(const Leg *leg, Intent otherwise, const Programme *move, double time_now) {
  Terrain later = *leg->pilot->nav->terrain;
  Mover mover = *leg->pilot->mover;
  mover_step(&mover, leg->pilot->physique, &later, otherwise);
  later.tick++;
  return time_with(leg, &later, &mover, move) + TICK < time_now + 0.002;
}

/// Whether the body and the level are just as they were for the link's proof, so that it needs no other.
static bool is_as_proved(const Pilot *pilot, const Spot *spot, const Link *link) {
  const Mover *mover = pilot->mover;
  return spot->kind == SPOT_FLOOR && mover->grounded && fabs(mover->position.x - link->start) < SKIN / 100 &&
         mover->velocity.x == 0 && !link->programme.dash && !link->programme.again &&
         !pilot->nav->terrain->platform_count && !nav_has_moving_blocks(pilot->nav);
}

/// `ready` is set when it stands where the link starts, or cannot stay; `due` at the moment of a platform.
static __attribute__((noinline)) bool find_takeoff(const Pilot *pilot, const Spot *spot, bool ready, bool due,
                                                   const Intent *otherwise, Programme *move) {
  const Mover *mover = pilot->mover;
  const Terrain *terrain = pilot->nav->terrain;
  Leg leg = leg_of(pilot);
  const Link *link = leg.link;
  double x = mover->position.x, speed = pilot->physique->move.run_speed;

  bool near = spot->kind != SPOT_FLOOR ||
              fabs(link->start - x) <= fabs(braking_distance(pilot->physique, mover)) + 2 * speed * TICK ||
              (link->programme.run * (x - link->start) > 0 && link->programme.run * mover->velocity.x >= 0);
  bool in_range = near || fabs(link->landing - x) < speed * link->seconds + 1.5;
  if (spot->platform && !due && vec_distance(mover->position, spot->at) > 4) return false;
  if (!ready && !due && !in_range) return false;

  if (ready && pilot->nav->trial_budget <= 0 && is_as_proved(pilot, spot, link)) {
    *move = link->programme;
    return true;
  }
  Programme variants[VARIANT_LIMIT];
  bool rides = spot->platform || graph_spot(pilot->graph, link->to)->platform;
  double least = ready || rides ? INFINITY : time_from_rest(&leg);
  bool found = false;
  for (int i = 0, count = list_variants(&leg, near || ready, variants); i < count; i++) {
    double time = time_with(&leg, terrain, mover, &variants[i]);
    if (time >= least) continue;
    least = time - 0.002;
    *move = variants[i];
    found = true;
    if (pilot->nav->trial_budget <= 0) return true;
  }
  return found &&
         (ready || rides || !is_sudden(move) || !better_later(&leg, *otherwise, move, least + 0.002));
}

bool takeoff_now(const Pilot *pilot, const Link *link, const Intent *otherwise, Programme *move) {
  const Trek *trek = pilot->trek;
  const Spot *spot = graph_spot(pilot->graph, trek->route.steps[trek->route.next].spot);
  bool ready = trek->stalled > 0 || !spot_is_restful(spot);
  bool due = link->period && pilot->nav->terrain->tick % link->period == link->phase;
  if (!due && (ready ? trek->stalled % 4 > 1 : pilot->nav->trial_budget <= 0)) return false;
  return find_takeoff(pilot, spot, ready, due, otherwise, move);
}
