/// Signposts: one search backward from a goal tells every spot its way there. Chasers with one body and one
/// target share them, once their own searches have cost as much.
#pragma once

#include "nav/astar.h"
#include "nav/graph.h"

/// A link: the one with this index among a spot's.
typedef struct {
  int spot, link;
} Step;

typedef struct {
  float seconds; ///< to the goal; INFINITY when there is no way
  Step step;     ///< the first link on the way; its spot is `NO_SPOT` when walking is enough
} Signpost;

typedef struct {
  int goal, version;
  int used;              ///< `Signs.uses` when it was last asked for
  bool up;               ///< `posts` are filled in
  ARRAY(Signpost) posts; ///< by spot
} Signage;

enum { SIGNAGE_LIMIT = 4, DEMAND_LIMIT = 64 };

/// Starts zeroed.
typedef struct {
  Signage signages[SIGNAGE_LIMIT];
  int uses;
  struct Demand {
    int goal, version, tick, work;
  } demands[DEMAND_LIMIT];
  ARRAY(struct Inlet) inlets; ///< the ways into each spot, spot by spot
  ARRAY(int) firsts;          ///< of each spot's inlets; then their end
  int version;                ///< of the graph that those are of
  AStar search;
} Signs;

void signs_free(Signs *signs);

/// Tells it that a search for `goal` took `work`.
void signs_note_search(Signs *signs, const Graph *graph, int goal, int work);

/// Whether the signposts toward `goal` are there, or worth putting up.
bool signs_pay(const Signs *signs, const Graph *graph, int goal);

/// Puts them up if need be, and adds that to `*work`. They are good until the next call.
const Signage *signage_toward(Signs *signs, Graph *graph, int goal, int *work);

/// The spot on a floor whose trip to `goal` is nearest to `seconds` long, or `NO_SPOT`. It searches no
/// farther than that. As someone is likely to make the trip, signposts toward `goal` pay from now on.
int signs_origin(Signs *signs, Graph *graph, int goal, double seconds, int *work);
