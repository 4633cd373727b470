#include "nav/signs.h"

#include "nav/costs.h"

/// Searches count toward signposts for this long.
enum { DEMAND_TICKS = 10 };

typedef struct Inlet {
  int from, way;
  float cost;
} Inlet;

void signs_free(Signs *signs) {
  for (int i = 0; i < SIGNAGE_LIMIT; i++) ARRAY_FREE(signs->signages[i].posts);
  ARRAY_FREE(signs->inlets);
  ARRAY_FREE(signs->firsts);
  astar_free(&signs->search);
}

static bool is_current(const struct Demand *demand, const Graph *graph, int goal) {
  return demand->goal == goal && demand->version == graph->version &&
         abs(graph->terrain->tick - demand->tick) <= DEMAND_TICKS;
}

void signs_note_search(Signs *signs, const Graph *graph, int goal, int work) {
  struct Demand *demand = &signs->demands[goal % DEMAND_LIMIT];
  if (!is_current(demand, graph, goal)) *demand = (struct Demand){goal, graph->version, graph->terrain->tick};
  // However long a search is, a few chasers are better off with their own, which know their speed.
  demand->work += lesser_int(work, graph->spots.count / 8);
}

static int index_of(const Signs *signs, const Graph *graph, int goal) {
  for (int i = 0; i < SIGNAGE_LIMIT; i++)
    if (signs->signages[i].goal == goal && signs->signages[i].version == graph->version) return i;
  return -1;
}

bool signs_pay(const Signs *signs, const Graph *graph, int goal) {
  const struct Demand *demand = &signs->demands[goal % DEMAND_LIMIT];
  return index_of(signs, graph, goal) >= 0 ||
         (is_current(demand, graph, goal) && demand->work >= graph->spots.count);
}

/// Costs each way for a body that is already running along it.
static void list_inlets(Signs *signs, Graph *graph) {
  graph_link_all(graph);
  int count = graph->spots.count;
  ARRAY_RESERVE(signs->firsts, count + 1);
  int *firsts = signs->firsts.items;
  for (int id = 0; id <= count; id++) firsts[id] = 0;
  EACH (spot, graph->spots)
    for (int way = 0; way < spot_way_count(spot); way++)
      if (spot_way(spot, way) != NO_SPOT) firsts[spot_way(spot, way)]++;
  for (int id = 0; id < count; id++) firsts[id + 1] += firsts[id];
  ARRAY_RESERVE(signs->inlets, firsts[count] + 1);
  for (int id = 0; id < count; id++) {
    const Spot *spot = graph_spot(graph, id);
    for (int way = 0; way < spot_way_count(spot); way++) {
      int to = spot_way(spot, way);
      if (to == NO_SPOT) continue;
      double pace = way < 2 ? 1 : 0.5, side = sign(graph_spot(graph, to)->at.x - spot->at.x);
      Label running = {(float)spot->at.x, (float)(side * pace * top_speed(graph))};
      signs->inlets.items[--firsts[to]] = (Inlet){id, way, (float)way_cost(graph, spot, way, &running)};
    }
  }
  signs->version = graph->version;
}

static void put_up(Signs *signs, const Graph *graph, Signage *signage) {
  ARRAY_RESERVE(signage->posts, graph->spots.count);
  Signpost *posts = signage->posts.items;
  for (int id = 0; id < graph->spots.count; id++) posts[id] = (Signpost){INFINITY, {NO_SPOT}};
  posts[signage->goal].seconds = 0;
  signage->up = true;
  astar_begin(&signs->search, graph->spots.count);
  astar_offer(&signs->search, signage->goal, ASTAR_NONE, 0, 0);
  for (int id; (id = astar_next(&signs->search)) != ASTAR_NONE;) {
    for (int i = signs->firsts.items[id]; i < signs->firsts.items[id + 1]; i++) {
      const Inlet *inlet = &signs->inlets.items[i];
      float seconds = posts[id].seconds + inlet->cost;
      if (astar_offer(&signs->search, inlet->from, id, seconds, 0))
        posts[inlet->from] =
            (Signpost){seconds, inlet->way < 2 ? posts[id].step : (Step){inlet->from, inlet->way - 2}};
    }
  }
}

/// Finds or makes room for the signposts toward `goal`, and counts their work. They may not be `up` yet.
static Signage *claim(Signs *signs, Graph *graph, int goal, int *work) {
  int index = index_of(signs, graph, goal);
  Signage *signage = &signs->signages[greater_int(index, 0)];
  if (index < 0) {
    for (int i = 1; i < SIGNAGE_LIMIT; i++)
      if (signs->signages[i].used < signage->used) signage = &signs->signages[i];
    signage->goal = goal;
    signage->version = graph->version;
    if (signs->version != graph->version) list_inlets(signs, graph), *work += graph->spots.count / 2;
    signage->up = false;
    *work += graph->spots.count / 2;
  }
  signage->used = ++signs->uses;
  return signage;
}

const Signage *signage_toward(Signs *signs, Graph *graph, int goal, int *work) {
  Signage *signage = claim(signs, graph, goal, work);
  if (!signage->up) put_up(signs, graph, signage);
  return signage;
}

int signs_origin(Signs *signs, Graph *graph, int goal, double seconds, int *work) {
  claim(signs, graph, goal, work);
  int best = NO_SPOT;
  double least = INFINITY;
  astar_begin(&signs->search, graph->spots.count);
  astar_offer(&signs->search, goal, ASTAR_NONE, 0, 0);
  for (int id; (id = astar_next(&signs->search)) != ASTAR_NONE;) {
    const Spot *spot = graph_spot(graph, id);
    float away = astar_cost(&signs->search, id);
    if (away - seconds > least) break;
    double off = fabs(away - seconds);
    if (id != goal && spot->kind == SPOT_FLOOR && spot->row >= 0 &&
        (off < least || (off == least && id < best)))
      least = off, best = id;
    for (int i = signs->firsts.items[id]; i < signs->firsts.items[id + 1]; i++)
      astar_offer(&signs->search, signs->inlets.items[i].from, id, away + signs->inlets.items[i].cost, 0);
  }
  return best;
}
