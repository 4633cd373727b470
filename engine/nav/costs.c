#include "nav/costs.h"

#include "base/units.h"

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

double way_cost(const Graph *graph, const Spot *spot, int way, Label *label) {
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
