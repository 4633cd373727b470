/// The inside of a `Nav`, for the files that follow and draw routes.
#pragma once

#include "nav/flyer/airspace.h"
#include "nav/nav.h"
#include "nav/route.h"

/// What is baked for one kind of body: a graph, or for a flyer an airspace.
typedef struct {
  Physique physique;
  Graph *graph;
  Router router;
  Airspace *airspace;
  int baked;  ///< the spots before this one have been linked once
  int serial; ///< no two charts of a `Nav` share one
  int used;   ///< the tick on which it was last asked for
  struct {
    int spot, version;
  } home; ///< what `nav_home` found in that version of the graph
} Chart;

typedef ARRAY(Block) BlockList;

struct Nav {
  const Terrain *terrain;
  Terrain still; ///< with only the blocks that are at rest
  BlockList resting, spare;
  ARRAY(Box) changes; ///< that the graphs have not seen yet
  ARRAY(Chart *) charts;
  struct Atlas *atlas; ///< or NULL
  int serials, ticks;
  bool crowded;  ///< the last tick had many
  int followers; ///< in this tick so far

  // What is left to spend in this tick. Work is counted, never timed, so that a run repeats.
  int search_budget; ///< in spots
  int trial_budget;  ///< in steps of the mover, for moves that are only quicker than the proved ones
  int longest_wait, longest_wait_now; ///< for a search, in ticks; over the last tick and this one
};

/// Whether any block is in motion, and so missing from the graphs.
static inline bool nav_has_moving_blocks(const Nav *nav) {
  return nav->terrain->block_count > nav->still.block_count;
}

/// Bakes it if need be, and brings it up to date.
Chart *nav_chart(Nav *nav, const Physique *physique);

/// The chart with this serial, or NULL.
static inline Chart *nav_chart_numbered(const Nav *nav, int serial) {
  EACH (chart, nav->charts)
    if ((*chart)->serial == serial) return *chart;
  return NULL;
}

/// Whether a follower that has waited for `ticks` may search now. Those that have waited longest go first.
bool nav_grants_search(Nav *nav, int ticks);
