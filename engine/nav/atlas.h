/// Graphs that are kept from one start of a level to the next, so that a restart copies what it would bake,
/// and what it would repair when the same blocks are knocked from their first places.
#pragma once

#include "nav/graph.h"
#include "nav/trials.h"

/// Starts zeroed. It serves terrains with the same tiles and platforms, and outlives the graphs that it
/// gives.
typedef struct Atlas {
  ARRAY(struct Leaf) leaves;
  size_t bytes;
  Trials trials;
} Atlas;

/// What `graph_bake` would give.
Graph *atlas_graph(Atlas *atlas, const Terrain *terrain, const Physique *physique);

/// Does what `graph_revise` would.
void atlas_revise(Atlas *atlas, Graph *graph, const Box *areas, int count);
void atlas_free(Atlas *atlas);
