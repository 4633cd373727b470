#include "nav/pilot.h"

#include "base/units.h"
#include "nav/jump.h"
#include "nav/spots.h"

enum {
  STALL_TICKS = 30, ///< how long it stands where it should take off before it looks for another way
  RUN_TICKS = 8,    ///< the longest that one of a crowd runs without a thought
  RETRY_TICKS = 5,  ///< between tries at a rescue or a leap
};

/// The share of its speed that is left at the stopping ring.
static const double SLOWEST = 0.4;

static Intent commit(const Pilot *pilot, const Programme *programme, bool on_route) {
  Follower *follower = pilot->follower;
  follower->move = (Manoeuvre){*programme, {0}, pilot->graph->version, pilot->mover->shoves, true, on_route};
  follower->committed = true;
  pilot->trek->stalled = 0;
  return programme_play(programme, &follower->move.playback, pilot->physique, pilot->mover);
}

void follower_jump(Follower *follower, const Jump *jump) {
  follower->move = (Manoeuvre){jump->programme};
  follower->committed = jump->ok;
}

/// Whether the move in hand still lands, after whatever has happened since it was proved.
static bool still_sound(const Pilot *pilot) {
  Manoeuvre *move = &pilot->follower->move;
  const Mover *mover = pilot->mover;
  if (move->shoves != mover->shoves) return false;
  bool jostled = (mover->wall || (mover->moved & MOVED_BUMP)) && nav_has_moving_blocks(pilot->nav);
  if (!move->version || (move->version == pilot->graph->version && !jostled)) return true;
  move->version = pilot->graph->version;
  return pilot_prove(pilot, &move->programme, move->playback).spot != NO_SPOT;
}

/// Judges the last tick of the move in hand. Returns the wall that it has ended on, or `NO_SPOT`.
static int review_move(const Pilot *pilot) {
  Follower *follower = pilot->follower;
  Manoeuvre *move = &follower->move;
  if (!move->begun) {
    move->begun = true;
    move->shoves = pilot->mover->shoves;
    return NO_SPOT;
  }
  MoveResult result =
      programme_judge(&move->programme, &move->playback, pilot->physique, pilot->nav->terrain, pilot->mover);
  if (result == MOVE_GOING && still_sound(pilot)) return NO_SPOT;
  follower->committed = false;
  pilot->trek->here_version = 0;
  if (result != MOVE_DONE) {
    if (move->on_route && move->shoves == pilot->mover->shoves) trek_fail(pilot);
    pilot->trek->route.version = 0;
    return NO_SPOT;
  }
  pilot->trek->route.next += move->on_route;
  return move->programme.wall && !pilot->mover->grounded ? spot_on_wall(pilot->graph, &move->programme)
                                                         : NO_SPOT;
}

static Intent recover(const Pilot *pilot) {
  Programme move;
  const Mover *mover = pilot->mover;
  if (pilot->trek->stalled++ % RETRY_TICKS == 0 && pilot->nav->trial_budget > -20 * TICKS_PER_SECOND &&
      rescue_move(pilot, &move))
    return commit(pilot, &move, false);
  return mover->grounded ? rescue_scramble(pilot) : (Intent){0};
}

/// How far toward `x` the body can go without pushing against a crate that is moving.
static double short_of_crates(const Pilot *pilot, double x) {
  const Nav *nav = pilot->nav;
  double from = pilot->mover->position.x, way = x - from + sign(x - from) * 0.25;
  if (!nav_has_moving_blocks(nav) || x == from) return x;
  Box box = mover_box(pilot->mover, pilot->physique);
  double room = terrain_room(nav->terrain, box, way);
  return room == terrain_room(&nav->still, box, way) ? x : from + approach(room, 0, 0.25);
}

/// Lets one of a crowd that is running at full pace toward `x` go on for up to a tile, if it need not brake
/// or mind its goal's rings before then.
static void run_on(const Pilot *pilot, double x) {
  const Mover *mover = pilot->mover;
  const Goal *goal = pilot->goal;
  const Moves *move = &pilot->physique->move;
  if (!goal || goal->flee || fabs(mover->velocity.x) > move->run_speed) return;
  double way = x - mover->position.x, stride = move->run_speed * TICK;
  double spare = fabs(way) - move->run_speed * move->run_speed / (2 * move->run_accel) - stride;
  double ring = greater(goal->slow_within, goal->stop_within + goal->standoff);
  if (stride == 0 || spare < 2 * stride || (ring > 0 && vec_distance(goal->at, mover->position) < ring + 4))
    return;
  int ticks = (int)lesser(lesser(spare, 1) / stride, RUN_TICKS);
  pilot->follower->run =
      (Run){pilot->nav->ticks + ticks, pilot->graph->version, (int8_t)sign(way), mover->shoves};
}

/// Walks toward `x`, and hops over a snag that the bake just slipped past. It waits a while for a crate that
/// is moving in its way, and then jumps over it.
static Intent walk(const Pilot *pilot, double x, double pace) {
  const Mover *mover = pilot->mover;
  Trek *trek = pilot->trek;
  double clear = short_of_crates(pilot, x);
  Programme hop;
  bool footed = mover->grounded && !mover->platform;
  trek->held_up = clear != x && fabs(clear - mover->position.x) < 1 ? trek->held_up + 1 : 0;
  if (trek->held_up > STALL_TICKS) {
    trek->held_up -= RETRY_TICKS;
    if (footed && vault_move(pilot, x, &hop)) return commit(pilot, &hop, false);
  }
  if (footed && mover->wall * (clear - mover->position.x) > 0.05 && hop_move(pilot, clear, &hop))
    return commit(pilot, &hop, false);
  double steer = steer_to(pilot->physique, mover, clear, pace);
  if (pilot->nav->crowded && footed && fabs(steer) == 1) run_on(pilot, clear);
  return (Intent){steer};
}

static Intent climb(const Pilot *pilot, Vec2 to) {
  Programme rungs = programme_toward(to.x, 0);
  rungs.ladder = true;
  rungs.hold = to;
  return programme_play(&rungs, &(Playback){0}, pilot->physique, pilot->mover);
}

/// Goes to `x` on the floor of the spot `here`, or to the middle of its rung or platform.
static Intent settle(const Pilot *pilot, const Spot *here, double x, double pace) {
  const Terrain *terrain = pilot->nav->terrain;
  if (pilot->mover->climbing &&
      (here->kind == SPOT_LADDER || fabs(here->at.y - pilot->mover->position.y) > SKIN))
    return climb(pilot, here->at);
  if (here->platform) x = platform_at(&terrain->platforms[here->platform - 1], terrain->tick).x;
  return walk(pilot, x, pace);
}

static bool is_rung(const Link *link) {
  const Programme *programme = &link->programme;
  return programme->ladder && programme->rise == 0 && !programme->drop &&
         fabs(programme->hold.x - link->start) < SKIN;
}

/// Climbs the rungs that come next on the route in one go. They need no commitment: it can stop anywhere.
static Intent climb_rungs(const Pilot *pilot) {
  const Route *route = &pilot->trek->route;
  const Link *last = route_link(route, pilot->graph, route->next);
  for (int i = route->next + 1; i < route->count && route_holds(route, pilot->graph, i); i++) {
    if (route->steps[i].spot != last->to || !is_rung(route_link(route, pilot->graph, i))) break;
    last = route_link(route, pilot->graph, i);
  }
  return climb(pilot, last->programme.hold);
}

static bool is_still(const Mover *mover) {
  return fabs(mover->velocity.x) < SKIN && fabs(mover->velocity.y) < SKIN;
}

static Intent take_step(const Pilot *pilot, int here, double pace) {
  Trek *trek = pilot->trek;
  const Mover *mover = pilot->mover;
  const Spot *spot = graph_spot(pilot->graph, here);
  const Link *link = route_link(&trek->route, pilot->graph, trek->route.next);
  bool rung = is_rung(link), at_start = here == trek->route.steps[trek->route.next].spot;
  bool in_reach = floor_int(mover->position.x) == spot->column &&
                  fabs(mover->position.x + braking_distance(pilot->physique, mover) - spot->at.x) < 0.5;
  Intent intent = rung && at_start && (in_reach || mover->climbing) ? climb_rungs(pilot)
                                                                    : settle(pilot, spot, link->start, pace);
  if (pilot->follower->committed) return intent;
  trek->stalled = is_still(mover) && (rung || (fabs(intent.x) < 1e-3 && fabs(intent.y) < 1e-3) || mover->wall)
                      ? trek->stalled + 1
                      : 0;

  Programme move;
  if (!rung && takeoff_now(pilot, link, &intent, &move)) return commit(pilot, &move, true);
  if (spot->kind == SPOT_SPRING) {
    move = programme_toward(spot->at.x, 0);
    return commit(pilot, &move, false);
  }
  if (spot->wall ||
      trek->stalled > STALL_TICKS + link->period + ticks_of(pilot->physique->move.dash_cooldown))
    trek_fail(pilot);
  return spot->wall ? recover(pilot) : intent;
}

static bool close_enough(const Goal *goal, double distance) {
  double ring = goal->stop_within + goal->standoff;
  return goal->flee ? distance >= goal->stop_within : ring > 0 && distance <= ring;
}

/// How far before `end` a body that walks there from `from` is well inside the stopping ring.
static double ring_depth(const Goal *goal, Vec2 end, Vec2 from) {
  double ring = 0.95 * (goal->stop_within + goal->standoff), rise = goal->at.y - end.y;
  if (goal->flee || fabs(rise) >= ring || end.y != from.y) return 0;
  return greater(sqrt(ring * ring - rise * rise) - fabs(goal->at.x - end.x), 0);
}

/// Whether the body can walk into the stopping ring of a target on its own level, and at which x. Then it
/// need not jump over what lies between them.
static bool ring_on_floor(const Pilot *pilot, int here, double *x) {
  const Goal *goal = pilot->goal;
  Vec2 feet = pilot->mover->position;
  if (!goal || !pilot->mover->grounded || fabs(goal->at.y - feet.y) > 0.1) return false;
  double depth = ring_depth(goal, (Vec2){goal->at.x, feet.y}, feet);
  if (depth == 0 || fabs(goal->at.x - feet.x) > depth + pilot->physique->move.run_speed) return false;
  *x = approach(goal->at.x, feet.x, depth);
  int spot = spot_on_floor(pilot->graph, floor_int(*x + sign(goal->at.x - feet.x) * 0.5), feet.y, SKIN);
  return spot != NO_SPOT && spots_joined(pilot->graph, here, spot) &&
         !pilot->graph->terrain->tiles->has_costs;
}

/// Walks the floor on which the route ends.
static Intent finish(const Pilot *pilot, int here, double pace) {
  const Trek *trek = pilot->trek;
  const Goal *goal = pilot->goal;
  const Mover *mover = pilot->mover;
  const Spot *end = graph_spot(pilot->graph, trek->route.end);
  bool at_goal = trek->route.end == trek->goal && !trek->fleeing;
  double x = at_goal ? trek->goal_x : end->at.x;
  double short_by = greater(trek->route.partial ? goal->standoff : 0,
                            ring_depth(goal, (Vec2){x, end->at.y}, mover->position));
  Intent intent =
      settle(pilot, graph_spot(pilot->graph, here), approach(x, mover->position.x, short_by), pace);
  bool there =
      !pilot->follower->committed && is_still(mover) && fabs(intent.x) < 1e-3 && fabs(intent.y) < 1e-3;
  if (there && trek->fleeing) pilot->follower->status = FOLLOW_NO_WAY;
  if (there && at_goal && (end->kind != SPOT_FLOOR || fabs(x - mover->position.x) <= short_by + 1e-3))
    pilot->follower->status = FOLLOW_ARRIVED;
  return intent;
}

static Intent pursue(const Pilot *pilot, int here) {
  const Goal *goal = pilot->goal;
  Trek *trek = pilot->trek;
  bool restful = spot_is_restful(graph_spot(pilot->graph, here));
  bool ringed = goal && (goal->flee || goal->slow_within + goal->stop_within + goal->standoff > 0);
  double distance = ringed ? vec_distance(goal->at, pilot->mover->position) : 0;
  if (restful && !goal) return (Intent){0};

  Programme move;
  if (restful && goal->leap && !goal->flee && goal->standoff == 0 && trek->age % RETRY_TICKS == 0 &&
      pilot->mover->grounded && pilot->nav->trial_budget > 0 && leap_move(pilot, here, &move))
    return commit(pilot, &move, false);
  if (restful && close_enough(goal, distance)) {
    if (is_still(pilot->mover)) pilot->follower->status = FOLLOW_ARRIVED;
    return (Intent){0};
  }
  if (!trek_update(pilot, here)) return restful ? (Intent){0} : recover(pilot);

  // A platform that scoops a body up in passing is no reason to give up.
  if (!trek->route.partial || !pilot->mover->platform)
    pilot->follower->status = trek->route.partial ? FOLLOW_NO_WAY : FOLLOW_MOVING;
  double pace = goal ? goal_pace(goal, distance, SLOWEST) : 1, ring_x = 0;
  if (trek->route.next < trek->route.count)
    return ring_on_floor(pilot, here, &ring_x) ? walk(pilot, ring_x, pace) : take_step(pilot, here, pace);
  if (restful) return finish(pilot, here, pace);
  if (trek->route.end == trek->goal) pilot->follower->status = FOLLOW_ARRIVED;
  return recover(pilot);
}

/// The spot that the body is at. Partway up a slope none may seem in reach; then the last one still holds.
static int locate(const Pilot *pilot) {
  const Mover *mover = pilot->mover;
  if (!mover->grounded || pilot->trek->here_version != pilot->graph->version)
    return spot_of(pilot->graph, mover, pilot->nav->terrain->tick);
  const Spot *last = graph_spot(pilot->graph, pilot->trek->here);
  bool stayed = last->kind == SPOT_FLOOR && !mover->platform && last->at.y == mover->position.y &&
                last->column == floor_int(mover->position.x);
  int here = stayed ? pilot->trek->here : spot_of(pilot->graph, mover, pilot->nav->terrain->tick);
  if (here != NO_SPOT) return here;
  bool sloping = terrain_uneven(pilot->graph->terrain, box_grown(mover_box(mover, pilot->physique), 0.1));
  return sloping && last->kind == SPOT_FLOOR && vec_distance(last->at, mover->position) < 1.5
             ? pilot->trek->here
             : NO_SPOT;
}

static __attribute__((noinline)) Intent think(Follower *follower, Nav *nav, const Physique *physique,
                                              const Mover *mover, const Goal *goal) {
  Chart *chart = nav->changes.count ? NULL : nav_chart_numbered(nav, follower->chart);
  if (!chart) chart = nav_chart(nav, physique);
  chart->used = nav->ticks;
  if (follower->chart != chart->serial) {
    bool scripted = follower->committed && !follower->move.version;
    *follower = (Follower){.committed = scripted, .chart = chart->serial, .move = follower->move};
    if (chart->airspace) follower->flight = (Flight){0};
  }
  if (chart->airspace)
    return flight_step(&follower->flight, chart->airspace, physique, mover, goal, &follower->status,
                       &nav->search_budget);

  Pilot pilot = {follower, &follower->trek, nav, &chart->router, chart->graph, physique, mover, goal};
  follower->run.until = 0;
  follower->trek.age++;
  if (goal && follower->status == FOLLOW_ARRIVED) follower->status = FOLLOW_MOVING;
  int here = follower->committed ? review_move(&pilot) : NO_SPOT;
  if (follower->committed)
    return programme_play(&follower->move.programme, &follower->move.playback, physique, mover);
  if (here == NO_SPOT) here = locate(&pilot);
  return here == NO_SPOT ? recover(&pilot) : pursue(&pilot, here);
}

/// Whether the body is in mid-air in a proved move that nothing has upset.
static bool is_coasting(const Follower *follower, const Nav *nav, const Mover *mover) {
  const Manoeuvre *move = &follower->move;
  const Chart *chart = nav_chart_numbered(nav, follower->chart);
  bool upset =
      mover->wall | (mover->moved & MOVED_BUMP) | (move->shoves ^ mover->shoves) | nav->changes.count;
  return (follower->committed & move->begun & programme_in_the_air(&move->programme, &move->playback, mover) &
          !upset) &&
         chart && chart->graph && move->version == chart->graph->version &&
         follower->status != FOLLOW_ARRIVED;
}

static bool is_running_on(const Follower *follower, const Nav *nav, const Mover *mover) {
  if (follower->run.until <= nav->ticks) return false;
  const Chart *chart = nav_chart_numbered(nav, follower->chart);
  return !follower->committed && mover->grounded && !mover->wall && mover->shoves == follower->run.shoves &&
         !nav->changes.count && !nav_has_moving_blocks(nav) && chart &&
         chart->graph->version == follower->run.version;
}

Intent follower_step(Follower *follower, Nav *nav, const Physique *physique, const Mover *mover,
                     const Goal *goal) {
  nav->followers++;
  if (goal && is_running_on(follower, nav, mover)) {
    follower->trek.age++;
    return (Intent){follower->run.side};
  }
  if (!is_coasting(follower, nav, mover)) return think(follower, nav, physique, mover, goal);
  follower->trek.age++;
  return programme_play(&follower->move.programme, &follower->move.playback, physique, mover);
}
