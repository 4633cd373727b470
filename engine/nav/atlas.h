/// Graphs that are kept from one start of a level to the next, so that a restart copies and does not bake.
#pragma once

#include "nav/graph.h"

/// Starts zeroed.
typedef struct Atlas {
  ARRAY(struct Leaf) leaves;
} Atlas;

/// What `graph_bake` would give. Every call has the same tiles and platforms in `terrain`, and the atlas
/// outlives the result.
Graph *atlas_graph(Atlas *atlas, const Terrain *terrain, const Physique *physique);
void atlas_free(Atlas *atlas);
