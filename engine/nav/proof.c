#include "nav/proof.h"

#include "nav/spots.h"
#include "nav/trials.h"

/// Whether a body that has just come down at `spot` can stop there, or on the floor that goes on from it.
static bool can_stop(const Graph *graph, const Terrain *terrain, Trial *trial, int id) {
  const Spot *spot = graph_spot(graph, id);
  const Physique *physique = &graph->physique;
  Mover mover = trial->end;
  int side = sign(mover.velocity.x);
  double stop = mover.position.x + braking_distance(physique, &mover);
  trial->reach =
      box_union(trial->reach, box_grown((Box){stop, spot->at.y, stop, spot->at.y}, fabs(stop - spot->at.x)));
  while (spot->kind == SPOT_FLOOR && side * (stop - spot->at.x) > 0 && spot->next[side > 0] != NO_SPOT)
    spot = graph_spot(graph, spot->next[side > 0]);
  if (spot->kind == SPOT_FLOOR && side * (stop - spot->at.x) <= 0) return true;

  int tick = terrain->tick + trial->ticks;
  if (!skid_to_rest(&mover, physique, terrain, &tick)) return false;
  int last = spot_of(graph, &mover, tick);
  if (last == NO_SPOT) return false;
  if (spot->platform)
    return mover.platform == spot->platform &&
           spot_ride(graph, trial->end, terrain->tick + trial->ticks, id, &trial->reach);
  return spots_joined(graph, last, (int)(spot - graph->spots.items));
}

/// Whether a body that has just touched a spring can come down on it again.
static bool can_bounce(const Graph *graph, const Terrain *terrain, Trial *trial, int spring) {
  Programme bounce = programme_toward(graph_spot(graph, spring)->at.x, 0);
  Trial again =
      programme_try(&bounce, (Playback){0}, &graph->physique, terrain, &trial->end, CELLS_SHUNNED, NULL);
  trial->reach = box_union(trial->reach, again.reach);
  return again.result == MOVE_DONE && (spot_of(graph, &again.end, terrain->tick) == spring ||
                                       again.end.position.y < trial->end.position.y);
}

Proof prove(const Graph *graph, const Terrain *terrain, const Mover *mover, const Programme *programme,
            Playback playback) {
  // A body that is already in a hazard or a forbidden area may cross it to get out.
  unsigned shunned = terrain->tiles->flags & CELLS_SHUNNED;
  if (shunned) shunned &= ~terrain_touched(terrain, mover_box(mover, &graph->physique));
  Proof proof = {
      graph->trials
          ? trials_try(graph->trials, graph->root, programme, &graph->physique, terrain, mover, shunned)
          : programme_try(programme, playback, &graph->physique, terrain, mover, shunned, NULL),
      NO_SPOT};
  Trial *trial = &proof.trial;
  if (trial->result != MOVE_DONE) return proof;
  int id = spot_of(graph, &trial->end, terrain->tick + trial->ticks);
  if (programme->wall && !trial->end.grounded) id = spot_on_wall(graph, programme);

  if (id == NO_SPOT)
    trial->result = MOVE_MISSES;
  else if (graph_spot(graph, id)->kind == SPOT_SPRING
               ? !can_bounce(graph, terrain, trial, id)
               : trial->end.grounded && !can_stop(graph, terrain, trial, id))
    trial->result = MOVE_SKIDS;
  else
    proof.spot = id;
  return proof;
}
