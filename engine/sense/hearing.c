#include "sense/hearing.h"

#include "base/units.h"

/// So that rounding does not deafen an ear that is exactly at the edge.
static const double SLACK = 1e-9;

void ear_offer(Ear *ear, Vec2 place, double hearing, const Noise *noise, int tick) {
  double distance = vec_distance(place, noise->at);
  if (hearing == 0 || distance > noise->radius * hearing + SLACK) return;
  double arrival = tick + distance / noise->speed * TICKS_PER_SECOND;
  if (!ear->expecting || arrival < ear->arrival)
    *ear = (Ear){true, noise->maker, noise->name, noise->at, arrival, distance};
}
