#include "nav/trip.h"

#include "base/units.h"

enum { SPARE_TICKS = 120 * TICKS_PER_SECOND, REST_TICKS = 3 };

TripResult trip_run(Nav *nav, Terrain *terrain, const Physique *physique, Vec2 from, Vec2 to, Track *track) {
  Mover mover = mover_at(physique, terrain, from);
  Follower follower = {0};
  bool planned = false;
  double foreseen = physique_flies(physique) ? greater(nav_travel_time(nav, physique, from, to), 0) : 0;
  track->count = 0;
  for (int rested = 0; track->count < 3 * foreseen * TICKS_PER_SECOND + SPARE_TICKS; terrain->tick++) {
    ARRAY_PUSH(*track, mover);
    if (mover.position.y > terrain->tiles->height + physique->body.height) break;
    if (touches_any(terrain, mover_box(&mover, physique), CELL_HAZARD)) break;
    nav_tick(nav);
    Intent intent = follower_step(&follower, nav, physique, &mover, &(Goal){to});
    if (follower.status == FOLLOW_ARRIVED) return TRIP_ARRIVED;
    mover_step(&mover, physique, terrain, intent);
    const Route *route = physique_flies(physique) ? NULL : &follower.trek.route;
    bool over = follower.status == FOLLOW_NO_WAY && (!route || route->next >= route->count);
    rested = vec_length(mover.velocity) < SKIN ? rested + 1 : 0;
    if (over && rested > REST_TICKS) return TRIP_NO_WAY;
    if (route && !planned) foreseen = clamp(route->seconds, foreseen, 3600);
    planned |= route ? route->version : follower.flight.planned;
    if (!planned && rested > TICKS_PER_SECOND) return TRIP_NO_WAY;
  }
  return TRIP_LOST;
}
