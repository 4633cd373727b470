#include "app/survey/doubts.h"

typedef struct {
  bool boarded, doubted;
} Doubt;

static void doubt_near(const Strides *graph, Vec2 place, Doubt *doubts) {
  EACH (index, vicinity_at(&graph->vicinities, place)->awaited) doubts[*index].doubted = true;
}

static bool rests_without_hope(const Reach *reach, int state, uint64_t hope) {
  return !(reach->outlooks[state].leads_to & hope) && reach->graph.states.items[state].stands &&
         reach->graph.bodies.items[state].mover.velocity.x == 0;
}

/// The way out of a place may be a jump that was given up for one from elsewhere.
static bool doubt_jumps(Reach *reach, uint64_t hope) {
  bool stuck = false, any = false;
  EACH (state, reach->reached) stuck = stuck || rests_without_hope(reach, *state, hope);
  if (!stuck) return false;
  EACH (state, reach->reached) {
    if (reach->outlooks[*state].leads_to & hope || !reach->graph.states.items[*state].outdone) continue;
    strides_forget_state(&reach->graph, *state);
    any = true;
  }
  return any;
}

static bool doubt_platforms(Reach *reach, const Landmarks *landmarks, uint64_t hope, bool all) {
  Strides *graph = &reach->graph;
  int count = graph->terrain.platform_count;
  if (!count) return false;
  Doubt *doubts = memory_new((size_t)count, sizeof *doubts);
  bool *touched = memory_new((size_t)landmarks->count, sizeof(bool));
  EACH (touch, reach->touches) touched[touch->landmark] = true;
  for (int i = 0; i < landmarks->count; i++) {
    const Landmark *landmark = &landmarks->items[i];
    if (landmark->watched && !touched[i] && !landmark->is_block)
      doubt_near(graph, box_centre(landmark->box), doubts);
  }
  EACH (state, reach->reached) {
    const Mover *mover = &graph->bodies.items[*state].mover;
    if (mover->platform) doubts[mover->platform - 1].boarded = true;
    if (rests_without_hope(reach, *state, hope)) doubt_near(graph, mover->position, doubts);
  }
  ARRAY(Box) areas = {0};
  for (int i = 0; i < count; i++) {
    if (graph->closely[i] || !(all || doubts[i].doubted || !doubts[i].boarded)) continue;
    graph->closely[i] = true;
    ARRAY_PUSH(areas, box_grown(platform_way(&graph->terrain.platforms[i]), WAITING_REACH));
  }
  bool any = areas.count;
  if (any) strides_forget(graph, areas.items, areas.count);
  ARRAY_FREE(areas);
  free(touched);
  free(doubts);
  return any;
}

bool doubts_raise(Reach *reach, const Landmarks *landmarks, uint64_t hope, bool all) {
  if (reach->cut_short) return false;
  reach->graph.thorough = doubt_jumps(reach, hope);
  return doubt_platforms(reach, landmarks, hope, all) || reach->graph.thorough;
}
