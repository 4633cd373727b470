#include "nav/sketch.h"

#include "nav/chart.h"
#include "nav/parabola.h"
#include "nav/spots.h"

/// Sweeps the flown arc that begins at stroke `first`, by its tangents at its ends, its peak and on its way
/// down.
static void sketch_casts(Sketch *sketch, const Tilemap *tiles, int first) {
  while (first < sketch->count && sketch->items[first].kind != STROKE_ARC) first++;
  int last = sketch->count - 1, peak = first, count = 0;
  if (first > last) return;
  while (peak < last && sketch->items[peak].to.y < sketch->items[peak].from.y) peak++;
  int samples[] = {first, peak, (peak + last) / 2, greater_int(last - 1, first)};
  Tangent tangents[COUNT_OF(samples)];
  for (int i = 0; i < COUNT_OF(samples); i++) {
    const Stroke *stroke = &sketch->items[samples[i]];
    if (i == 0 || samples[i] > samples[i - 1])
      tangents[count++] = (Tangent){stroke->from, vec_sub(stroke->to, stroke->from)};
  }
  // The last cast goes on into the ground.
  Tangent *end = &tangents[count - 1];
  if (count > 1)
    end->point = vec_add(end->point, vec_add(vec_scale(end->direction, 2), vec_unit(end->direction)));
  tangents_sweep(tiles, tangents, count, sketch);
}

Vec2 sketch_move(Sketch *sketch, const Programme *programme, Playback playback, const Physique *physique,
                 const Terrain *terrain, const Mover *mover, bool casts) {
  int first = sketch->count;
  Trial trial = programme_try(programme, playback, physique, terrain, mover, 0, sketch);
  Vec2 end = trial.end.position;
  if (casts) sketch_casts(sketch, terrain->tiles, first);
  // Lines through its middle miss a lip, a crate or a platform that the body lands on.
  if (casts && trial.end.grounded && sketch->items[sketch->count - 1].kind != STROKE_NORMAL)
    ARRAY_PUSH(*sketch, (Stroke){STROKE_NORMAL, end, {end.x, end.y - 1}});
  return end;
}

static Vec2 sketch_link(Sketch *sketch, const Graph *graph, const Spot *spot, const Link *link, bool casts) {
  Terrain terrain = *graph->terrain;
  terrain.tick = link->phase;
  if (!link->period) terrain.platform_count = 0;
  Mover mover = spot_mover(graph, &terrain, spot, link->start);
  return sketch_move(sketch, &link->programme, (Playback){0}, &graph->physique, &terrain, &mover, casts);
}

/// Appends the walk from `at`, near the spot `from`, to the spot `to`.
static void sketch_walk(Sketch *sketch, const Graph *graph, Vec2 at, int from, int to) {
  if (from == NO_SPOT || !spots_joined(graph, from, to)) return;
  const Spot *spot = graph_spot(graph, from), *end = graph_spot(graph, to);
  while (spot != end && !spot->platform) {
    spot = graph_spot(graph, spot->next[end->column > spot->column]);
    ARRAY_PUSH(*sketch, (Stroke){STROKE_ROUTE, at, spot->at});
    at = spot->at;
  }
  if (spot->platform) ARRAY_PUSH(*sketch, (Stroke){STROKE_ROUTE, at, end->at});
}

void sketch_route(Sketch *sketch, const Follower *follower, const Nav *nav, const Physique *physique,
                  const Mover *mover) {
  const Chart *chart = nav_chart_numbered(nav, follower->chart);
  if (!chart || nav->changes.count) return;
  if (!chart->graph) {
    flight_sketch(sketch, &follower->flight, physique, mover);
    return;
  }
  const Graph *graph = chart->graph;
  const Route *route = &follower->trek.route;
  const Manoeuvre *move = &follower->move;
  Vec2 at = mover->position;
  if (follower->committed)
    at = sketch_move(sketch, &move->programme, move->playback, physique, nav->terrain, mover, true);
  if (!route->version || follower->status == FOLLOW_ARRIVED) return;

  int here = spot_under(graph, at, nav->terrain->tick);
  bool casts = !follower->committed;
  for (int i = route->next + (follower->committed && move->on_route); i < route->count; i++, casts = false) {
    if (!route_holds(route, graph, i)) return;
    sketch_walk(sketch, graph, at, here, route->steps[i].spot);
    at = sketch_link(sketch, graph, graph_spot(graph, route->steps[i].spot), route_link(route, graph, i),
                     casts);
    here = route_link(route, graph, i)->to;
  }
  if (!route->cut) sketch_walk(sketch, graph, at, here, route->end);
}

void sketch_graph(Sketch *sketch, Nav *nav, const Physique *physique) {
  nav_prepare(nav, physique);
  const Graph *graph = nav_chart(nav, physique)->graph;
  for (int id = 0; graph && id < graph->spots.count; id++) {
    const Spot *spot = graph_spot(graph, id);
    EACH (link, spot->links) sketch_link(sketch, graph, spot, link, false);
    if (spot->next[1] != NO_SPOT)
      ARRAY_PUSH(*sketch, (Stroke){STROKE_ROUTE, spot->at, graph_spot(graph, spot->next[1])->at});
  }
}
