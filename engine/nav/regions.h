/// Regions: sets of spots within which a body can go anywhere and come back.
#pragma once

#include "nav/graph.h"

/// Starts zeroed. It is worked out when it is first asked after a change, so a level in which every target
/// can be reached seldom pays for it.
typedef struct {
  ARRAY(int) of; ///< by spot
  int version;   ///< of the graph then
} Regions;

/// The number of a spot's region. Moves lead from a region only to those with a lower number.
int region_of(Regions *regions, Graph *graph, int spot);

/// Whether `region_of` would answer at once.
static inline bool regions_known(const Regions *regions, const Graph *graph) {
  return regions->version == graph->version;
}
